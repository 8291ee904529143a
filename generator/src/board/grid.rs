//! A 9×9 grid of digits and empty cells, and its 81-character text form.

use super::{Cell, CellSet, Digit};
use std::fmt;
use std::str::FromStr;

/// A grid, full or not. It may break the rules: see [`Rules::conflicts`](crate::Rules::conflicts).
///
/// As text it is 81 characters in reading order, with `.` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid with no digit.
    pub const EMPTY: Self = Self([0; 81]);

    /// The digit in `cell`.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit in `cell`, or empties it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// Each filled cell with its digit, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.entries().map(|(cell, _)| cell).collect()
    }

    /// What the digits in `cells` add up to.
    pub fn sum_of(&self, cells: CellSet) -> u32 {
        cells.iter().map(|cell| u32::from(self.0[cell.index()])).sum()
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) == Some(digit)).collect()
    }

    /// The cells that hold each digit.
    pub(crate) fn homes(&self) -> [CellSet; 9] {
        let mut homes = [CellSet::EMPTY; 9];
        self.entries().for_each(|(cell, digit)| homes[digit.index()].insert(cell));
        homes
    }

    /// This grid with only `cells` left filled.
    pub fn keeping(&self, cells: CellSet) -> Self {
        let mut kept = Self::EMPTY;
        cells.iter().for_each(|cell| kept.set(cell, self.get(cell)));
        kept
    }

    /// The text form as bytes, made without the formatting machinery.
    pub fn to_ascii(&self) -> [u8; 81] {
        self.0.map(|value| if value == 0 { b'.' } else { b'0' + value })
    }
}

/// The text was not 81 characters out of `1` to `9`, `.` and `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseGridError;

impl fmt::Display for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a grid is 81 characters: 1 to 9, and . or 0 for an empty cell")
    }
}

impl std::error::Error for ParseGridError {}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let bytes: [u8; 81] = text.as_bytes().try_into().map_err(|_| ParseGridError)?;
        // Counting, unlike stopping at the first fault, has no branch to mispredict.
        let cells = bytes.iter().filter(|byte| matches!(byte, b'.' | b'0'..=b'9')).count();
        // A dot comes before `0` in ASCII.
        let values = bytes.map(|byte| byte.saturating_sub(b'0'));
        if cells == 81 { Ok(Self(values)) } else { Err(ParseGridError) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
