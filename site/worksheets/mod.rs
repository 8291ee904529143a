//! The paper side of a site: ready packs, the maker's page, and each puzzle's own sheet.

mod destination;
mod packs;
mod pages;
mod printer;

pub use destination::Destination;
pub use pages::plan;
pub use printer::{Printer, site_for_codes, wording};

use crate::puzzles::RatedPuzzle;
use crate::site::Site;
use anyhow::Result;
use serde::Serialize;
use sudoku_press_generator::sheet::{Entry, Name, Options, Title, Worksheet};

/// The `paper` variable of a page with one puzzle: what it prints before any script has run.
#[derive(Serialize)]
pub struct PaperView {
    puzzle: String,
    answers: String,
}

impl PaperView {
    pub fn new(site: &Site, entry: Entry) -> Result<Self> {
        let options =
            Options::single(Title::shortened(&site.title), site_for_codes(&site.settings)?);
        let sheet = Worksheet::new(vec![entry], options, wording(&site.strings));
        Ok(Self { puzzle: sheet.svg(0), answers: sheet.svg(1) })
    }
}

impl From<&RatedPuzzle> for Entry {
    fn from(puzzle: &RatedPuzzle) -> Self {
        let RatedPuzzle { id, givens, solution, difficulty, is_fallback } = *puzzle;
        Self {
            name: Name::Numbered(id),
            givens,
            solution,
            rating: is_fallback.then_some(difficulty.rating),
        }
    }
}
