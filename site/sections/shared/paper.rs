//! The `paper` variable: what a page with a game prints before any script has run.

use crate::load::Site;
use crate::load::print::site_for_codes;
use anyhow::Result;
use serde::Serialize;
use sudoku_press_paper::{Entry, Options, Title, Worksheet};

#[derive(Serialize)]
pub struct PaperView {
    puzzle: String,
    answers: String,
}

impl PaperView {
    /// `path` is that of the page.
    pub fn new(site: &Site, entry: Entry, path: &str) -> Result<Self> {
        let options =
            Options::single(Title::shortened(&site.title), site_for_codes(&site.settings)?);
        let options = Options { logo: site.assets.logo_from(path), ..options };
        let sheet = Worksheet::new(vec![entry], options, site.wording.clone());
        Ok(Self { puzzle: sheet.svg(0), answers: sheet.svg(1) })
    }
}
