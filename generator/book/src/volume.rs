//! A book that is laid out: its previews, its warnings and its two PDFs.

use crate::refusals::{crowded, refused};
use crate::repeats::repeats;
use crate::{BookFile, Fault};
use sudoku_press_generator::Name;
use sudoku_press_paper::Entry;
use sudoku_press_paper::book::{Book, Refusal};
use sudoku_press_paper::pdf::Workers;

/// A book with all its puzzles on their pages.
pub struct Volume {
    pub(crate) file: BookFile,
    pub(crate) book: Book,
    /// Those that reading its files gave.
    pub(crate) warnings: Vec<Fault>,
}

impl Volume {
    /// It is even.
    pub fn page_count(&self) -> usize {
        self.book.page_count()
    }

    /// Numbered and own ones together.
    pub fn puzzle_count(&self) -> usize {
        self.book.manuscript().entries().count()
    }

    /// The names of its numbered puzzles.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.book.manuscript().entries().filter_map(Entry::name)
    }

    /// The index of the page that the first puzzle is on.
    pub fn first_puzzle_page(&self) -> usize {
        self.book.first_puzzle_page()
    }

    /// The width of its spine in millimetres, if that is known.
    pub fn spine(&self) -> Option<f64> {
        self.book.spine()
    }

    /// Why its printer would not bind it. It then has previews, but no PDFs.
    pub fn refusal(&self) -> Option<Fault> {
        self.worded(self.book.check_page_count()).err()
    }

    /// What may spoil it, once each.
    pub fn warnings(&self) -> Vec<Fault> {
        let mut warnings =
            [self.warnings.clone(), repeats(&self.file, self.book.manuscript())].concat();
        for warning in self.book.crowdings().iter().map(|&it| crowded(&self.file, it)) {
            // Sections that share one setting share its warning.
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        warnings
    }

    /// The page at `index`, which is under the [count](Self::page_count), as one `<svg>` element.
    pub fn page_svg(&self, index: usize) -> Result<String, Fault> {
        self.worded(self.book.page_svg(index))
    }

    /// The cover with its bleed, in the same way.
    pub fn cover_svg(&self) -> Result<String, Fault> {
        self.worded(self.book.cover_svg())
    }

    /// The PDF of its pages.
    pub fn interior(&self, workers: &impl Workers) -> Result<Vec<u8>, Fault> {
        self.worded(self.book.check_page_count().and_then(|()| self.book.pdf(workers)))
    }

    /// The PDF of its back, spine and front.
    pub fn cover(&self) -> Result<Vec<u8>, Fault> {
        self.worded(self.book.check_page_count().and_then(|()| self.book.cover_pdf()))
    }

    fn worded<T>(&self, result: Result<T, Refusal>) -> Result<T, Fault> {
        result.map_err(|refusal| refused(&self.file, refusal))
    }
}
