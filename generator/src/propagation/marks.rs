//! A position in the layout that the fast rules work on.

use super::boards::BAND;
use crate::board::Member;
use crate::{Cell, CellSet, Digit, DigitSet, Grid};

/// Where each digit may stand, by band and then digit. A solved cell keeps its one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks(pub(super) [[u32; 9]; 3]);

impl Marks {
    /// Just the digits that `grid` holds.
    pub fn of_entries(grid: &Grid) -> Self {
        // Every digit's word takes a bit from every cell, which leaves no branch to predict.
        Self(std::array::from_fn(|band| {
            (0..27).rev().fold([0; 9], |words, bit| {
                let value = grid.get(Cell::from_index(band * 27 + bit)).map_or(0, Digit::get);
                let is_entry = |digit: usize| u32::from(value) == digit as u32 + 1;
                std::array::from_fn(|digit| words[digit] << 1 | u32::from(is_entry(digit)))
            })
        }))
    }

    /// The grid of a position that has one candidate in each cell.
    pub fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (band, words) in self.0.into_iter().enumerate() {
            for (digit, mut word) in Digit::all().zip(words) {
                while word != 0 {
                    let bit = word.trailing_zeros() as usize;
                    grid.set(Cell::from_index(band * 27 + bit), Some(digit));
                    word &= word - 1;
                }
            }
        }
        grid
    }

    /// The cells with at least one, two and three candidates.
    #[inline(always)]
    pub fn census(&self) -> [CellSet; 3] {
        let mut at_least = [[0; 3]; 3];
        for (band, words) in self.0.iter().enumerate() {
            for word in words {
                at_least[2][band] |= at_least[1][band] & word;
                at_least[1][band] |= at_least[0][band] & word;
                at_least[0][band] |= word;
            }
        }
        at_least.map(join)
    }

    /// The cells with more than one candidate.
    pub fn unsolved(&self) -> CellSet {
        self.census()[1]
    }

    /// This position without the candidate that `solution` has in `cell`, and with no other there.
    pub(super) fn parted_at(&self, cell: Cell, solution: &Self) -> [Self; 2] {
        let (band, bit) = (cell.index() / 27, 1 << (cell.index() % 27));
        let [mut without, mut with] = [*self; 2];
        for (digit, word) in solution.0[band].iter().enumerate() {
            without.0[band][digit] &= !(bit & word);
            with.0[band][digit] &= !(bit & !word);
        }
        [without, with]
    }

    /// The digits that may stand in `cell`.
    #[inline(always)]
    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        let (words, bit) = (&self.0[cell.index() / 27], cell.index() % 27);
        let bits = (0..9).fold(0, |bits, digit| bits | (words[digit] >> bit & 1) << digit);
        DigitSet::from_bits(bits as u16)
    }
}

/// The three bands of a set of cells.
#[inline(always)]
pub(super) fn split(cells: CellSet) -> [u32; 3] {
    let bits = cells.bits();
    [bits as u32 & BAND, (bits >> 27) as u32 & BAND, (bits >> 54) as u32]
}

#[inline(always)]
fn join([top, middle, bottom]: [u32; 3]) -> CellSet {
    CellSet::from_bits(u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54)
}
