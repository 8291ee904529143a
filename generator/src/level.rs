//! How hard a puzzle is: the eight levels, and the five ratings.

use std::fmt;

/// How hard a puzzle is, as players choose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// There is always a digit with one place left in a box.
    Beginner,
    /// Singles finish it, and in a Killer the cages' sums.
    Easy,
    /// Singles finish it, from few givens.
    Mild,
    /// It needs locked candidates, or the rule of 45 for one cell.
    Medium,
    /// It needs a pair or a triple, or the rule of 45 for several cells.
    Hard,
    /// It needs an X-Wing, and nothing harder.
    Expert,
    /// It needs a Swordfish, a pattern of two lines or a wing, and nothing harder.
    Master,
    /// It needs more than that, most often a chain.
    Extreme,
}

impl Level {
    /// All of them, easiest first.
    pub const ALL: &[Self] = &[
        Self::Beginner,
        Self::Easy,
        Self::Mild,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
        Self::Extreme,
    ];

    /// The four that the classic game offers first, each named as its rating is.
    pub const MAIN: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name in data and addresses, such as `mild`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Mild => "mild",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    /// The rating that this level's puzzles have.
    pub const fn rating(self) -> Rating {
        match self {
            Self::Beginner | Self::Easy | Self::Mild => Rating::Easy,
            Self::Medium => Rating::Medium,
            Self::Hard => Rating::Hard,
            Self::Expert | Self::Master | Self::Extreme => Rating::Expert,
        }
    }

    /// Whether it is one of the [`MAIN`](Self::MAIN) four.
    pub fn is_main(self) -> bool {
        Self::MAIN.contains(&self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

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
