//! A grid of digits and empty cells, and the 81-character text of a 9×9 one.

use super::{Cell, CellSet, Digit, Member, Narrow, Width};
use std::fmt;
use std::str::FromStr;

/// A grid, full or not. It may break the rules: see [`Rules::conflicts`](crate::Rules::conflicts).
///
/// As text a narrow one is 81 characters in reading order, with `.` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid<W: Width = Narrow>(pub(crate) W::ByCell<u8>);

impl<W: Width> Grid<W> {
    /// The grid with no digit.
    pub const EMPTY: Self = Self(W::BLANK);

    /// The digit in `cell`.
    pub fn get(&self, cell: Cell<W>) -> Option<Digit> {
        Some(Digit(self.0[cell.index()])).filter(|digit| digit.get() != 0)
    }

    /// Writes a digit in `cell`, or empties it.
    pub fn set(&mut self, cell: Cell<W>, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// Each filled cell with its digit, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell<W>, Digit)> + '_ {
        let cells = (0..W::SIDE * W::SIDE).map(Cell::from_index);
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet<W> {
        self.entries().map(|(cell, _)| cell).collect()
    }

    /// What the digits in `cells` add up to.
    pub fn sum_of(&self, cells: CellSet<W>) -> u32 {
        cells.iter().map(|cell| u32::from(self.0[cell.index()])).sum()
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet<W> {
        self.entries().filter(|entry| entry.1 == digit).map(|(cell, _)| cell).collect()
    }

    /// The cells that hold each digit.
    pub(crate) fn homes(&self) -> W::ByDigit<CellSet<W>> {
        let mut homes = W::by_digit(|_| CellSet::EMPTY);
        self.entries().for_each(|(cell, digit)| homes[digit.index()].insert(cell));
        homes
    }

    /// A value as text: `.` for an empty cell, and `A` to `G` for the digits past 9.
    pub(crate) fn symbol(value: u8) -> u8 {
        match value {
            0 => b'.',
            10.. if W::DIGITS.len() > 9 => b'A' + (value - 10),
            _ => b'0' + value,
        }
    }

    /// The character for `cell` in the text of a grid.
    pub fn symbol_at(&self, cell: Cell<W>) -> char {
        Self::symbol(self.0[cell.index()]).into()
    }

    /// The same digits on another sheet, which must have room for them.
    pub fn at_width<V: Width>(&self) -> Grid<V> {
        let (mut grid, side) = (Grid::<V>::EMPTY, W::SIDE.min(V::SIDE));
        for (to, from) in grid.0.as_mut().chunks_mut(V::SIDE).zip(self.0.as_ref().chunks(W::SIDE)) {
            to[..side].copy_from_slice(&from[..side]);
        }
        grid
    }

    /// This grid with only `cells` left filled.
    pub fn keeping(&self, cells: CellSet<W>) -> Self {
        let mut kept = Self::EMPTY;
        cells.iter().for_each(|cell| kept.set(cell, self.get(cell)));
        kept
    }
}

impl Grid {
    /// The text form as bytes, made without the formatting machinery.
    pub fn to_ascii(&self) -> [u8; 81] {
        self.0.map(Self::symbol)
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

impl<W: Width> fmt::Debug for Grid<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.0.as_ref().iter().map(|&value| char::from(Self::symbol(value)));
        write!(f, "Grid({})", symbols.collect::<String>())
    }
}
