//! The page counts the cells in play in reading order, so a 4×4's are 0 to 15.

use sudoku_press_generator::{Cell, Rules};

/// The cell that the page calls `index`.
pub(super) fn cell_at(rules: &Rules, index: usize) -> Option<Cell> {
    rules.cells().iter().nth(index)
}

/// What the page calls `cell`.
#[cfg(any(feature = "tutor", feature = "variants"))]
pub(super) fn index_of(rules: &Rules, cell: Cell) -> usize {
    cell.row() * rules.size() + cell.column()
}
