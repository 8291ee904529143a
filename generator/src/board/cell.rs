//! Cells, and sets of them as shapes on the sheet.

use super::digit::DigitSet;
use super::set::{Member, Set};
use super::width::{Narrow, Width};
use std::fmt;
use std::marker::PhantomData;

/// A square of the sheet. Cells are ordered as they are read: left to right, then down.
///
/// As text it is its place as people count: `row 1, column 9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell<W: Width = Narrow>(u16, PhantomData<W>);

/// A set of cells.
pub type CellSet<W = Narrow> = Set<Cell<W>>;

impl Cell {
    /// The cell at this place in reading order, if it is from 0 to 80.
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then(|| Self::from_index(index))
    }

    /// All 81, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self::from_index)
    }
}

impl<W: Width> Cell<W> {
    /// The cell in this row and column, both from 0, if the sheet has it.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < W::SIDE && column < W::SIDE).then(|| Self::from_index(row * W::SIDE + column))
    }

    /// The place in the sheet's reading order, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / W::SIDE
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % W::SIDE
    }

    /// The cell in the same row and column of another sheet, if that has it.
    pub fn at_width<V: Width>(self) -> Option<Cell<V>> {
        Cell::at(self.row(), self.column())
    }

    /// The digits whose `places` include it.
    pub(crate) fn digits_among(self, places: &W::ByDigit<CellSet<W>>) -> DigitSet {
        let (word, bit) = (self.index() / 64, self.index() % 64);
        let has = |places: &CellSet<W>| (places.0.word(word) >> bit & 1) as u16;
        Set(places.as_ref().iter().rev().fold(0, |bits, places| bits << 1 | has(places)))
    }
}

impl<W: Width> Member for Cell<W> {
    type Bits = W;

    fn to_index(self) -> usize {
        self.index()
    }

    fn from_index(index: usize) -> Self {
        debug_assert!(index < W::SIDE * W::SIDE);
        Self(index as u16, PhantomData)
    }
}

impl<W: Width> fmt::Display for Cell<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

impl CellSet {
    /// All 81.
    pub const ALL: Self = Self(Narrow::SHEET);

    /// Those of the 81 whose indexes are the ones in `bits`.
    pub const fn from_bits(bits: u128) -> Self {
        Self(bits & Narrow::SHEET)
    }
}

impl<W: Width> CellSet<W> {
    /// The same cells on another sheet, as far as that has them.
    pub fn at_width<V: Width>(self) -> CellSet<V> {
        self.iter().filter_map(Cell::at_width).collect()
    }

    /// The cells that share a side with one of these, and are not among them.
    pub fn neighbours(self) -> Self {
        let sideways = (self.0 << 1 & !W::LEFT_COLUMN) | (self.0 & !W::LEFT_COLUMN) >> 1;
        Self((sideways | self.0 << W::SIDE | self.0 >> W::SIDE) & W::SHEET) - self
    }

    /// Those of these cells that can be reached from `start` without leaving them.
    pub(crate) fn joined_to(self, start: Cell<W>) -> Self {
        let mut joined = Self::from(start) & self;
        loop {
            let next = joined.neighbours() & self;
            if next.is_empty() {
                return joined;
            }
            joined |= next;
        }
    }

    /// It must fit on the sheet.
    pub(crate) fn rectangle(top: usize, left: usize, height: usize, width: usize) -> Self {
        let line = |row| !(!W::ZERO << width) << (row * W::SIDE + left);
        Self((top..top + height).fold(W::ZERO, |bits, row| bits | line(row)))
    }
}
