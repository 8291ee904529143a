//! The few things that a constraint can ask of the digits. Only these have code to solve them.

use super::Summands;
use super::sums::MOST_CELLS;
use crate::board::Member;
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Narrow, Set, Width};

/// One demand on some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive<W: Width = Narrow> {
    /// These cells hold different digits.
    Differ(CellSet<W>),
    /// This cell takes only these digits.
    Only(Cell<W>, DigitSet),
    /// Each digit of the first cell allows only these in the second. See [`Primitive::pairs`].
    Pairs([Cell<W>; 2], W::ByDigit<DigitSet>),
    /// The digits of the first cells, less those of the second, make this total. There are at
    /// most nine, and none is in both.
    Sum(CellSet<W>, CellSet<W>, u32),
}

impl<W: Width> Primitive<W> {
    /// Two cells take only the pairs of values that `fit`.
    pub fn pairs(cells: [Cell<W>; 2], fit: impl Fn(u8, u8) -> bool) -> Self {
        let partners = |one: Digit| W::digits().filter(|two| fit(one.get(), two.get())).collect();
        Self::Pairs(cells, W::by_digit(partners))
    }

    /// Two cells side by side, which so differ, take only the pairs of values that `fit`.
    pub fn side_by_side(cells: [Cell<W>; 2], fit: impl Fn(u8, u8) -> bool) -> Self {
        Self::pairs(cells, |one, two| one != two && fit(one, two))
    }

    /// The cells that it bears on.
    pub fn cells(&self) -> CellSet<W> {
        match *self {
            Self::Differ(cells) => cells,
            Self::Only(cell, _) => cell.into(),
            Self::Pairs(cells, _) => cells.into_iter().collect(),
            Self::Sum(added, taken, _) => added | taken,
        }
    }

    /// Keeps of each cell's `choices` what can meet the demand, so a cell is left with none if it
    /// cannot be met. A filled cell's one choice is its digit.
    pub(crate) fn narrow(&self, choices: &mut W::ByCell<DigitSet>, peers: &W::ByCell<CellSet<W>>) {
        match *self {
            // Cells that differ become peers, which singles already keep apart.
            Self::Differ(_) => {}
            Self::Only(cell, digits) => choices[cell.index()] &= digits,
            Self::Pairs(cells, ref partners) => {
                let [one, two] = cells.map(Cell::index);
                let (mut ones, mut twos) = (0, DigitSet::EMPTY);
                for digit in W::digits() {
                    let met = partners[digit.index()] & choices[two];
                    let is_kept = choices[one].contains(digit) & !met.is_empty();
                    ones |= u16::from(is_kept) << digit.index();
                    twos |= if is_kept { met } else { DigitSet::EMPTY };
                }
                (choices[one], choices[two]) = (Set(ones), twos);
            }
            Self::Sum(added, taken, total) => {
                let (mut cells, mut count) = ([Cell::from_index(0); MOST_CELLS], 0);
                for cell in added.iter().chain(taken.iter()) {
                    cells[count] = cell;
                    count += 1;
                }
                let (cells, mut kept) = (&cells[..count], [DigitSet::EMPTY; MOST_CELLS]);
                Summands::new(cells, taken, choices, peers).each_way(total, |way| {
                    kept.iter_mut().zip(way).for_each(|(kept, &digit)| kept.insert(digit));
                });
                cells.iter().zip(kept).for_each(|(cell, kept)| choices[cell.index()] = kept);
            }
        }
    }
}

/// For each cell, its digit in `grid`, or else all of `digits`.
pub(super) fn choices_in<W: Width>(grid: &Grid<W>, digits: DigitSet) -> W::ByCell<DigitSet> {
    let mut choices = W::by_cell(digits);
    grid.entries().for_each(|(cell, digit)| choices[cell.index()] = digit.into());
    choices
}
