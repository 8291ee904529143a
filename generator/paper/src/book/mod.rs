//! A paperback, as a print-on-demand service takes it: its interior and its cover.
//!
//! ```text
//! title │ copyright ┊ contents ┊ introduction ┊ how to solve │ section │ puzzles… │ answers │ keys…
//! ```
//!
//! A book's words are measured in their real fonts. What is too long is broken or cut short, and
//! never set below the smallest type: the printer's, or that of large print.

mod arrangement;
mod binding;
mod breaks;
mod contents;
mod cover;
mod display;
mod example;
mod facts;
mod flow;
mod grids;
mod how_to_solve;
mod manuscript;
mod markdown;
mod plan;
mod press;
mod preview;
mod refusal;
mod ruler;
mod shapes;
mod sizes;
#[cfg(test)]
mod tests;
mod trim;

pub use arrangement::GRIDS_PER_PAGE;
pub use binding::Book;
pub use facts::shared_title;
pub use manuscript::{CoverDesign, Manuscript, Section};
pub use plan::Crowding;
pub use press::{Printer, Stock};
pub use refusal::Refusal;
pub use trim::Trim;

/// The tables of the strings file that a book draws on, besides those of a sheet.
pub const TABLES: [&str; 3] = ["book", "book_steps", "dates"];
