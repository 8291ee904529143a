//! The kinds in groups, by how they differ from the classic game, for people who do not know them.

use crate::load::settings::Offer;
use sudoku_press_generator::{Kind, Rules, Wide};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    /// Rows, columns and boxes are all that there is.
    Sizes,
    /// More houses, or other ones.
    Shapes,
    /// Constraints that are drawn on the grid.
    Clues,
}

impl Group {
    const ALL: [Self; 3] = [Self::Sizes, Self::Shapes, Self::Clues];

    fn of(kind: Kind) -> Self {
        match Rules::<Wide>::of_any(kind) {
            _ if !kind.rules().is_empty() => Self::Clues,
            Ok(rules) if rules.extra_houses().is_empty() => Self::Sizes,
            _ => Self::Shapes,
        }
    }

    /// Its key in `[kind_groups]`.
    pub fn name(self) -> &'static str {
        ["sizes", "shapes", "clues"][self as usize]
    }

    /// Each group that has a kind on offer, with those kinds.
    pub fn all(offer: &Offer) -> impl Iterator<Item = (Self, Vec<Kind>)> {
        let kinds = |group| Vec::from_iter(offer.kinds().filter(|&kind| Self::of(kind) == group));
        let groups = Self::ALL.map(|group| (group, kinds(group)));
        groups.into_iter().filter(|(_, kinds)| !kinds.is_empty())
    }
}
