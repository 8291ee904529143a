//! Numbered puzzles: one name gives one puzzle, for ever.

mod error;
mod fill;
mod main_levels;
mod name;
mod number;
mod random;
mod rounds;
mod symmetry;

pub use error::NameError;
pub use name::{Name, Series};
pub use number::Number;
pub use symmetry::Symmetry;

use crate::{CellSet, Grid, Kind, Sudoku};

/// How many attempts [`Name::generate`] makes before it settles for another level.
pub const ATTEMPT_LIMIT: u32 = 100_000;

/// A generated puzzle of any kind. It has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbered {
    /// Its name.
    pub name: Name,
    /// The puzzle as the player gets it.
    pub sudoku: Sudoku,
    /// The finished grid.
    pub solution: Grid,
    /// How many attempts the search made.
    pub attempts: u32,
    /// Whether the search met its limit, so that this is not what the level promises.
    pub is_fallback: bool,
}

impl Name {
    /// The puzzle with this name.
    pub fn generate(self) -> Numbered {
        self.generate_within(ATTEMPT_LIMIT)
    }

    /// The same search, cut short after `attempts` (at least one is made).
    ///
    /// If the limit is reached the result is the nearest puzzle found, which is
    /// not this name's puzzle. It lets tests see what [`ATTEMPT_LIMIT`] would do.
    pub fn generate_within(self, attempts: u32) -> Numbered {
        if self.kind() == Kind::Classic && self.level().is_main() {
            main_levels::search(self, attempts.max(1))
        } else {
            rounds::search(self, attempts.max(1))
        }
    }
}

/// The sets of cells that are removed and put back together, in reading order.
fn groups(size: usize, symmetry: Symmetry) -> Vec<CellSet> {
    let cell = |index: usize| CellSet::from_bits(1 << (index / size * 9 + index % size));
    let last = size * size - 1;
    match symmetry {
        Symmetry::Symmetric => (0..=last / 2).map(|n| cell(n) | cell(last - n)).collect(),
        Symmetry::Asymmetric => (0..=last).map(cell).collect(),
    }
}
