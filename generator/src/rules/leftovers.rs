//! The rule of 45: a house adds up to 45, so the cages in it give the sum of what is left over.
//!
//! Numbered Killers rest on this list of groups, so it can never change.

use super::{Cage, House, Rules, cells_of};
use crate::{CellSet, Width};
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
        let counted_twice = rules.cages().iter().map(|cage| cage.cells().len()).sum::<usize>()
            - joined(rules, rules.cells(), true).cells().len();
        if rules.cages().is_empty() || counted_twice > 0 {
            return all;
        }
        let runs = (2..=MOST_LINES).flat_map(|length| {
            let starts = (0..lines).filter(move |start| start % size + length <= size);
            starts.map(move |start| start..start + length)
        });
        for houses in (0..rules.houses().len()).map(|index| index..index + 1).chain(runs) {
            let area = cells_of(rules.houses()[houses.clone()].iter().copied());
            let total = rules.digits().sum() * houses.len() as u32;
            let [within, over] = [true, false].map(|is_inside| joined(rules, area, is_inside));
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
        counted(rules, cells_of(self.houses(rules).iter().copied()), self.is_inside).collect()
    }
}

/// The cages that lie wholly inside `area`, or else all that reach into it.
fn counted<W: Width>(
    rules: &Rules<W>,
    area: CellSet<W>,
    only_inside: bool,
) -> impl Iterator<Item = Cage<W>> {
    rules.cages().iter().copied().filter(move |cage| {
        if only_inside { cage.cells().is_subset(area) } else { !(cage.cells() & area).is_empty() }
    })
}

fn joined<W: Width>(rules: &Rules<W>, area: CellSet<W>, only_inside: bool) -> Cage<W> {
    counted(rules, area, only_inside).fold(Cage::new(CellSet::EMPTY, 0), |all, cage| {
        Cage::new(all.cells() | cage.cells(), all.sum() + cage.sum())
    })
}
