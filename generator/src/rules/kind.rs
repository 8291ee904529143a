//! The kinds of puzzle, and the houses that each one has.

use super::HouseKind;
use crate::CellSet;
use std::fmt;

/// A set of rules with a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Nine rows, columns and 3×3 boxes.
    #[default]
    Classic,
    /// The digits 1 to 4, in 2×2 boxes.
    FourByFour,
    /// The digits 1 to 6, in boxes 2 high and 3 wide.
    SixBySix,
    /// Classic, and both long diagonals hold each digit once.
    Diagonal,
    /// Irregular regions stand in for the boxes.
    Jigsaw,
    /// Classic, and cages with sums cover the grid.
    Killer,
}

/// What all puzzles of a kind have in common.
pub(super) struct Shape {
    pub name: &'static str,
    pub box_height: usize,
    pub box_width: usize,
    /// The houses beyond rows, columns and boxes.
    pub extra_houses: &'static [(HouseKind, CellSet)],
    pub layout: Option<Layout>,
}

/// What each puzzle of a kind lays out in its own way, by the words that messages use for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// One piece of it, such as `cage`.
    pub part: &'static str,
    /// A puzzle that has it, such as `Killer`.
    pub puzzle: &'static str,
}

impl Layout {
    /// Regions, in place of the boxes.
    pub const REGIONS: Self = Self { part: "region", puzzle: "Jigsaw" };
    /// Cages with sums.
    pub const CAGES: Self = Self { part: "cage", puzzle: "Killer" };
}

// In octal, three figures are a row, read from the bottom right.
const DIAGONALS: [(HouseKind, CellSet); 2] = [
    (HouseKind::Diagonal, CellSet::from_bits(0o400_200_100_040_020_010_004_002_001)),
    (HouseKind::Diagonal, CellSet::from_bits(0o001_002_004_010_020_040_100_200_400)),
];

impl Kind {
    /// Every kind, Classic first.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::FourByFour,
        Self::SixBySix,
        Self::Diagonal,
        Self::Jigsaw,
        Self::Killer,
    ];

    pub(super) const fn shape(self) -> Shape {
        let classic =
            Shape { name: "classic", box_height: 3, box_width: 3, extra_houses: &[], layout: None };
        match self {
            Self::Classic => classic,
            Self::FourByFour => Shape { name: "4x4", box_height: 2, box_width: 2, ..classic },
            Self::SixBySix => Shape { name: "6x6", box_height: 2, ..classic },
            Self::Diagonal => Shape { name: "diagonal", extra_houses: &DIAGONALS, ..classic },
            Self::Jigsaw => Shape { name: "jigsaw", layout: Some(Layout::REGIONS), ..classic },
            Self::Killer => Shape { name: "killer", layout: Some(Layout::CAGES), ..classic },
        }
    }

    /// The name in data and addresses, such as `4x4`.
    pub const fn name(self) -> &'static str {
        self.shape().name
    }

    /// The kind with this name, in any letter case, and with `×` for `x` if need be.
    pub fn named(text: &str) -> Option<Self> {
        let plain = |letter: char| if letter == '×' { 'x' } else { letter.to_ascii_lowercase() };
        Self::ALL.iter().copied().find(|kind| text.chars().map(plain).eq(kind.name().chars()))
    }

    /// How many rows, columns and digits it has.
    pub const fn size(self) -> usize {
        self.shape().box_height * self.shape().box_width
    }

    /// Whether rows, columns and boxes are all its rules.
    pub const fn is_plain(self) -> bool {
        self.shape().extra_houses.is_empty() && self.layout().is_none()
    }

    /// What a puzzle of this kind needs beside its givens.
    pub const fn layout(self) -> Option<Layout> {
        self.shape().layout
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
