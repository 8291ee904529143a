//! A puzzle as a sheet needs it, and what is printed to identify it.

use super::{Date, Title, Wording, isolated};
use sudoku_press_generator::{
    AnySudoku, Grid, Kind, Name, Numbered, Rating, Series, Symmetry, Wide, at_its_width,
};

/// One puzzle to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What it is called.
    pub identity: Identity,
    /// The grid to solve, and its rules.
    pub sudoku: AnySudoku,
    /// Its key.
    pub solution: Grid<Wide>,
    /// The rating to print. A numbered puzzle has one only if it is a fallback.
    pub rating: Option<Rating>,
    /// The day whose puzzle it is.
    pub date: Option<Date>,
}

/// How a printed puzzle is found again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    /// By its permanent name.
    Numbered(Name),
    /// It has no number.
    Own {
        /// Where it came from. It may be empty.
        label: Title,
        /// The address of its page from the site's root, if it has one.
        page: Option<String>,
    },
}

impl Identity {
    /// That of the puzzle at `number` in a list, counting from 1, which may have a name of its own.
    pub fn listed(
        number: usize,
        name: Option<&str>,
        page: Option<String>,
        wording: &Wording,
    ) -> Self {
        // A file that only counts its puzzles has not named them.
        let name = name.filter(|name| name.parse() != Ok(number));
        let key = if name.is_some() { "sheet.listed_named" } else { "sheet.listed" };
        let values = [("number", &*number.to_string()), ("name", &isolated(name.unwrap_or("")))];
        Self::Own { label: Title::shortened(&wording.fill(key, &values)), page }
    }
}

impl From<Numbered> for Entry {
    fn from(Numbered { name, sudoku, solution, is_fallback, .. }: Numbered) -> Self {
        let rating = is_fallback.then(|| sudoku.rate().rating);
        Self { identity: Identity::Numbered(name), sudoku, solution, rating, date: None }
    }
}

impl Entry {
    /// The kind of puzzle.
    pub fn kind(&self) -> Kind {
        self.sudoku.kind()
    }

    /// The keys of the rules that its kind's name does not tell: only a mixed puzzle has any.
    pub(crate) fn additions(&self) -> Vec<&'static str> {
        match self.kind() {
            Kind::Mixed => at_its_width!(&self.sudoku, |it| it.rules.additions()),
            _ => Vec::new(),
        }
    }

    /// Its permanent name, if it has one.
    pub fn name(&self) -> Option<Name> {
        match self.identity {
            Identity::Numbered(name) => Some(name),
            Identity::Own { .. } => None,
        }
    }

    /// The name in words, such as `Hard 004217` or `Killer Hard 000017`.
    pub fn label(&self, wording: &Wording) -> String {
        match &self.identity {
            Identity::Numbered(name) => {
                let kind = self.kind_in_words(wording);
                let key = if kind.is_some() { "sheet.puzzle_kind" } else { "sheet.puzzle" };
                let (kind, number) = (kind.unwrap_or_default(), name.full_number());
                let level = wording.named("levels", name.level().name());
                wording.fill(key, &[("kind", &kind), ("level", &level), ("number", &number)])
            }
            Identity::Own { label, .. } if label.as_str().is_empty() => {
                wording.get("sheet.own_puzzle")
            }
            Identity::Own { label, .. } => label.as_str().into(),
        }
    }

    /// What there is to know that the label does not give: symmetry or kind, and a rating.
    pub(crate) fn details(&self, wording: &Wording) -> Vec<String> {
        let (first, rated) = match self.identity {
            Identity::Numbered(name) => (symmetry_in_words(name, wording), "sheet.fallback"),
            Identity::Own { .. } => (self.kind_in_words(wording), "sheet.rated"),
        };
        let rating = self.rating.map(|rating| wording.named("ratings", rating.name()));
        let rating = rating.map(|rating| wording.fill(rated, &[("rating", &rating)]));
        first.into_iter().chain(rating).collect()
    }

    /// Where to play it. The generator page opens any number, so the address
    /// still works after the owner changes which pages are prebuilt.
    /// With `pictures`, the page opens in them too.
    pub(crate) fn address(&self, site: &str, pictures: bool) -> Option<String> {
        let (page, puzzle) = match &self.identity {
            Identity::Numbered(name) => ("generator.html", format!("#{name}")),
            // Zeros, since a trailing dot is often dropped when an address is made a link.
            Identity::Own { .. } if self.kind() == Kind::Classic => {
                ("custom.html", format!("#{}", self.sudoku.cells().replace('.', "0")))
            }
            Identity::Own { page: Some(page), .. } => (page.as_str(), String::new()),
            // A layout, or a large grid, would make a code too dense to scan.
            Identity::Own { .. } if self.kind().layout().is_some() || self.kind().is_wide() => {
                return None;
            }
            Identity::Own { .. } => {
                let cells = self.sudoku.cells().replace('.', "0");
                ("custom.html", format!("#{cells}:{}", self.kind()))
            }
        };
        let query = if pictures { "?pictures" } else { "" };
        Some([site.trim_end_matches('/'), "/", page, query, &puzzle].concat())
    }

    /// Kind and level in words, such as `Killer · Hard`. A puzzle with a rating gives that.
    pub(crate) fn level_in_words(&self, wording: &Wording) -> String {
        let rated = self.rating.map(|rating| wording.named("ratings", rating.name()));
        let level = rated.or_else(|| Some(wording.named("levels", self.name()?.level().name())));
        Vec::from_iter(self.kind_in_words(wording).into_iter().chain(level)).join(" · ")
    }

    /// Classic goes without saying.
    pub(crate) fn kind_in_words(&self, wording: &Wording) -> Option<String> {
        (self.kind() != Kind::Classic).then(|| wording.named("kinds", self.kind().name()))
    }
}

/// It is printed only where it tells two puzzles of one number apart.
fn symmetry_in_words(name: Name, wording: &Wording) -> Option<String> {
    Series::new(name.kind(), name.level(), Symmetry::Asymmetric).ok()?;
    Some(wording.get(match name.symmetry() {
        Symmetry::Symmetric => "symmetries.symmetric",
        Symmetry::Asymmetric => "symmetries.asymmetric",
    }))
}
