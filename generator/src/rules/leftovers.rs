//! The rule of 45: a house adds up to 45, so the cages in it give the sum of what is left over.
//!
//! Numbered Killers rest on this list of groups, so it can never change.

use super::{Cage, House, Rules, cells_of};
use crate::{CellSet, Width};
use std::hint::select_unpredictable;
use std::ops::Range;

/// A longer run of lines that reaches an edge tells no more than the run beyond it.
const MOST_LINES: usize = 4;

/// People seldom reckon with more empty cells than this.
pub const MOST_EMPTY_CELLS: usize = 4;

/// Cells whose sum is known, though they are not a cage and may repeat a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftover<W: Width> {
    pub cells: CellSet<W>,
    pub sum: u32,
    /// One house, or some neighbouring rows or columns, by their places among the houses.
    houses: Range<usize>,
    /// Whether the cells are what whole cages leave of the houses, or what sticks out of them.
    pub is_inside: bool,
}

impl<W: Width> Leftover<W> {
    /// Those of single houses first.
    pub(super) fn all(rules: &Rules<W>) -> Vec<Self> {
        let (size, lines) = (rules.size(), 2 * rules.rows().len());
        let mut all = Vec::new();
        let Some(cages) = CageMap::of(rules) else { return all };
        all.reserve(4 * rules.houses().len());
        let runs = (2..=MOST_LINES).flat_map(|length| {
            let starts = (0..lines).filter(move |start| start % size + length <= size);
            starts.map(move |start| start..start + length)
        });
        for houses in (0..rules.houses().len()).map(|index| index..index + 1).chain(runs) {
            let area = cells_of(rules.houses()[houses.clone()].iter().copied());
            let total = rules.digits().sum() * houses.len() as u32;
            let [within, over] = cages.within_and_over(area);
            let inside = (area - within.cells(), total.checked_sub(within.sum()), true);
            let outside = (over.cells() - area, over.sum().checked_sub(total), false);
            for (cells, sum, is_inside) in [inside, outside] {
                if !cells.is_empty() && cells != area && (is_inside || area.is_subset(over.cells()))
                {
                    // No cell can make 0, which is right for sums that leave less.
                    let sum = sum.unwrap_or(0);
                    all.push(Self { cells, sum, houses: houses.clone(), is_inside });
                }
            }
        }
        all
    }

    pub fn houses<'a>(&self, rules: &'a Rules<W>) -> &'a [House<W>] {
        &rules.houses()[self.houses.clone()]
    }

    /// The cages whose sums went into the reckoning.
    pub fn cages(&self, rules: &Rules<W>) -> Vec<Cage<W>> {
        let area = cells_of(self.houses(rules).iter().copied());
        let is_counted = |cage: &Cage<W>| match self.is_inside {
            true => cage.cells().is_subset(area),
            false => !(cage.cells() & area).is_empty(),
        };
        rules.cages().iter().copied().filter(is_counted).collect()
    }
}

/// Finds the cages of an area without a look at all the others.
struct CageMap<'a, W: Width> {
    cages: &'a [Cage<W>],
    caged: CellSet<W>,
    /// For each caged cell, its cage's place among them.
    places: W::ByCell<u16>,
}

impl<'a, W: Width> CageMap<'a, W> {
    /// None if there is no cage, or if two overlap.
    fn of(rules: &'a Rules<W>) -> Option<Self> {
        let mut map = Self { cages: rules.cages(), caged: CellSet::EMPTY, places: W::by_cell(0) };
        for (place, cage) in (0..).zip(map.cages) {
            if !(map.caged & cage.cells()).is_empty() {
                return None;
            }
            map.caged |= cage.cells();
            cage.cells().iter().for_each(|cell| map.places[cell.index()] = place);
        }
        (!map.cages.is_empty()).then_some(map)
    }

    /// The cages that lie wholly inside `area` as one, and all that reach into it as one.
    fn within_and_over(&self, area: CellSet<W>) -> [Cage<W>; 2] {
        let none = Cage::new(CellSet::EMPTY, 0);
        let join = |a: Cage<W>, b: Cage<W>| Cage::new(a.cells() | b.cells(), a.sum() + b.sum());
        let (mut within, mut over) = (none, none);
        while let Some(cell) = ((area & self.caged) - over.cells()).first() {
            let cage = self.cages[usize::from(self.places[cell.index()])];
            within = join(within, select_unpredictable(cage.cells().is_subset(area), cage, none));
            over = join(over, cage);
        }
        [within, over]
    }
}
