//! A set of cells for each digit, as three bands of 27 bits.
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8      Three bits in a row and a box are a triad.
//!  9 10 11 | 12 13 14 | 15 16 17      In octal, a digit is a triad and a group of
//! 18 19 20 | 21 22 23 | 24 25 26      three is a row, read from the bottom right.
//! ```

use super::lanes::Lanes;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

pub const BAND: u32 = 0o777_777_777;
pub const TOP_ROW: u32 = 0o777;
pub const ROW_STARTS: u32 = 0o001_001_001;
pub const ROW_ENDS: u32 = 0o400_400_400;
pub const TRIAD_STARTS: u32 = 0o111_111_111;

/// The top, middle and bottom bands. `&`, `|`, `^` and `-` are those of sets.
#[derive(Clone, Copy)]
pub struct Boards<L>(pub [L; 3]);

/// Makes boards band by band. A closure would not be sure to inline.
macro_rules! each_band {
    ($band:ident => $lanes:expr) => {
        $crate::propagation::boards::Boards([
            {
                let $band = 0;
                $lanes
            },
            {
                let $band = 1;
                $lanes
            },
            {
                let $band = 2;
                $lanes
            },
        ])
    };
}
pub(super) use each_band;

macro_rules! set_operators {
    ($($op:ident::$method:ident($a:ident, $b:ident) = $result:expr;)*) => {
        $(impl<L: Lanes> $op for Boards<L> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each_band!(band => {
                    let ($a, $b) = (self.0[band], other.0[band]);
                    $result
                })
            }
        })*
    };
}

set_operators! {
    BitAnd::bitand(a, b) = a & b;
    BitOr::bitor(a, b) = a | b;
    BitXor::bitxor(a, b) = a ^ b;
    Sub::sub(a, b) = a & !b;
}

impl<L: Lanes> Boards<L> {
    /// The same cells for every digit.
    #[inline(always)]
    pub fn splat(bands: [u32; 3]) -> Self {
        each_band!(band => L::splat(bands[band]))
    }

    #[inline(always)]
    pub fn load(words: &[[u32; 9]; 3]) -> Self {
        each_band!(band => L::load(&words[band]))
    }

    #[inline(always)]
    pub fn store(self) -> [[u32; 9]; 3] {
        each_band!(band => self.0[band].store()).0
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        (self.0[0] | self.0[1] | self.0[2]).any()
    }

    /// For each digit, the cells of the other digits.
    #[inline(always)]
    pub fn others(self) -> Self {
        each_band!(band => self.0[band].others())
    }

    /// The cells that are missing.
    #[inline(always)]
    pub fn complement(self) -> Self {
        Self::splat([BAND; 3]) - self
    }

    /// Every row that has one of these cells.
    #[inline(always)]
    pub fn whole_rows(self) -> Self {
        each_band!(band => {
            let ends = any_in_row(self.0[band]);
            (ends << 1) - (ends >> 8)
        })
    }

    /// Every column that has one of these cells.
    #[inline(always)]
    pub fn whole_columns(self) -> Self {
        Self([fill_columns(any_in_column(self.0[0] | self.0[1] | self.0[2])); 3])
    }

    /// Every row, column and box that has one of these cells.
    #[inline(always)]
    pub fn whole_units(self) -> Self {
        let columns = each_band!(band => any_in_column(self.0[band]));
        let boxes = each_band!(band => fill_triads(any_in_triad(columns.0[band])));
        let columns = columns.0[0] | columns.0[1] | columns.0[2];
        self.whole_rows() | each_band!(band => fill_columns(boxes.0[band] | columns))
    }
}

/// A bit at the end of each row that is not empty.
#[inline(always)]
pub fn any_in_row<L: Lanes>(band: L) -> L {
    // Adding eight ones to a row's low eight bits carries into its ninth unless they are zero.
    let low = L::splat(0o377_377_377);
    (((band & low) + low) | band) & L::splat(ROW_ENDS)
}

/// A bit at the start of each triad that is not empty.
#[inline(always)]
pub fn any_in_triad<L: Lanes>(band: L) -> L {
    (band | band >> 1 | band >> 2) & L::splat(TRIAD_STARTS)
}

/// A bit in the top row for each column that is not empty.
#[inline(always)]
pub fn any_in_column<L: Lanes>(band: L) -> L {
    (band | band >> 9 | band >> 18) & L::splat(TOP_ROW)
}

/// Spreads a bit at the start of a triad over the triad.
#[inline(always)]
pub fn fill_triads<L: Lanes>(starts: L) -> L {
    (starts << 3) - starts
}

/// Spreads a bit at the start of a row over the row.
#[inline(always)]
pub fn fill_rows<L: Lanes>(starts: L) -> L {
    (starts << 9) - starts
}

/// Copies the top row to the two below.
#[inline(always)]
pub fn fill_columns<L: Lanes>(top_row: L) -> L {
    top_row | top_row << 9 | top_row << 18
}
