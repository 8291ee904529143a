//! Puzzles and options become pages.

use super::caption::Caption;
use super::figure::Figure;
use super::frame::{Footer, Header};
use super::rules_box;
use super::slots::{Needs, Slot, are_roomy, slots};
use super::title::isolated;
use super::{
    Date, Entry, Length, Mark, Options, Page, Paper, Parts, PerPage, QrCode, Style, Wording,
};
use std::ops::Range;
use sudoku_press_generator::{Kind, Sudoku};

/// A document to print. Pages are laid out one at a time, in any order.
#[derive(Clone, Debug)]
pub struct Worksheet {
    entries: Vec<Entry>,
    options: Options,
    wording: Wording,
    /// The kinds that get fewer on a page than the options ask, and how many.
    reduced: Vec<(Kind, PerPage)>,
    /// What each page holds.
    contents: Vec<(Part, Range<usize>)>,
}

/// The two kinds of page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Grids to solve.
    Puzzles,
    /// Their answers.
    Keys,
}

impl Worksheet {
    /// Divides the entries among pages. Each pupil's puzzles start a new page.
    pub fn new(entries: Vec<Entry>, options: Options, wording: Wording) -> Self {
        let (reduced, contents) = (Vec::new(), Vec::new());
        let mut sheet = Self { entries, options, wording, reduced, contents };
        sheet.reduced = Kind::ALL.iter().filter_map(|&kind| sheet.reduction(kind)).collect();
        let all = 0..sheet.entries.len();
        if sheet.options.parts != Parts::Keys {
            for share in runs(all.clone(), sheet.share()) {
                sheet.add_pages(Part::Puzzles, share);
            }
        }
        if sheet.options.parts != Parts::Puzzles {
            sheet.add_pages(Part::Keys, all);
        }
        sheet
    }

    /// The fullest layout that keeps the kind's cells usable, unless that is the one asked for.
    /// It goes by the shortest paper, so that a preview and its PDFs have the same pages.
    fn reduction(&self, kind: Kind) -> Option<(Kind, PerPage)> {
        let first = self.entries.iter().position(|entry| entry.kind() == kind)?;
        let (part, asked) = (Part::Puzzles, self.options.per_page);
        let mut page = Page { height: Paper::Either.printed_height(), marks: Vec::new() };
        let number = self.page_number(self.entries.len(), self.entries.len());
        let (space, _) = self.frame(&mut page, part, first..first + 1, number);
        let needs = self.needs(part, kind, &self.entries);
        let suits = |it: &PerPage| it.get() <= asked.get() && are_roomy(*it, space.clone(), needs);
        let layout = PerPage::ALL.into_iter().rfind(suits).unwrap_or(PerPage::One);
        (layout != asked).then_some((kind, layout))
    }

    /// Whoever needs large puzzles needs keys as large.
    fn layout(&self, part: Part, kind: Kind) -> PerPage {
        if part == Part::Keys && !self.options.style.large_print {
            return self.options.keys_per_page;
        }
        let reduced = self.reduced.iter().find(|(it, _)| *it == kind);
        reduced.map_or(self.options.per_page, |&(_, layout)| layout)
    }

    /// How many grids its emptiest layout holds, if the cells would be too small in the one asked for.
    pub fn reduced_to(&self) -> Option<usize> {
        let Options { parts, style, .. } = self.options;
        let counts = self.reduced.iter().map(|(_, layout)| layout.get());
        counts.min().filter(|_| parts != Parts::Keys || style.large_print)
    }

    /// A page holds one kind, so that its rule is true of every grid on it. A calendar's kind changes
    /// from day to day, so there two kinds share a page, whose foot has room for both rules.
    fn add_pages(&mut self, part: Part, places: Range<usize>) {
        let mut start = places.start;
        let Options { style, rules_box, .. } = self.options;
        let can_mix = !style.large_print
            && (part == Part::Keys || (!rules_box && one_of_each_kind(&self.entries).len() <= 2));
        let shape = |entry: &Entry| (entry.kind().geometry(), self.layout(part, entry.kind()));
        let share_a_page = |a: &Entry, b: &Entry| {
            a.kind() == b.kind() || (can_mix && a.date.is_some() && shape(a) == shape(b))
        };
        let mut contents = Vec::new();
        for alike in self.entries[places].chunk_by(share_a_page) {
            let pages = runs(start..start + alike.len(), self.layout(part, alike[0].kind()).get());
            contents.extend(pages.map(|run| (part, run)));
            start += alike.len();
        }
        self.contents.extend(contents);
    }

    /// The options that it was made with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The words that it was made with.
    pub fn wording(&self) -> &Wording {
        &self.wording
    }

    /// How many pages it has.
    pub fn page_count(&self) -> usize {
        self.contents.len()
    }

    /// The kind of the page at `index`, from 0, and its puzzles.
    pub fn contents(&self, index: usize) -> (Part, &[Entry]) {
        let (part, run) = &self.contents[index];
        (*part, &self.entries[run.clone()])
    }

    /// The page at `index` in a few words, for a bookmark or a screen reader.
    pub fn summary(&self, index: usize) -> String {
        let (part, run) = self.contents[index].clone();
        let label = |entry: usize| self.entries[entry].label(&self.wording);
        let (first, last) = (label(run.start), label(run.end - 1));
        let puzzles = match run.len() {
            1 => first,
            _ => self.wording.fill("sheet.range", &[("first", &first), ("last", &last)]),
        };
        let pupil = self.pupil_label(run.start).filter(|_| part == Part::Puzzles);
        joined(pupil.into_iter().chain([puzzles]))
    }

    /// Lays out the page at `index`.
    pub fn page(&self, index: usize) -> Page {
        let (part, run) = self.contents[index].clone();
        let mut page = Page { height: self.options.paper.printed_height(), marks: Vec::new() };
        let number = self.page_number(index + 1, self.page_count());
        let (space, footer) = self.frame(&mut page, part, run.clone(), number);

        let entries = &self.entries[run.clone()];
        let style = self.style(entries[0].kind());
        for (entry, (slot, caption)) in entries.iter().zip(self.captioned_slots(part, run, space)) {
            let (marks, Sudoku { rules, givens }) = (&mut page.marks, entry.sudoku.widened());
            marks.extend(caption.texts.into_iter().map(Mark::Text));
            let figure = Figure { style, ..Figure::new(&rules, slot.grid) };
            match part {
                Part::Puzzles => figure.puzzle(marks, givens),
                Part::Keys => figure.key(marks, givens, entry.solution),
            }
            if let Some(tray) = slot.tray {
                tray.draw(marks, figure, givens);
            }
            let code = |square| Some(Mark::Code(QrCode::new(self.address(entry)?)?, square));
            marks.extend(slot.code.and_then(code));
        }
        footer.draw(&mut page.marks);
        page
    }

    /// Where each of `run` goes. The grids give up some height to long labels, if they can spare it.
    fn captioned_slots(
        &self,
        part: Part,
        run: Range<usize>,
        space: Range<Length>,
    ) -> Vec<(Slot, Caption)> {
        let kind = self.entries[run.start].kind();
        let layout = self.layout(part, kind);
        let captioned = |(place, slot): (usize, Slot)| {
            let entry = &self.entries[place];
            let pupil = self.pupil_label(place).filter(|_| part == Part::Keys);
            // A date takes the label's place, and the name joins the details.
            let in_words = if part == Part::Keys { Date::in_words } else { Date::with_weekday };
            let date = entry.date.map(|date| in_words(date, &self.wording));
            let mut words = date.into_iter().chain([entry.label(&self.wording)]);
            let label = joined(pupil.into_iter().chain(words.next()));
            (slot, Caption::new(slot, label, joined(words.chain(entry.details(&self.wording)))))
        };
        let with = |needs| {
            Vec::from_iter(run.clone().zip(slots(layout, space.clone(), needs)).map(captioned))
        };
        let needs = self.needs(part, kind, &self.entries[run.clone()]);
        let (usual, taller) = (with(needs), Needs { long_labels: true, ..needs });
        let is_cramped = usual.iter().any(|(_, caption)| caption.is_cramped);
        if is_cramped && are_roomy(layout, space.clone(), taller) { with(taller) } else { usual }
    }

    /// What a slot must hold, for any of `entries` that is of `kind`.
    fn needs(&self, part: Part, kind: Kind, entries: &[Entry]) -> Needs {
        let Style { large_print, pictures } = self.style(kind);
        let to_solve = || entries.iter().filter(|it| part == Part::Puzzles && it.kind() == kind);
        let gaps = |entry: &Entry| entry.sudoku.cells().matches('.').count();
        Needs {
            across: kind.geometry().side(),
            code: to_solve().any(|entry| self.address(entry).is_some()),
            tiles: to_solve().filter(|_| pictures).map(gaps).max().unwrap_or(0),
            large_print,
            long_labels: false,
        }
    }

    fn style(&self, kind: Kind) -> Style {
        self.options.style.of_kind(kind)
    }

    /// Where its QR code leads, if it has one.
    fn address(&self, entry: &Entry) -> Option<String> {
        entry.address(self.options.site.as_deref()?, self.style(entry.kind()).pictures)
    }

    /// Draws the header of a page of `run`, and gives the heights left for its grids, and its footer.
    fn frame(
        &self,
        page: &mut Page,
        part: Part,
        run: Range<usize>,
        number: String,
    ) -> (Range<Length>, Footer) {
        let top = self.header(&mut page.marks, part, run.start);
        let footer = if self.options.style.large_print { Footer::large } else { Footer::new };
        let footer = footer(page.height, &self.note(part, &self.entries[run]), number);
        (top..footer.top, footer)
    }

    /// Draws all that stands above the grids of a page that starts at `first`, and gives where it ends.
    fn header(&self, marks: &mut Vec<Mark>, part: Part, first: usize) -> Length {
        let Self { options, wording, .. } = self;
        let mut header = Header::new(marks, options.style.large_print);
        if part == Part::Keys {
            header.title(options.logo.as_ref(), self.keys_title(), String::new());
            return header.bottom();
        }
        header.title(
            options.logo.as_ref(),
            options.title.as_str().into(),
            self.pupil_label(first).unwrap_or_default(),
        );
        if options.name_and_date {
            header.name_and_date(wording.get("sheet.name"), wording.get("sheet.date"));
        }
        if options.rules_box {
            let rules = &self.entries[first].sudoku.widened().rules;
            let style = self.style(rules.kind());
            header.add(|marks, top| rules_box::draw(marks, top, rules, style, wording));
        }
        header.bottom()
    }

    /// What the foot of a page of `entries` says.
    fn note(&self, part: Part, entries: &[Entry]) -> String {
        let (wording, rules) = (&self.wording, &entries[0].sudoku.widened().rules);
        let style = self.style(rules.kind());
        let rule = || match &one_of_each_kind(entries)[..] {
            [_] => wording.rule(rules.kind(), style),
            mixed => {
                let named = |entry: &&Entry| {
                    let kind = entry.kind_in_words(wording).map(|kind| kind + ": ");
                    kind.unwrap_or_default() + &wording.rule(entry.kind(), style)
                };
                Vec::from_iter(mixed.iter().map(named)).join(" ")
            }
        };
        let has_givens = entries.iter().any(|entry| entry.sudoku.given_count() > 0);
        match part {
            Part::Puzzles if self.options.rules_box => String::new(),
            // Nothing else says what the tiles are for.
            Part::Puzzles if style.pictures => [rule(), wording.tip(rules, style)].join(" "),
            Part::Puzzles => rule(),
            Part::Keys if style.pictures => wording.get("sheet.key_note_pictures"),
            Part::Keys if has_givens => wording.get("sheet.key_note"),
            Part::Keys => String::new(),
        }
    }

    /// The heading of the pages of keys.
    pub fn keys_title(&self) -> String {
        match self.options.title.as_str() {
            "" => self.wording.get("sheet.answers"),
            title => self.wording.fill("sheet.answers_to", &[("title", &isolated(title))]),
        }
    }

    /// How many puzzles each pupil gets.
    fn share(&self) -> usize {
        self.entries.len().div_ceil(self.options.pupils.max(1)).max(1)
    }

    /// Whose the puzzle at `place` is, if pupils get different sheets.
    fn pupil_label(&self, place: usize) -> Option<String> {
        (self.options.pupils > 1).then(|| {
            let number = (place / self.share() + 1).to_string();
            self.wording.fill("sheet.pupil", &[("number", &number)])
        })
    }

    fn page_number(&self, page: usize, pages: usize) -> String {
        if !self.options.page_numbers {
            return String::new();
        }
        let (page, pages) = (page.to_string(), pages.to_string());
        self.wording.fill("sheet.page", &[("page", &page), ("pages", &pages)])
    }
}

fn one_of_each_kind(entries: &[Entry]) -> Vec<&Entry> {
    Kind::ALL.iter().filter_map(|&kind| entries.iter().find(|entry| entry.kind() == kind)).collect()
}

/// Cuts `whole` into runs of `length`. The last may be shorter.
pub fn runs(whole: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    whole.clone().step_by(length).map(move |start| start..whole.end.min(start + length))
}

/// Phrases on one line, with a dot between each two.
pub fn joined(phrases: impl Iterator<Item = String>) -> String {
    phrases.collect::<Vec<_>>().join(" · ")
}
