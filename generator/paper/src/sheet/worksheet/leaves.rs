//! Which puzzles each page holds, and the order of the pages.

use super::{Part, Worksheet, runs};
use crate::sheet::{Entry, Options, Parts};
use std::ops::Range;

/// What one page holds.
#[derive(Clone, Debug)]
pub struct Leaf {
    pub part: Part,
    /// The places of its entries. On a page of rules it is empty, and starts where the next does.
    pub run: Range<usize>,
    /// Whether it has the box of rules.
    pub has_box: bool,
    /// Its number from 1 among its pupil's pages, or among the keys, and how many those are.
    pub number: (usize, usize),
}

/// The places of each pupil's puzzles, among `total`.
pub fn shares(total: usize, options: &Options) -> Vec<Range<usize>> {
    if options.class.is_empty() {
        return runs(0..total, total.div_ceil(options.pupils.max(1)).max(1)).collect();
    }
    let mut end = 0;
    let next = |length: usize| {
        let start = end;
        end = total.min(start + length);
        start..end
    };
    options.class.iter().map(|share| share.puzzles).map(next).collect()
}

impl Worksheet {
    pub(super) fn divide(&self) -> Vec<Leaf> {
        let Options { parts, in_piles, .. } = self.options;
        let shares = self.shares.iter().filter(|_| parts != Parts::Keys);
        let of_pupils = Vec::from_iter(shares.map(|it| self.leaves_of(Part::Puzzles, it.clone())));
        let mut leaves = if in_piles {
            let piles = of_pupils.iter().map(Vec::len).max().unwrap_or(0);
            let pile = |place: usize| of_pupils.iter().filter_map(move |pages| pages.get(place));
            (0..piles).flat_map(pile).cloned().collect()
        } else {
            of_pupils.concat()
        };
        if parts != Parts::Puzzles {
            leaves.extend(self.leaves_of(Part::Keys, 0..self.entries.len()));
        }
        leaves
    }

    fn leaves_of(&self, part: Part, places: Range<usize>) -> Vec<Leaf> {
        let (mut leaves, mut start) = (Vec::new(), places.start);
        let leaf = |run, has_box| Leaf { part, run, has_box, number: (0, 0) };
        for alike in self.entries[places].chunk_by(|a, b| self.can_share_a_page(part, a, b)) {
            let kind = alike[0].kind();
            let has_rules = part == Part::Puzzles && self.options.rules_box;
            let is_apart = has_rules && self.has_rules_apart(kind);
            leaves.extend(is_apart.then(|| leaf(start..start, true)));
            let pages = runs(start..start + alike.len(), self.layout(part, kind).get());
            leaves.extend(pages.map(|run| leaf(run, has_rules && !is_apart)));
            start += alike.len();
        }
        let count = leaves.len();
        leaves.into_iter().zip(1..).map(|(it, page)| Leaf { number: (page, count), ..it }).collect()
    }

    /// A page holds one kind, or one mix of rules, so that its rule is true of every grid on it. A calendar's kind changes
    /// from day to day, so there two kinds share a page, whose foot has room for both rules. A
    /// class's keys need no rule, and follow its list whatever their kinds.
    fn can_share_a_page(&self, part: Part, a: &Entry, b: &Entry) -> bool {
        let Options { style, rules_box, ref class, .. } = self.options;
        if a.kind() == b.kind() {
            return part == Part::Keys || a.additions() == b.additions();
        }
        let is_calendar = a.date.is_some()
            && !style.large_print
            && a.kind().geometry() == b.kind().geometry()
            && (part == Part::Keys || (!rules_box && self.fits.len() <= 2));
        self.layout(part, a.kind()) == self.layout(part, b.kind())
            && (is_calendar || (part == Part::Keys && !class.is_empty()))
    }
}
