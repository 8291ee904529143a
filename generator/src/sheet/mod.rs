//! The one layout of everything that Sudoku Press prints.
//!
//! ```text
//! Selection ─ ids ─▶ Entry… ─▶ Worksheet ─ pages ─▶ Page of Marks ─▶ SVG, or the PDF writer
//! ```
//!
//! Every length is a whole number of tenths of a millimetre, measured from the
//! top left corner of the printed area.

mod code;
mod entry;
mod figure;
mod frame;
mod marks;
mod options;
mod selection;
mod slots;
mod svg;
#[cfg(test)]
mod tests;
mod title;
mod wording;
mod worksheet;

pub use code::QrCode;
pub use entry::{Entry, Name};
pub use marks::{Align, Digits, Lattice, Length, Mark, Page, Square, Text, WIDTH, Weight};
pub use options::{Options, Paper, Parts, PerPage};
pub use selection::{Selection, SelectionError};
pub use title::{Title, TitleTooLong};
pub use wording::Wording;
pub use worksheet::{Part, Worksheet};
