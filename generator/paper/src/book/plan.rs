//! Decides what goes on each page.

use super::Manuscript;
use super::arrangement::{Arrangement, Needs};
use super::contents::{Listing, contents};
use super::display::{copyright_page, opening_page, title_page};
use super::flow::Flow;
use super::how_to_play::how_to_play;
use super::ruler::Ruler;
use super::trim::{Area, is_on_the_right};
use crate::sheet::{Entry, Mark, Part, Wording, runs};
use std::ops::Range;
use sudoku_press_generator::Kind;

/// What a page holds.
pub enum Content {
    /// Words, which are set already. A blank page has none.
    Set(Vec<Mark>),
    /// The puzzles or answers at these places in the book, from 0.
    Grids(Part, Range<usize>, Arrangement),
}

pub struct Page {
    pub content: Content,
    /// The part of the book that its footer names. With none it has no footer.
    pub footer: Option<String>,
}

/// More grids were asked for on a page than can be printed there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowding {
    /// The place of the section, from 0. The answers have none.
    pub section: Option<usize>,
    /// The kind whose grids need the room.
    pub kind: Kind,
    /// How many a page has instead.
    pub fitted: usize,
}

pub struct Plan {
    pub area: Area,
    /// An even count.
    pub pages: Vec<Page>,
    /// For each puzzle, the number of its page.
    pub puzzle_pages: Vec<usize>,
    pub answer_pages: Vec<usize>,
    pub crowdings: Vec<Crowding>,
}

impl Plan {
    pub fn new(book: &Manuscript, wording: &Wording, ruler: &Ruler, area: Area) -> Self {
        let pass = |listed: &[Listing]| {
            let plan = Self {
                area,
                pages: Vec::new(),
                puzzle_pages: Vec::new(),
                answer_pages: Vec::new(),
                crowdings: Vec::new(),
            };
            let mut planner = Planner { book, wording, ruler, plan, listings: Vec::new() };
            planner.add_all(listed);
            planner
        };
        // The contents stand before what they list. One pass finds their lines, which fixes their
        // length, and a second their page numbers.
        pass(&pass(&pass(&[]).listings).listings).plan
    }
}

struct Planner<'a, 'f> {
    book: &'a Manuscript,
    wording: &'a Wording,
    ruler: &'a Ruler<'f>,
    plan: Plan,
    /// The parts so far.
    listings: Vec<Listing>,
}

impl Planner<'_, '_> {
    fn add_all(&mut self, listed: &[Listing]) {
        let Self { book, wording, .. } = *self;
        self.add_words(None, |flow| title_page(flow, book));
        self.add_words(None, |flow| copyright_page(flow, &book.copyright));
        self.turn_to_the_right();
        let heading = wording.get("book.contents");
        self.add_words(Some(&heading), |flow| contents(flow, &heading, listed));
        if !book.introduction.trim().is_empty() {
            self.add_chapter("book.introduction", |flow| {
                flow.text(&book.introduction, flow.body())
            });
        }
        self.add_chapter("sheet.how_to_play", |flow| how_to_play(flow, book, wording));

        for (index, section) in book.sections.iter().enumerate() {
            let (title, before) = (section.title.as_str(), self.plan.puzzle_pages.len());
            let puzzles = self.range(before + 1, &Vec::from_iter(&section.entries));
            self.add_opening(title, puzzles, &section.text);
            self.add_grids(Some(index), title, section.entries.iter(), Some(section.per_page));
        }

        let (title, puzzles) = (wording.get("sheet.answers"), Vec::from_iter(book.entries()));
        let has_givens = book.entries().any(|entry| entry.sudoku.given_count() > 0);
        let note = if has_givens { wording.get("sheet.key_note") } else { String::new() };
        self.add_opening(&title, self.range(1, &puzzles), &note);
        self.add_grids(None, &title, book.entries(), book.answers_per_page);
        self.turn_to_the_right();
    }

    /// The numbers of `entries` from `first` on, or their dates if that is how they are headed.
    fn range(&self, first: usize, entries: &[&Entry]) -> String {
        let dates: Option<Vec<_>> =
            entries.iter().map(|entry| Some(entry.date?.in_words(self.wording))).collect();
        match dates.as_deref() {
            Some([only]) => return only.clone(),
            Some([first, .., last]) => {
                return self.wording.fill("sheet.range", &[("first", first), ("last", last)]);
            }
            _ => {}
        }
        let last = first + entries.len() - 1;
        let key = if first == last { "book.puzzle" } else { "book.puzzles" };
        let (first, last) = (first.to_string(), last.to_string());
        self.wording.fill(key, &[("number", &first), ("first", &first), ("last", &last)])
    }

    /// Adds a blank page, if the next would be a left-hand one.
    fn turn_to_the_right(&mut self) {
        if !is_on_the_right(self.plan.pages.len()) {
            self.plan.pages.push(Page { content: Content::Set(Vec::new()), footer: None });
        }
    }

    fn list(&mut self, title: &str, puzzles: String) {
        self.listings.push(Listing {
            title: title.into(),
            puzzles,
            page: self.plan.pages.len() + 1,
        });
    }

    fn add_words(&mut self, footer: Option<&str>, write: impl FnOnce(&mut Flow)) {
        let mut flow = Flow::new(self.ruler, self.plan.area);
        write(&mut flow);
        let page = |marks| Page { content: Content::Set(marks), footer: footer.map(String::from) };
        self.plan.pages.extend(flow.finish().into_iter().map(page));
    }

    /// A part of the front matter, under the heading at `key`.
    fn add_chapter(&mut self, key: &str, write: impl FnOnce(&mut Flow)) {
        let heading = self.wording.get(key);
        self.list(&heading, String::new());
        self.add_words(Some(&heading), |flow| {
            flow.heading(&heading);
            write(flow);
        });
    }

    fn add_opening(&mut self, title: &str, puzzles: String, text: &str) {
        self.turn_to_the_right();
        self.list(title, puzzles.clone());
        self.add_words(Some(""), |flow| opening_page(flow, title, &puzzles, text));
    }

    /// The puzzles of a `section`, or with none the answers. Kinds that are arranged alike share pages.
    fn add_grids<'e>(
        &mut self,
        section: Option<usize>,
        title: &str,
        entries: impl Iterator<Item = &'e Entry>,
        wanted: Option<usize>,
    ) {
        let Plan { area, pages, puzzle_pages, answer_pages, crowdings } = &mut self.plan;
        let (part, page_numbers) = if section.is_some() {
            (Part::Puzzles, puzzle_pages)
        } else {
            (Part::Keys, answer_pages)
        };
        let mut arrangements = Vec::new();
        for alike in Vec::from_iter(entries).chunk_by(|a, b| a.kind() == b.kind()) {
            let (kind, is_to_solve) = (alike[0].kind(), part == Part::Puzzles);
            let has_code = |site| alike.iter().any(|entry| entry.address(site, false).is_some());
            let code = is_to_solve && self.book.site.as_deref().is_some_and(has_code);
            let needs = Needs { part, kind, name: is_to_solve && self.book.names, code };
            let arrangement = Arrangement::new(*area, needs, wanted);
            let crowding = Crowding { section, kind, fitted: arrangement.count() };
            if wanted > Some(crowding.fitted) && !crowdings.contains(&crowding) {
                crowdings.push(crowding);
            }
            arrangements.extend(alike.iter().map(|_| arrangement));
        }
        for alike in arrangements.chunk_by(|a, b| a == b) {
            let start = page_numbers.len();
            for run in runs(start..start + alike.len(), alike[0].count()) {
                page_numbers.resize(run.end, pages.len() + 1);
                let content = Content::Grids(part, run, alike[0]);
                pages.push(Page { content, footer: Some(title.into()) });
            }
        }
    }
}
