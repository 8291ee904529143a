//! Reads puzzles as people have them: lines, drawn grids, spreadsheets and other programs' files.
//!
//! ```
//! use sudoku_press_generator::read;
//!
//! let file = format!("Monday\n{}\n53..7\n", "5 3 . | . 7 . | . . .\n".repeat(9));
//! let items = read::all(file.as_bytes());
//!
//! assert_eq!(items[0].as_ref().unwrap().label.as_deref(), Some("Monday"));
//! assert_eq!(items[1].as_ref().unwrap_err().to_string(), "line 12: this row has 5 cells, not 9");
//! ```
//!
//! The form is told from the content, never from a file's name. What looks like a
//! damaged puzzle is an error, and reading goes on after it.
//!
//! JSON is parsed with this crate's `json` feature. Without it, JSON is read as any text is, with a
//! puzzle or a row on each line, and one that names another kind than Classic is an error.

mod block;
mod column;
pub mod decoding;
mod document;
mod fault;
#[cfg(feature = "json")]
mod json;
mod json_text;
mod kind_fault;
mod labels;
mod layout;
mod lines;
mod margins;
mod one_line;
mod open_sudoku;
mod output;
mod pairing;
mod record;
mod row;
mod ruled_line;
mod spaced;
mod stack;
mod symbols;
mod table;

pub use fault::{Fault, ReadError};
pub use kind_fault::KindFault;

use crate::{Cage, Grid, Kind, Rules, Sudoku};
#[cfg(not(feature = "json"))]
use document::Document;
#[cfg(feature = "json")]
use json::Splitter as Document;
use lines::Lines;

/// The most bytes in a line that is not JSON. A longer one is refused as soon as it passes this.
pub const LONGEST_LINE: usize = 1 << 20;

/// The most bytes of JSON that are parsed as one value. Of more, each line or record is read alone.
pub const LARGEST_JSON: usize = 32 << 20;

/// The most lists and objects of JSON that may stand inside each other.
pub const DEEPEST_JSON: usize = 32;

/// A grid that was read. It may have no solution, or many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Its givens.
    pub grid: Grid,
    /// The rules that its data names, or else those of the reader's kind.
    pub rules: Rules,
    /// The line where it begins, from 1.
    pub line: usize,
    /// The title or id that its file gives it.
    pub label: Option<String>,
}

impl Found {
    /// Its rules and givens together.
    pub fn sudoku(&self) -> Sudoku {
        Sudoku::new(self.rules.clone(), self.grid)
    }

    /// Whether its label has lost letters, as it does in a file of an older encoding than UTF-8.
    pub fn has_garbled_label(&self) -> bool {
        self.label.as_ref().is_some_and(|label| label.contains(char::REPLACEMENT_CHARACTER))
    }

    /// Its rules are settled later.
    fn new(grid: Grid, line: usize, label: Option<String>) -> Self {
        Self { grid, rules: Rules::classic(), line, label }
    }

    fn is_full(&self) -> bool {
        self.grid.is_full_to(self.rules.size())
    }

    /// Whether this full grid agrees with all the clues of `puzzle`, which must have some.
    fn solves(&self, puzzle: &Self) -> bool {
        let (givens, cages) = (puzzle.grid.filled(), puzzle.rules.cages());
        let adds_up = |cage: &Cage| self.grid.sum_of(cage.cells()) == cage.sum();
        !(givens.is_empty() && cages.is_empty())
            && self.rules.size() == puzzle.rules.size()
            && self.grid.keeping(givens) == puzzle.grid
            && cages.iter().all(adds_up)
    }
}

/// A grid, or what stands where one should be.
pub type Item = Result<Found, ReadError>;

/// Everything in one whole input, in order. There is always at least one item.
pub fn all(bytes: &[u8]) -> Vec<Item> {
    let mut reader = Reader::default();
    let mut items = reader.push(bytes);
    items.extend(reader.finish());
    items
}

/// As [`all`], for a caller that has done the [`decoding`] and so links no decoder.
pub fn all_in_text(text: &str) -> Vec<Item> {
    let mut reader = Reader::default();
    reader.lines.push(text, &mut |number, line| reader.document.take_line(number, line));
    reader.finish()
}

/// Reads one input of any length a piece at a time, in bounded memory.
#[derive(Default)]
pub struct Reader {
    stream: decoding::Stream,
    lines: Lines,
    document: Document,
}

impl Reader {
    /// A reader that takes puzzles to be of `kind`, and not classic, unless their data says.
    pub fn of_kind(kind: Kind) -> Self {
        Self { document: Document::of_kind(kind), ..Self::default() }
    }

    /// Takes the next bytes, cut anywhere, and returns the items that they complete.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Item> {
        self.stream.push(bytes, &mut |text| {
            self.lines.push(text, &mut |number, line| self.document.take_line(number, line));
        });
        self.document.take_items()
    }

    /// Whether the input has proved not to be text, so that the rest would be ignored.
    pub fn has_given_up(&self) -> bool {
        self.lines.has_given_up()
    }

    /// Ends the input, and returns the last items.
    pub fn finish(mut self) -> Vec<Item> {
        self.lines.finish(&mut |number, line| self.document.take_line(number, line));
        self.document.finish()
    }
}
