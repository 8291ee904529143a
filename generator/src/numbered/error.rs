//! Why some text names no puzzle.

use crate::phrase::listed;
use crate::{Kind, Level};
use std::fmt;

/// Why a text is not a kind, a level, a number or a puzzle's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    /// Not a whole number from 1 to 999999.
    Number,
    /// Not one of the eight levels.
    Level,
    /// Not one of the kinds.
    Kind,
    /// This kind has no numbered puzzles at this level.
    NoSuchLevel(Kind, Level),
    /// Only classic puzzles come with asymmetric givens.
    Asymmetric,
    /// Not the word of an edition.
    Edition,
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number => f.write_str("a puzzle number is a whole number from 1 to 999999"),
            Self::Level => write!(f, "the levels are {}", listed(Level::ALL)),
            Self::Kind => write!(f, "the kinds are {}", listed(Kind::ALL)),
            Self::NoSuchLevel(kind, level) => {
                write!(f, "{kind} has no {level} level; its levels are {}", listed(kind.levels()))
            }
            Self::Edition => f.write_str(
                "an edition is one word like owl: 1 to 12 of a-z and 0-9, with a small letter first",
            ),
            Self::Asymmetric => f.write_str("only classic puzzles come with asymmetric givens"),
        }
    }
}

impl std::error::Error for NameError {}
