//! Score, mistakes and hints.

use sudoku_press_generator::{Cell, CellSet, Narrow, Rules, Width};

/// What a right digit earns.
pub const CELL_POINTS: u32 = 5;
/// What a complete and right house earns: a row, column, box, region, diagonal or window.
pub const AREA_POINTS: u32 = 250;

/// Who found a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Credit {
    Player,
    Hint,
}

/// The counters of a game, and what has already had its one chance to pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally<W: Width = Narrow> {
    /// Points earned.
    pub score: u32,
    /// Wrong digits entered.
    pub mistakes: u32,
    /// Hints and explanations asked for.
    pub hints: u32,
    settled_cells: CellSet<W>,
    /// A one at the place among the rules' houses of each that has been complete and right. There
    /// are fewer houses than cells, so a width has the bits for them.
    settled_areas: W,
}

impl<W: Width> Tally<W> {
    pub(super) fn opening(rules: &Rules<W>, givens: CellSet<W>) -> Self {
        let settled_areas = areas_within(rules, givens);
        Self { score: 0, mistakes: 0, hints: 0, settled_cells: givens, settled_areas }
    }

    /// Counts a digit just written in `cell`, after which the cells in `right` are right.
    pub(super) fn count_entry(
        &mut self,
        rules: &Rules<W>,
        cell: Cell<W>,
        right: CellSet<W>,
        credit: Credit,
    ) {
        if !right.contains(cell) {
            self.mistakes += 1;
            return;
        }
        let new_areas = areas_within(rules, right) & !self.settled_areas;
        if credit == Credit::Player {
            let new_cells = u32::from(!self.settled_cells.contains(cell));
            self.score += CELL_POINTS * new_cells + AREA_POINTS * new_areas.count() as u32;
        }
        self.settled_cells.insert(cell);
        self.settled_areas = self.settled_areas | new_areas;
    }

    /// The cells of the areas that have been settled since `earlier`.
    pub(super) fn completed_since(&self, rules: &Rules<W>, earlier: &Self) -> CellSet<W> {
        let new_areas = self.settled_areas & !earlier.settled_areas;
        let completed = areas(rules).filter(|&(place, _)| new_areas.has(place));
        completed.fold(CellSet::EMPTY, |cells, (_, area)| cells | area)
    }
}

/// Each house's place and cells.
fn areas<W: Width>(rules: &Rules<W>) -> impl Iterator<Item = (usize, CellSet<W>)> {
    rules.houses().iter().enumerate().map(|(place, house)| (place, house.cells()))
}

fn areas_within<W: Width>(rules: &Rules<W>, cells: CellSet<W>) -> W {
    let within = areas(rules).filter(|(_, area)| area.is_subset(cells));
    within.fold(W::ZERO, |bits, (place, _)| bits | W::bit(place))
}
