//! A kind at one of its levels: what a player picks, and what the catalog lists.

use crate::load::words::Strings;
use anyhow::Result;
use std::fmt::{self, Display};
use sudoku_press_generator::{Edition, Kind, Level, Name, Series, Symmetry};

/// How many puzzles a page of a track's list holds.
pub const PER_PAGE: usize = 100;

/// Written `hard` or `killer-hard`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Track(Series);

impl Track {
    /// Every one, by kind and then level.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Series::all().filter(|series| series.symmetry() == Symmetry::Symmetric).map(Self)
    }

    /// The track that a puzzle is on.
    pub fn of(name: Name) -> Self {
        Self(Self(name.series()).series(Symmetry::Symmetric).in_edition(Edition::COMMON))
    }

    pub fn kind(self) -> Kind {
        self.0.kind()
    }

    pub fn level(self) -> Level {
        self.0.level()
    }

    /// Its common puzzles with this symmetry, or the symmetric ones in a kind that has no others.
    pub fn series(self, symmetry: Symmetry) -> Series {
        Series::new(self.kind(), self.level(), symmetry).unwrap_or(self.0)
    }

    /// The string at `key`, with `{level}` and `values` filled. Outside Classic it is the one
    /// at `key_kind`, which also has `{kind}`, so that each language can order its own words.
    pub fn phrase(
        self,
        strings: &Strings,
        key: &str,
        values: &[(&str, &dyn Display)],
    ) -> Result<String> {
        let kind = strings.named("kinds", self.kind().name())?;
        let level = strings.named("levels", self.level().name())?;
        let names: [(&str, &dyn Display); 2] = [("kind", &kind), ("level", &level)];
        let suffix = if self.kind() == Kind::Classic { "" } else { "_kind" };
        strings.fill(&[key, suffix].concat(), &[&names, values].concat())
    }

    /// What its puzzle with this number and symmetry is called.
    pub fn label(self, strings: &Strings, symmetry: Symmetry, number: &str) -> Result<String> {
        let is_plain = symmetry == Symmetry::Symmetric;
        let key = if is_plain { "puzzle.label" } else { "puzzle.label_asymmetric" };
        self.phrase(strings, key, &[("number", &number)])
    }

    /// One line on what its puzzles ask of the solver.
    pub fn asks(self, strings: &Strings) -> Result<&str> {
        let table = if self.kind() == Kind::Classic { "level_asks" } else { "kind_asks" };
        strings.named(table, &self.to_string())
    }

    /// The address that opens on its game.
    pub fn play_link(self) -> String {
        match self.kind() {
            Kind::Classic => format!("play/{self}.html"),
            kind => format!("play/{kind}.html#{}", self.level()),
        }
    }

    /// The page of its list in the catalog, from 0.
    pub fn list_path(self, page: usize) -> String {
        match page {
            0 => format!("catalog/{self}.html"),
            _ => format!("catalog/{self}-{}.html", page + 1),
        }
    }
}

impl Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
