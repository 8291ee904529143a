//! Colours, fonts and angles, which a book has and a sheet does without.

use super::Point;

/// Something that holds for a group of marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Its words and solid shapes have this colour.
    Colour(Colour),
    /// Its words and digits are in this family.
    Family(Family),
    /// It has its own origin, and may be turned or slanted about it.
    Placed {
        /// Where that origin is.
        at: Point,
        /// Where its own steps of 1,000 to the right and 1,000 down lead.
        axes: [Point; 2],
    },
}

impl Look {
    /// The family that it sets, if it sets one.
    pub fn family(self) -> Option<Family> {
        if let Self::Family(family) = self { Some(family) } else { None }
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// What type is for. A publisher may give each a font, and otherwise it has the built-in one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Family {
    /// Running text and small notes.
    #[default]
    Text,
    /// Titles, headings and the numbers of puzzles.
    Heading,
    /// What stands in a grid.
    Digit,
}
