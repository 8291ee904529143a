//! Why a book cannot be printed. The caller has the words for it.

use crate::pdf;
use sudoku_press_generator::Kind;

/// A rule of the printer's or of the layout's that a book breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The printer has no such trim.
    Trim {
        /// Those that it has, in words.
        offered: String,
    },
    /// The book is too thin to bind.
    TooFewPages {
        /// How many it has.
        pages: usize,
        /// How many it needs.
        fewest: usize,
    },
    /// The book is too thick to bind.
    TooManyPages {
        /// How many it has.
        pages: usize,
        /// How many its trim and paper allow.
        most: usize,
    },
    /// A page cannot hold even one grid.
    GridTooLarge {
        /// Whose grid it is.
        kind: Kind,
        /// Its smallest side, in millimetres.
        needed: i32,
        /// What the page has for it.
        room: i32,
        /// The smallest of the printer's usual trims that would hold it.
        trim: Option<&'static str>,
    },
    /// The printer publishes no formula for the spine, and the book gives no width.
    NoSpine {
        /// What to ask the printer about.
        pages: usize,
    },
    /// The front picture has too few pixels.
    CoarseFront {
        /// Across and down.
        has: (u32, u32),
        /// The same.
        needed: (u32, u32),
    },
    /// The blurb does not fit on the back.
    LongBlurb {
        /// How much of it does.
        percent: i32,
    },
    /// A font or a picture is at fault.
    Pdf(pdf::Error),
}

impl From<pdf::Error> for Refusal {
    fn from(error: pdf::Error) -> Self {
        Self::Pdf(error)
    }
}
