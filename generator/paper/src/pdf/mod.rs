//! Writes pages of marks as a vector PDF. The same pages give the same bytes.

mod bookmarks;
mod document;
mod drawing;
mod embedding;
mod error;
mod font;
#[cfg(feature = "book")]
mod image;
mod lettering;
mod objects;
mod shaping;
mod worksheet;

pub(crate) use document::write_bare;
pub use document::{MOST_PUZZLES, OneThread, Workers};
pub(crate) use drawing::Leaf;
pub use error::Error;
pub use font::{FONT_LICENCE, FontFile};
pub(crate) use lettering::Lettering;
pub(crate) use shaping::Glyph;
pub use shaping::first_unprintable;
pub use worksheet::write;
#[cfg(feature = "book")]
pub(crate) use {drawing::POINTS_PER_UNIT, font::Font, shaping::set};
