//! Score, mistakes and hints.

use sudoku_press_generator::{Cell, CellSet, Unit};

/// What a right digit earns.
pub const CELL_POINTS: u32 = 5;
/// What a complete and right row, column or box earns.
pub const AREA_POINTS: u32 = 250;

/// Who found a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Credit {
    Player,
    Hint,
}

/// The counters of a game, and what has already had its one chance to pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Points earned.
    pub score: u32,
    /// Wrong digits entered.
    pub mistakes: u32,
    /// Hints and explanations asked for.
    pub hints: u32,
    settled_cells: CellSet,
    /// A one at the index of each unit that has been complete and right.
    settled_areas: u32,
}

impl Tally {
    pub(super) fn opening(givens: CellSet) -> Self {
        let settled_areas = areas_within(givens);
        Self { score: 0, mistakes: 0, hints: 0, settled_cells: givens, settled_areas }
    }

    /// Counts a digit just written in `cell`, after which the cells in `right` are right.
    pub(super) fn count_entry(&mut self, cell: Cell, right: CellSet, credit: Credit) {
        if !right.contains(cell) {
            self.mistakes += 1;
            return;
        }
        let new_areas = areas_within(right) & !self.settled_areas;
        if credit == Credit::Player {
            let new_cells = u32::from(!self.settled_cells.contains(cell));
            self.score += CELL_POINTS * new_cells + AREA_POINTS * new_areas.count_ones();
        }
        self.settled_cells.insert(cell);
        self.settled_areas |= new_areas;
    }

    /// The cells of the areas that have been settled since `earlier`.
    pub(super) fn completed_since(&self, earlier: &Self) -> CellSet {
        let new_areas = self.settled_areas & !earlier.settled_areas;
        let completed = Unit::all().filter(|unit| new_areas >> unit.index() & 1 == 1);
        completed.fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
    }
}

fn areas_within(cells: CellSet) -> u32 {
    let within = Unit::all().filter(|unit| unit.cells().is_subset(cells));
    within.fold(0, |areas, unit| areas | 1 << unit.index())
}
