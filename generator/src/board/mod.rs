//! The players' words as types: cells, digits, units, grids and candidates.

mod candidates;
mod cell;
mod digit;
mod grid;
mod sets;
mod unit;

pub use candidates::{Candidate, Candidates};
pub use cell::Cell;
pub use digit::Digit;
pub use grid::{Grid, ParseGridError};
pub use sets::{CellSet, DigitSet};
pub use unit::{Unit, UnitKind};
