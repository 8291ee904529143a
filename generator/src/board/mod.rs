//! The players' words as types: cells, digits and grids, and sets of them.
//!
//! What makes a cell, a digit or a grid without being given any rules makes one of the 9×9 game.

mod bits;
mod cell;
mod digit;
mod grid;
mod set;
mod width;

pub use bits::Wide;
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, ParseGridError};
pub use set::{Member, Set};
pub use width::{Narrow, Width};
