//! The players' words as types: cells, digits and grids.

mod cell;
mod digit;
mod grid;
mod sets;
mod shapes;

pub use cell::Cell;
pub use digit::Digit;
pub use grid::{Grid, ParseGridError};
pub use sets::{CellSet, DigitSet};
