//! How hard a puzzle is.

mod level;
mod rater;

pub use level::Level;
pub use rater::{next_step, rate_from, steps_from};

use crate::Technique;

/// The class of the hardest technique that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rating {
    /// Singles.
    Easy,
    /// Locked candidates.
    Medium,
    /// Pairs and triples.
    Hard,
    /// An X-Wing, or any harder technique that the rater knows.
    Expert,
    /// The rater cannot finish it.
    BeyondExpert,
}

impl Rating {
    /// The name in data and addresses, such as `beyond-expert`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::BeyondExpert => "beyond-expert",
        }
    }
}

/// What the rater makes of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The class of the puzzle.
    pub rating: Rating,
    /// The hardest technique needed. None if the grid is full, or beyond Expert.
    pub technique: Option<Technique>,
}
