//! What goes into a book.

use super::press::{PIXELS_PER_INCH, Printer, Stock};
use super::sizes::Print;
use super::trim::{Area, Trim, length};
use crate::pdf::FontFile;
use crate::sheet::{Colour, Entry, Image, Length, Title};
use std::sync::Arc;

/// A book before it has pages. Any of its texts may be empty.
#[derive(Clone, Default)]
pub struct Manuscript {
    /// The name of the book.
    pub title: Title,
    /// A line under the title.
    pub subtitle: Title,
    /// Who made it.
    pub author: Title,
    /// This and the other long texts are Markdown.
    pub copyright: String,
    /// What is said before the puzzles.
    pub introduction: String,
    /// The tag of its language.
    pub language: String,
    /// The size of its pages.
    pub trim: Trim,
    /// Whose rules it follows.
    pub printer: Printer,
    /// What it is printed on.
    pub stock: Stock,
    /// Whether it is for poor eyesight.
    pub large_print: bool,
    /// Whether A to G stand for 10 to 16.
    pub letters: bool,
    /// Without it, as many as are easy to read.
    pub answers_per_page: Option<usize>,
    /// Whether a puzzle's permanent name, or its own label, is printed.
    pub names: bool,
    /// The address of the site, if puzzles are to carry QR codes.
    pub site: Option<String>,
    /// The publisher's own fonts, and those for what the built-in one lacks.
    pub fonts: Vec<FontFile>,
    /// For the title page and the back.
    pub logo: Option<Arc<Image>>,
    /// What its cover should have.
    pub cover: CoverDesign,
    /// Its puzzles, in order.
    pub sections: Vec<Section>,
}

/// The publisher's wishes for a cover, which needs none of them.
#[derive(Clone, Default)]
pub struct CoverDesign {
    /// That of its ground.
    pub colour: Option<Colour>,
    /// What the back says.
    pub blurb: String,
    /// A picture that fills the front.
    pub front: Option<Arc<Image>>,
    /// Whether that picture has the title in it, and so gets no words.
    pub front_is_finished: bool,
    /// A width in millimetres, in place of the computed one.
    pub spine: Option<f64>,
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

    pub(super) fn print(&self) -> Print {
        Print { is_large: self.large_print, has_letters: self.letters }
    }

    /// The printed part of its pages, if it needs a `gutter` of so many inches.
    pub(super) fn area(&self, gutter: f64) -> Area {
        self.trim.area(self.printer.margins(gutter), self.print())
    }

    /// Whether any of `entries` has a QR code.
    pub(super) fn has_codes<'e>(&self, mut entries: impl Iterator<Item = &'e Entry>) -> bool {
        self.site.as_deref().is_some_and(|site| entries.any(|it| it.address(site, false).is_some()))
    }

    /// The logo's size within `room`. It is never so large as to print coarsely.
    pub(super) fn logo_size(&self, room: (Length, Length)) -> Option<(Length, Length)> {
        let (across, down) = self.logo.as_ref()?.size();
        let [across, down] = [across, down].map(|pixels| f64::from(pixels) / PIXELS_PER_INCH);
        let fitting = |room: Length, inches: f64| f64::from(room) / (inches * 254.0);
        let scale = fitting(room.0, across).min(fitting(room.1, down)).min(1.0);
        Some((length(across * scale), length(down * scale))).filter(|it| it.0.min(it.1) > 0)
    }
}
