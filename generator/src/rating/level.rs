//! The eight levels.

use crate::{Assessment, Kind, NameError, Rating, Sudoku, Technique};
use std::fmt;
use std::str::FromStr;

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

    /// The level of a puzzle whose hardest step is `technique`, if its givens play no part.
    pub fn needing(technique: Technique) -> Self {
        match technique.rating() {
            Rating::Easy => Self::Easy,
            Rating::Medium => Self::Medium,
            Rating::Hard => Self::Hard,
            _ if technique == Technique::XWing => Self::Expert,
            _ if technique <= Technique::WWing => Self::Master,
            _ => Self::Extreme,
        }
    }

    /// The level of a proper puzzle that has this `assessment`. None if the steps cannot finish it.
    pub fn of(sudoku: &Sudoku, assessment: Assessment) -> Option<Self> {
        if assessment.rating != Rating::Easy {
            return assessment.technique.map(Self::needing);
        }
        let givens = sudoku.givens.filled().len();
        Some(match easy_givens(sudoku.rules.kind()) {
            Some((_, most)) if givens > most => Self::Beginner,
            Some((fewest, _)) if givens < fewest => Self::Mild,
            _ => Self::Easy,
        })
    }
}

/// The fewest and most givens that lie between Mild and Beginner, in the kinds that have those.
const fn easy_givens(kind: Kind) -> Option<(usize, usize)> {
    match kind {
        Kind::Classic => Some((31, 45)),
        Kind::SixBySix => Some((13, 19)),
        Kind::FourByFour => Some((7, 9)),
        _ => None,
    }
}

impl FromStr for Level {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        Self::ALL.iter().copied().find(named).ok_or(NameError::Level)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
