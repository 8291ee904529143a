//! Large print, pictures and letters, as choices.

use super::pictures::has_pictures;
use sudoku_press_generator::Kind;

/// How a grid is drawn, beyond what its rules decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Heavy digits and lines and larger words, for poor eyesight.
    pub large_print: bool,
    /// Pictures in place of digits. On a worksheet, the missing ones come as tiles to cut out.
    pub pictures: bool,
    /// A to G in place of the numbers 10 to 16.
    pub letters: bool,
}

impl Style {
    /// As much of it as a kind can have.
    pub(crate) fn of_kind(self, kind: Kind) -> Self {
        let pictures = self.pictures && has_pictures(kind);
        Self { pictures, letters: self.letters && has_two_figures(kind), ..self }
    }
}

/// Whether the kind's numbers go past 9, so that letters can stand for some.
pub fn has_two_figures(kind: Kind) -> bool {
    kind.size() > 9
}
