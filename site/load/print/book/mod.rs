//! A book file, and the puzzles that it names. `docs/books.md` describes it.

mod file;
mod puzzles;
mod repeats;
mod trim;
mod values;

pub use file::BookFile;
pub use puzzles::{FONT_ADVICE, manuscript};
pub use repeats::repeats;
