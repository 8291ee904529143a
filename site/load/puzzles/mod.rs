//! A site's puzzles, numbered and the owner's own, and how templates see them.

pub mod calendar;
mod catalog;
pub mod collections;
pub mod file;
mod groups;
pub mod landings;
pub mod offer_view;
mod picture;
mod prebuilt;
mod view;

pub use catalog::{Catalog, PuzzleCache, RatedPuzzle};
pub use groups::Group;
pub use picture::picture;
pub use prebuilt::{Prebuilt, page_path};
pub use view::{GridView, NumberedView, PuzzleView, rules_text};
