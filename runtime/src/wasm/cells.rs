//! The page counts the cells in play in reading order, so a 4×4's are 0 to 15 and a Samurai's 0 to 368.

use super::Sheet;
use sudoku_press_generator::{Cell, Rules};

/// The cell that the page calls `index`.
pub(super) fn cell_at(rules: &Rules<Sheet>, index: usize) -> Option<Cell<Sheet>> {
    rules.cells().iter().nth(index)
}

/// What the page calls `cell`.
#[cfg(any(feature = "custom", feature = "tutor", feature = "variants"))]
pub(super) fn index_of<W: sudoku_press_generator::Width>(rules: &Rules<W>, cell: Cell<W>) -> u32 {
    let before = !(!W::ZERO << cell.index());
    (rules.cells().bits() & before).count() as u32
}
