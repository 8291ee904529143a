//! How many grids of a kind a page can hold, with cells that are large enough for their use.
//!
//! It goes by the shortest paper, so that a preview and its PDFs have the same pages.

use super::leaves::Leaf;
use super::{Part, Worksheet};
use crate::sheet::slots::are_roomy;
use crate::sheet::{Options, Page, Paper, Parts, PerPage, Text};
use sudoku_press_generator::Kind;

/// The layouts of one kind. One is missing if even a single grid has too little room.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    kind: Kind,
    puzzles: Option<PerPage>,
    keys: Option<PerPage>,
    /// Whether the box of rules takes a page of its own, to leave room for large print.
    has_rules_apart: bool,
}

impl Worksheet {
    /// How many grids its emptiest layout holds, if the cells would be too small in the one asked for.
    pub fn reduced_to(&self) -> Option<usize> {
        let Options { parts, style, per_page, .. } = self.options;
        let counts = self.fits.iter().map(|fit| self.layout(Part::Puzzles, fit.kind).get());
        let least = counts.min().filter(|&count| count < per_page.get());
        least.filter(|_| parts != Parts::Keys || style.large_print)
    }

    /// A kind that no page can hold in large print, under the title and the captions that it has.
    pub fn too_fine(&self) -> Option<Kind> {
        let Options { parts, style, .. } = self.options;
        let lacks_room = |fit: &&Fit| {
            (fit.puzzles.is_none() && parts != Parts::Keys)
                || (fit.keys.is_none() && parts != Parts::Puzzles)
        };
        self.fits.iter().find(lacks_room).filter(|_| style.large_print).map(|fit| fit.kind)
    }

    pub(super) fn layout(&self, part: Part, kind: Kind) -> PerPage {
        let layout = match (self.fit(kind), part) {
            (Some(fit), Part::Puzzles) => fit.puzzles,
            (Some(fit), Part::Keys) => fit.keys,
            (None, _) => None,
        };
        layout.unwrap_or(PerPage::One)
    }

    pub(super) fn has_rules_apart(&self, kind: Kind) -> bool {
        self.fit(kind).is_some_and(|fit| fit.has_rules_apart)
    }

    fn fit(&self, kind: Kind) -> Option<&Fit> {
        self.fits.iter().find(|fit| fit.kind == kind)
    }

    /// The fullest layouts, up to those asked for.
    pub(super) fn find_fit(&self, kind: Kind) -> Fit {
        let Options { per_page, keys_per_page, rules_box, style, ref class, .. } = self.options;
        let samples = self.samples(kind);
        let fullest = |part, most: PerPage, has_box| {
            // Every puzzle's page is laid out so, and it has no emptier layout to fall back on.
            if most == PerPage::One && !style.large_print {
                return Some(most);
            }
            let needs = self.needs(part, kind, &self.entries);
            let holds = |layout, place: usize| {
                let leaf = Leaf { part, run: place..place + 1, has_box, number: (0, 0) };
                let mut page = Page { height: Paper::Either.printed_height(), marks: Vec::new() };
                let widest = self.numbered(self.entries.len(), self.entries.len());
                let (space, _) = self.frame(&mut page, &leaf, widest);
                let needs = match style.large_print {
                    true => self.captioned_slots(&leaf, layout, space.clone(), needs).1,
                    false => needs,
                };
                are_roomy(layout, space, needs)
            };
            let mut layouts = PerPage::ALL.into_iter().filter(|it| it.get() <= most.get());
            layouts.rfind(|&layout| samples.iter().all(|&place| holds(layout, place)))
        };
        let as_asked = fullest(Part::Puzzles, per_page, rules_box);
        let has_rules_apart = as_asked.is_none() && rules_box && style.large_print;
        let puzzles =
            if has_rules_apart { fullest(Part::Puzzles, per_page, false) } else { as_asked };
        // Whoever needs large puzzles needs keys as large, but a class's keys are for its teacher.
        let keys = match (style.large_print, class.is_empty()) {
            (true, true) => fullest(Part::Keys, puzzles.unwrap_or(PerPage::One), false),
            _ => fullest(Part::Keys, keys_per_page, false),
        };
        Fit { kind, puzzles, keys, has_rules_apart }
    }

    /// The places of the entries that stand for all of `kind`: one for each list of rules. Large
    /// print cannot shrink a long caption, so there it also takes one for each width of caption.
    fn samples(&self, kind: Kind) -> Vec<usize> {
        let places = (0..self.entries.len()).filter(|&place| self.entries[place].kind() == kind);
        let mut seen = Vec::new();
        let is_new = |&place: &usize| {
            let widths = self.options.style.large_print.then(|| {
                let (label, details) = self.caption(Part::Keys, place);
                [label, details].map(|words| Text::new(words, 0, 0, 100).bold().width())
            });
            let sample = (widths, self.entries[place].additions());
            let is_new = !seen.contains(&sample);
            seen.extend(is_new.then_some(sample));
            is_new
        };
        places.filter(is_new).collect()
    }
}
