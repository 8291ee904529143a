//! A whole book: its gutter, each page with its footer, and its PDFs.

use super::cover::cover;
use super::example::Example;
use super::grids::{Grids, Reference};
use super::manuscript::Manuscript;
use super::plan::{Content, Crowding, Matter, Plan};
use super::press::GUTTERS;
use super::preview;
use super::refusal::Refusal;
use super::ruler::Ruler;
use super::sizes::Purpose;
use super::trim::is_on_the_right;
use crate::pdf::{self, Leaf, OneThread, POINTS_PER_UNIT, Workers};
use crate::sheet::{Entry, Length, Mark, Wording};
use std::collections::BTreeSet;
use sudoku_press_generator::Kind;

/// A manuscript divided among pages, which can then be laid out in any order.
pub struct Book {
    manuscript: Manuscript,
    wording: Wording,
    ruler: Ruler,
    plan: Plan,
    /// For each puzzle, its section and its place there.
    places: Vec<(usize, usize)>,
}

impl Book {
    /// Every section must have a puzzle.
    pub fn new(manuscript: Manuscript, wording: Wording) -> Result<Self, Refusal> {
        let ruler = Ruler::new(&manuscript.fonts, manuscript.print().smallest_type())?;
        // A mixed puzzle is a classic one with more rules, which are printed under it.
        let taught = |kind| if kind == Kind::Mixed { Kind::Classic } else { kind };
        let kinds = BTreeSet::from_iter(manuscript.entries().map(Entry::kind).map(taught));
        let examples = Vec::from_iter(kinds.into_iter().filter_map(Example::of));
        let matter =
            Matter { book: &manuscript, wording: &wording, ruler: &ruler, examples: &examples };
        // A wider gutter can add pages, so the book is planned again until its own is wide enough.
        let [(mut most, narrowest), wider @ ..] = GUTTERS;
        let mut plan = Plan::new(matter, narrowest)?;
        for (limit, gutter) in wider {
            if (most + 1..=limit).contains(&plan.pages.len()) {
                (most, plan) = (limit, Plan::new(matter, gutter)?);
            }
        }
        let sections = manuscript.sections.iter().enumerate();
        let places =
            sections.flat_map(|(at, it)| (0..it.entries.len()).map(move |place| (at, place)));
        Ok(Self { places: places.collect(), manuscript, wording, ruler, plan })
    }

    /// What it was made from.
    pub fn manuscript(&self) -> &Manuscript {
        &self.manuscript
    }

    /// It is even.
    pub fn page_count(&self) -> usize {
        self.plan.pages.len()
    }

    /// The index, from 0, of the page that the first puzzle is on.
    pub fn first_puzzle_page(&self) -> usize {
        self.plan.puzzle_pages.first().map_or(0, |number| number - 1)
    }

    /// Where a page holds fewer grids than were asked for.
    pub fn crowdings(&self) -> &[Crowding] {
        &self.plan.crowdings
    }

    /// Refuses a book that is too thin or too thick for its printer.
    pub fn check_page_count(&self) -> Result<(), Refusal> {
        let Manuscript { printer, trim, stock, .. } = self.manuscript;
        printer.check_pages(self.page_count(), trim, stock)
    }

    /// The width of its spine in millimetres, if that is given or can be worked out.
    pub fn spine(&self) -> Option<f64> {
        let Manuscript { printer, stock, ref cover, .. } = self.manuscript;
        cover.spine.or(printer.spine(self.page_count(), stock).map(|inches| inches * 25.4))
    }

    /// The interior, which has nothing but its pages and their fonts.
    pub fn pdf(&self, workers: &impl Workers) -> Result<Vec<u8>, Refusal> {
        let Manuscript { trim, fonts, language, .. } = &self.manuscript;
        let leaves = (self.page_count(), |index| self.leaf(index));
        Ok(pdf::write_bare(leaves, trim.points(), fonts, Some(language), workers)?)
    }

    /// The cover, in the same way.
    pub fn cover_pdf(&self) -> Result<Vec<u8>, Refusal> {
        let (Manuscript { fonts, language, .. }, (leaf, size)) = (&self.manuscript, self.cover()?);
        Ok(pdf::write_bare((1, |_| leaf.clone()), size, fonts, Some(language), &OneThread)?)
    }

    /// The page at `index`, from 0, as one `<svg>` element.
    pub fn page_svg(&self, index: usize) -> Result<String, Refusal> {
        Ok(preview::svg(&self.leaf(index), self.manuscript.trim.points(), &self.manuscript.fonts)?)
    }

    /// The cover, in the same way.
    pub fn cover_svg(&self) -> Result<String, Refusal> {
        let (leaf, size) = self.cover()?;
        Ok(preview::svg(&leaf, size, &self.manuscript.fonts)?)
    }

    pub(super) fn cover(&self) -> Result<(Leaf, (f32, f32)), Refusal> {
        let pages = self.page_count();
        let spine = self.spine().ok_or(Refusal::NoSpine { pages })?;
        cover(&self.manuscript, &self.wording, &self.ruler, (pages, spine / 25.4))
    }

    /// The page at `index`, from 0, with its wider margin at the spine.
    pub(super) fn leaf(&self, index: usize) -> Leaf {
        let (area, page) = (self.plan.area, &self.plan.pages[index]);
        let mut marks = self.marks(&page.content);
        if let Some(part) = &page.footer {
            self.footer(&mut marks, index, part);
        }
        let points = |length: Length| length as f32 * POINTS_PER_UNIT;
        let left = if is_on_the_right(index) { area.inner } else { area.outer };
        let top = self.manuscript.trim.points().1 - points(area.outer);
        Leaf { marks, origin: (points(left), top), scale: POINTS_PER_UNIT }
    }

    fn marks(&self, content: &Content) -> Vec<Mark> {
        let (purpose, run, arrangement) = match content {
            Content::Set(marks) => return marks.clone(),
            Content::Grids(purpose, run, arrangement) => (purpose, run.clone(), arrangement),
        };
        let grids = Grids { book: &self.manuscript, wording: &self.wording, ruler: &self.ruler };
        let mut marks = Vec::new();
        for (place, slot) in run.zip(arrangement.slots()) {
            let to = |pages: &[usize]| Reference { number: place + 1, page: pages[place] };
            let (section, within) = self.places[place];
            let entry = &self.manuscript.sections[section].entries[within];
            match purpose {
                Purpose::Puzzle => {
                    grids.puzzle(&mut marks, entry, slot, to(&self.plan.answer_pages))
                }
                _ => grids.answer(&mut marks, entry, slot, to(&self.plan.puzzle_pages)),
            }
        }
        marks
    }

    /// The page number at the outer edge. Beside it, the book's title at the left of a spread and
    /// the `part` at the right.
    fn footer(&self, marks: &mut Vec<Mark>, index: usize, part: &str) {
        let (area, ruler) = (self.plan.area, &self.ruler);
        let regular = ruler.regular(area.type_size * 3 / 4);
        let (size, y) = (regular.size, area.height + area.footer_drop);
        let bold = ruler.bold(size);
        let number = (index + 1).to_string();
        let indent = self.ruler.width(&number, bold) + size;
        let fitted = |words| self.ruler.shortened(words, regular, area.width - indent);
        let texts = if is_on_the_right(index) {
            [
                ruler.ending(&fitted(part), regular, area.width - indent, y),
                ruler.ending(&number, bold, area.width, y),
            ]
        } else {
            let title = fitted(self.manuscript.title.as_str());
            [bold.starting(&number, 0, y), regular.starting(&title, indent, y)]
        };
        marks.extend(texts.into_iter().flatten());
    }
}
