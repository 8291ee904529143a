//! What goes into a book.

use super::Trim;
use crate::sheet::{Entry, Title};

/// A book before it has pages. Any of its texts may be empty.
#[derive(Clone, Debug, Default)]
pub struct Manuscript {
    /// The name of the book.
    pub title: Title,
    /// A line under the title.
    pub subtitle: Title,
    /// Who made it.
    pub author: Title,
    /// In this and the other long texts, a line break is kept.
    pub copyright: String,
    /// What is said before the puzzles.
    pub introduction: String,
    /// The size of its pages.
    pub trim: Trim,
    /// Without it, as many as are easy to read.
    pub answers_per_page: Option<usize>,
    /// Whether a puzzle's permanent name, or its own label, is printed.
    pub names: bool,
    /// The address of the site, if puzzles are to carry QR codes.
    pub site: Option<String>,
    /// Its puzzles, in order.
    pub sections: Vec<Section>,
}

/// Puzzles under one title.
#[derive(Clone, Debug)]
pub struct Section {
    /// Its heading.
    pub title: Title,
    /// What its opening page says.
    pub text: String,
    /// How many puzzles a page should hold.
    pub per_page: usize,
    /// Its puzzles.
    pub entries: Vec<Entry>,
}

impl Manuscript {
    /// Every puzzle, in the order of their numbers in the book.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections.iter().flat_map(|section| &section.entries)
    }
}
