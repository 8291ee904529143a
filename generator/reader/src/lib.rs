//! Reads puzzles as people have them: lines, drawn grids, spreadsheets and other programs' files.
//!
//! ```
//! let file = format!("Monday\n{}\n53..7\n", "5 3 . | . 7 . | . . .\n".repeat(9));
//! let items = sudoku_press_reader::all(file.as_bytes());
//!
//! assert_eq!(items[0].as_ref().unwrap().label.as_deref(), Some("Monday"));
//! assert_eq!(items[1].as_ref().unwrap_err().to_string(), "line 12: this row has 5 cells, not 9");
//! ```
//!
//! The form is told from the content, never from a file's name. What looks like a damaged puzzle
//! is an error, and reading goes on after it. An input passes through these stages, as it comes:
//!
//! 1. `split` cuts the text into blocks: lines, and trees of JSON or XML.
//! 2. `tell` says what each block is, and has the module in `forms` that knows it parse it.
//! 3. `solutions` leaves out stored solutions.
//! 4. `settle` gives each grid whose own data named no rules those that stand around it, and
//!    joins the five grids of a Samurai.

mod fault;
mod forms;
mod found;
mod layouts;
mod named;
mod said;
mod samurai;
mod settle;
mod solutions;
mod split;
mod tell;
mod text;
mod tree;
mod written;

pub use fault::{Fault, ReadError};
pub use forms::fpuzzles::link as fpuzzles_link;
pub use found::{Found, Item};

use sudoku_press_generator::Kind;

/// The most bytes in a line that is not JSON. A longer one is refused as soon as it passes this.
pub const LONGEST_LINE: usize = 1 << 20;

/// The most bytes of JSON or XML that are parsed as one value.
pub const LARGEST_TREE: usize = 32 << 20;

/// The most lists, objects or elements that may stand inside each other.
pub const DEEPEST_TREE: usize = 32;

/// The most characters that a link's puzzle is packed into. What so many can unpack to grows with
/// their square, so this is also what bounds the memory: to about 80 MB, for a link made to fill it.
pub const LONGEST_LINK: usize = 12_000;

/// Everything in one whole input, in order. There is always at least one item.
pub fn all(bytes: &[u8]) -> Vec<Item> {
    let mut reader = Reader::of_kind(Kind::Classic);
    let mut items = reader.push(bytes);
    items.extend(reader.finish());
    items
}

/// Reads one input of any length a piece at a time, in bounded memory.
pub struct Reader {
    decoder: encoding_rs::Decoder,
    splitter: split::Splitter,
    teller: tell::Teller,
    solutions: solutions::Sieve,
    settler: settle::Settler,
}

impl Reader {
    /// A reader that takes puzzles to be of `kind` unless their data says.
    pub fn of_kind(kind: Kind) -> Self {
        Self {
            decoder: encoding_rs::UTF_8.new_decoder(),
            splitter: split::Splitter::default(),
            teller: tell::Teller::of_kind(kind),
            solutions: solutions::Sieve::default(),
            settler: settle::Settler::of_kind(kind),
        }
    }

    /// Takes the next bytes, cut anywhere, and returns the items that they complete.
    ///
    /// They are UTF-8, or UTF-16 after a byte order mark. What is not text becomes U+FFFD, so an
    /// older encoding may spoil a title, but cannot change a digit.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Item> {
        let most = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(most.unwrap_or_default());
        _ = self.decoder.decode_to_string(bytes, &mut text, false);
        self.push_text(&text)
    }

    /// As [`push`](Self::push), for text. A program that calls only this links no decoder.
    pub fn push_text(&mut self, text: &str) -> Vec<Item> {
        self.splitter.push(text, &mut |block| self.teller.take(block));
        self.sift(false)
    }

    /// Says that no more input is at hand. The last puzzle is held back in case a map of its regions
    /// follows, and this returns it if it is proper without one, for a caller that is waiting.
    pub fn pause(&mut self) -> Option<Item> {
        self.settler.release()
    }

    /// Ends the input, and returns the last items.
    pub fn finish(&mut self) -> Vec<Item> {
        self.splitter.finish(&mut |block| self.teller.take(block));
        self.teller.end_rows();
        let mut items = self.sift(true);
        if !self.settler.has_had_items {
            items.push(Err(self.teller.why_nothing()));
        }
        items
    }

    /// Whether the input has proved not to be text, so that the rest would be ignored.
    pub fn has_given_up(&self) -> bool {
        self.splitter.has_given_up()
    }

    /// The first line so far with a puzzle that was not read, because the line is a comment.
    pub fn commented_puzzle(&self) -> Option<usize> {
        self.teller.asides.commented_puzzle
    }

    fn sift(&mut self, is_last: bool) -> Vec<Item> {
        let puzzles = self.solutions.sift(self.teller.take_items(is_last), is_last);
        self.settler.settle(puzzles, is_last)
    }
}
