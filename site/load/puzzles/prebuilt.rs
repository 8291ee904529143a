//! Which numbered puzzles have a page of their own.

use crate::load::settings::{NumberRange, Settings};
use sudoku_press_generator::{Kind, Name, Number, Series};

/// The catalog's numbers and the `numbers` setting, in each prebuilt track and symmetry.
/// There can be millions, so they are never held as a list.
#[derive(Clone, Copy)]
pub struct Prebuilt<'a>(pub &'a Settings);

/// Where the puzzle's page is, if it has one.
pub fn page_path(name: Name) -> String {
    let (level, number, suffix) = (name.level(), name.number(), name.symmetry().suffix());
    match name.kind() {
        Kind::Classic => format!("puzzles/{level}/{number}{suffix}.html"),
        kind => format!("puzzles/{kind}/{level}/{number}{suffix}.html"),
    }
}

impl<'a> Prebuilt<'a> {
    pub fn names(self) -> impl Iterator<Item = Name> + 'a {
        self.series().flat_map(move |series| {
            self.ranges().flat_map(NumberRange::iter).map(move |number| series.name(number))
        })
    }

    pub fn count(self) -> usize {
        let numbers: u32 =
            self.ranges().map(|range| range.last.get() - range.first.get() + 1).sum();
        numbers as usize * self.series().count()
    }

    pub fn contains(self, name: Name) -> bool {
        self.series().any(|series| series == name.series())
            && self.ranges().any(|range| (range.first..=range.last).contains(&name.number()))
    }

    /// The puzzle whose page is at `path`.
    pub fn at(self, path: &str) -> Option<Name> {
        let name = path.strip_prefix("puzzles/")?.strip_suffix(".html")?.replace('/', "-");
        (name + &self.0.edition.suffix())
            .parse()
            .ok()
            .filter(|&name| self.contains(name) && page_path(name) == path)
    }

    /// Where to play any puzzle: on its own page, or else in the generator.
    pub fn link(self, name: Name) -> String {
        if self.contains(name) { page_path(name) } else { format!("generator.html#{name}") }
    }

    pub fn previous(self, name: Name) -> Option<Name> {
        let below = Number::new(name.number().get() - 1)?;
        let range = self.ranges().filter(|range| range.first <= below).last()?;
        Some(name.series().name(below.min(range.last)))
    }

    pub fn next(self, name: Name) -> Option<Name> {
        let above = Number::new(name.number().get() + 1)?;
        let range = self.ranges().find(|range| range.last >= above)?;
        Some(name.series().name(above.max(range.first)))
    }

    fn series(self) -> impl Iterator<Item = Series> + 'a {
        self.0.offer.prebuilt().iter().flat_map(move |&track| {
            let mut all =
                Vec::from_iter(self.0.symmetry.all().iter().map(|&it| self.0.series(track, it)));
            all.dedup();
            all
        })
    }

    /// The catalog, then what `numbers` adds to it.
    fn ranges(self) -> impl Iterator<Item = NumberRange> {
        let (catalog, numbers) = (self.0.catalog.numbers(), self.0.numbers);
        let beyond = Number::new(catalog.last.get() + 1).filter(|&next| next <= numbers.last);
        let rest = beyond.map(|next| NumberRange { first: next.max(numbers.first), ..numbers });
        std::iter::once(catalog).chain(rest)
    }
}
