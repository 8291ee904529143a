//! Numbered puzzles: one name gives one puzzle, for ever.

mod dig;
mod fallback;
mod fill;
mod name;
mod number;
mod random;
mod search;

pub use name::{Level, NameError, PuzzleId, Symmetry};
pub use number::Number;

use crate::{Difficulty, Grid, rate};

/// How many attempts [`PuzzleId::generate`] makes before it settles for another level.
pub const ATTEMPT_LIMIT: u32 = 100_000;

/// A generated puzzle. It has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its name.
    pub id: PuzzleId,
    /// The grid as the player gets it.
    pub givens: Grid,
    /// The finished grid.
    pub solution: Grid,
    /// How many attempts the search made.
    pub attempts: u32,
    /// Whether the search met its limit, so that this is not what the level promises.
    pub is_fallback: bool,
}

impl PuzzleId {
    /// The puzzle with this name.
    pub fn generate(self) -> Puzzle {
        self.generate_within(ATTEMPT_LIMIT)
    }

    /// The same search, cut short after `attempts` (at least one is made).
    ///
    /// If the limit is reached the result is the nearest puzzle found, which is
    /// not this name's puzzle. It lets tests see what [`ATTEMPT_LIMIT`] would do.
    pub fn generate_within(self, attempts: u32) -> Puzzle {
        search::search(self, attempts.max(1))
    }
}

impl Puzzle {
    /// The true rating. It differs from the level only if the search met its limit.
    pub fn difficulty(&self) -> Difficulty {
        rate(&self.givens)
    }
}
