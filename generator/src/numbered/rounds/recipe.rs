//! What each kind's levels ask of a puzzle. The figures are frozen.

use crate::rungs::Rung;
use crate::{Kind, Level};

pub struct Recipe {
    pub method: Method,
    /// This rung must finish the puzzle.
    pub enough: Rung,
    /// This one must not.
    pub too_easy: Option<Rung>,
    /// Digging stops at this many givens.
    pub fewest_givens: usize,
    pub most_givens: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// Take out givens while the rung still finishes the puzzle.
    Trim,
    /// Take out givens while there is still one solution. It suits classic rungs that are slow.
    Strip,
    /// Lay out cages, each aiming at a size that is drawn from these.
    Cage(&'static [usize]),
}

impl Kind {
    /// The levels that it has numbered puzzles at, easiest first.
    pub const fn levels(self) -> &'static [Level] {
        use Level::{Beginner, Easy, Hard, Medium, Mild};
        match self {
            Self::Classic => Level::ALL,
            Self::FourByFour => &[Beginner, Easy, Mild],
            Self::SixBySix => &[Beginner, Easy, Mild, Medium],
            Self::Diagonal | Self::Jigsaw | Self::Killer => &[Easy, Medium, Hard],
        }
    }
}

impl Recipe {
    /// The kind must have this level.
    pub fn of(kind: Kind, level: Level) -> Self {
        use Kind::{Classic, FourByFour, Jigsaw, Killer, SixBySix};
        use Level::{Beginner, Easy, Expert, Extreme, Hard, Master, Medium, Mild};
        let (enough, too_easy) = match level {
            Beginner => (Rung::Boxes, None),
            Easy | Mild => (Rung::Singles, None),
            Medium => (Rung::Locked, Some(Rung::CagePointing)),
            Hard => (Rung::Subsets, Some(Rung::Locked)),
            Expert => (Rung::XWing, Some(Rung::Subsets)),
            Master => (Rung::Patterns, Some(Rung::XWing)),
            Extreme => (Rung::Chains, Some(Rung::Patterns)),
        };
        let (method, fewest_givens, most_givens) = match (kind, level) {
            (Classic, Beginner) => (Method::Trim, 48, 52),
            (Classic, Mild) => (Method::Trim, 28, 30),
            (Classic, _) => (Method::Strip, 24, 36),
            (FourByFour, Beginner) => (Method::Trim, 10, 10),
            (FourByFour, Easy) => (Method::Trim, 8, 8),
            (FourByFour, _) => (Method::Trim, 6, 6),
            (SixBySix, Beginner) => (Method::Trim, 22, 22),
            (SixBySix, Easy) => (Method::Trim, 16, 16),
            (SixBySix, Mild) => (Method::Trim, 10, 12),
            (SixBySix, _) => (Method::Trim, 10, 16),
            (Killer, Easy) => (Method::Cage(&[2, 2, 2, 3]), 10, 11),
            (Killer, Medium) => (Method::Cage(&[2, 2, 2, 3, 3, 3, 4, 4]), 0, 0),
            (Killer, _) => (Method::Cage(&[2, 2, 2, 3, 3, 3, 4, 4, 4, 5]), 0, 0),
            (Jigsaw, Easy) => (Method::Trim, 34, 36),
            (_, Easy) => (Method::Trim, 32, 34),
            _ => (Method::Trim, 22, 36),
        };
        Self { method, enough, too_easy, fewest_givens, most_givens }
    }
}
