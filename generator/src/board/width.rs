//! The two sizes of sheet that a puzzle can be laid on.

use super::bits::{Bits, Wide};
use super::digit::{Digit, DigitSet};
use super::set::Set;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::IndexMut;

/// How much room a puzzle's types have: a square sheet of cells, and so many digits.
///
/// A width is the integer that holds a bit for each cell of its sheet, in reading order. A smaller
/// grid takes the sheet's top left corner. Every type that has a width is [`Narrow`] by default.
pub trait Width: Bits {
    /// How many rows and columns the sheet has.
    const SIDE: usize;
    /// The digits that there is room for.
    const DIGITS: DigitSet;
    /// A one for each cell.
    const SHEET: Self;
    /// A one for the first cell of each row.
    const LEFT_COLUMN: Self;
    /// A zero for each cell.
    const BLANK: Self::ByCell<u8>;
    /// An array with an entry for each cell.
    type ByCell<T: Entry>: Array<T>;
    /// An array with an entry for each digit, or for each cell of a house.
    type ByDigit<T: Entry>: Array<T>;

    /// The same `entry` for each cell.
    fn by_cell<T: Entry>(entry: T) -> Self::ByCell<T>;
    /// For each digit, what `entry` makes of it.
    fn by_digit<T: Entry>(entry: impl FnMut(Digit) -> T) -> Self::ByDigit<T>;

    /// The [`DIGITS`](Self::DIGITS), as a plain count that the compiler can unroll.
    fn digits() -> impl Iterator<Item = Digit> + Clone {
        (1..Self::DIGITS.len() as u8 + 1).map(Digit)
    }

    /// The one of them with this value.
    fn digit(value: u8) -> Option<Digit> {
        (1..=Self::DIGITS.len() as u8).contains(&value).then_some(Digit(value))
    }

    /// Those of them whose indexes are the ones in `bits`.
    fn digit_set(bits: u16) -> DigitSet {
        Set(bits) & Self::DIGITS
    }
}

pub trait Entry: Copy + Debug + Eq + Hash {}
impl<T: Copy + Debug + Eq + Hash> Entry for T {}

pub trait Array<T>: Entry + IndexMut<usize, Output = T> + AsRef<[T]> + AsMut<[T]> {}
impl<T: Entry, const N: usize> Array<T> for [T; N] {}

/// The [`Width`] for grids up to 9×9.
pub type Narrow = u128;

macro_rules! widths {
    ($($width:ty: $side:literal, $digits:literal, $sheet:expr, $left_column:expr;)*) => {$(
        impl Width for $width {
            const SIDE: usize = $side;
            const DIGITS: DigitSet = DigitSet::up_to($digits);
            const SHEET: Self = $sheet;
            const LEFT_COLUMN: Self = $left_column;
            const BLANK: Self::ByCell<u8> = [0; _];
            type ByCell<T: Entry> = [T; $side * $side];
            type ByDigit<T: Entry> = [T; $digits];

            fn by_cell<T: Entry>(entry: T) -> Self::ByCell<T> {
                [entry; _]
            }

            #[inline(always)]
            fn by_digit<T: Entry>(mut entry: impl FnMut(Digit) -> T) -> Self::ByDigit<T> {
                std::array::from_fn(|index| entry(Digit(index as u8 + 1)))
            }
        }
    )*};
}

widths! {
    Narrow: 9, 9, (1 << 81) - 1, 0o001_001_001_001_001_001_001_001_001;
    Wide: 21, 16, Wide::every(1, 441), Wide::every(21, 441);
}
