//! One of the 81 squares.

use super::{CellSet, Unit, UnitKind};

/// A square of the grid. Cells are ordered as they are read: left to right, then down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::from_index(index).units();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell at this place in reading order, if it is from 0 to 80.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The cell in this row and column, if both are from 0 to 8.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Self::new(row * 9 + column) } else { None }
    }

    /// All 81, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The place in reading order, from 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row that holds this cell.
    pub const fn row(self) -> Unit {
        Unit::of_kind(UnitKind::Row, self.0 / 9)
    }

    /// The column that holds this cell.
    pub const fn column(self) -> Unit {
        Unit::of_kind(UnitKind::Column, self.0 % 9)
    }

    /// The 3×3 box that holds this cell (`box` is a Rust keyword).
    pub const fn block(self) -> Unit {
        Unit::of_kind(UnitKind::Box, self.0 / 27 * 3 + self.0 % 9 / 3)
    }

    /// Its row, column and box.
    pub const fn units(self) -> [Unit; 3] {
        [self.row(), self.column(), self.block()]
    }

    /// The 20 other cells that share a unit with this one.
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// The cell that a half turn of the grid moves this one to.
    pub const fn opposite(self) -> Self {
        Self(80 - self.0)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }
}
