//! Settings that are checked as they are read, so that an error can point at them.

use super::NumberRange;
use serde::{Deserialize, Deserializer, de};
use std::path::PathBuf;
use std::str::FromStr;
use sudoku_press_generator::{Edition, Number, Symmetry};

/// A blank title would leave the link to the home page with nothing to press.
pub fn title<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let title = String::deserialize(deserializer)?;
    if title.trim().is_empty() {
        return Err(de::Error::custom("a title needs at least one character"));
    }
    Ok(Some(title))
}

pub fn edition<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Edition, D::Error> {
    String::deserialize(deserializer).unwrap_or_default().parse().map_err(de::Error::custom)
}

pub fn on() -> bool {
    true
}

pub fn default_folder() -> PathBuf {
    "dist".into()
}

/// No shell reads the settings file, so `~/site` would make a folder named `~`.
pub fn folder<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
    let folder = PathBuf::from(String::deserialize(deserializer)?);
    if folder.starts_with("~") {
        return Err(de::Error::custom("`~` is not your home folder here; write its full path"));
    }
    Ok(folder)
}

/// How many puzzles of each level the catalog lists.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "i64")]
pub struct CatalogSize(Number);

impl CatalogSize {
    /// Browsers load the catalog whole. Pages past this size are what `numbers` is for.
    const MOST: u32 = 10_000;
    const FORM: &str = "the catalog holds from 1 to 10000 puzzles a level";
    /// One page of a list. So a large catalog costs the build nothing in tracks without pages.
    pub const MOST_WITHOUT_PAGES: Self = Self(Number::new(100).unwrap());

    pub fn get(self) -> u32 {
        self.0.get()
    }

    pub fn numbers(self) -> NumberRange {
        NumberRange { first: Number::MIN, last: self.0 }
    }
}

impl Default for CatalogSize {
    fn default() -> Self {
        Self(const { Number::new(50).unwrap() })
    }
}

impl TryFrom<i64> for CatalogSize {
    type Error = &'static str;

    fn try_from(size: i64) -> Result<Self, Self::Error> {
        let size = u32::try_from(size).ok().filter(|&size| size <= Self::MOST);
        size.and_then(Number::new).map(Self).ok_or(Self::FORM)
    }
}

impl FromStr for CatalogSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<i64>().map_err(|_| Self::FORM)?.try_into()
    }
}

/// Which layouts of givens get pages.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Symmetries {
    #[default]
    Symmetric,
    Asymmetric,
    Both,
}

impl Symmetries {
    pub fn all(self) -> &'static [Symmetry] {
        match self {
            Self::Symmetric => &[Symmetry::Symmetric],
            Self::Asymmetric => &[Symmetry::Asymmetric],
            Self::Both => &Symmetry::ALL,
        }
    }

    /// The layout of the catalog's puzzles.
    pub fn of_catalog(self) -> Symmetry {
        self.all()[0]
    }
}

/// The name of a symmetry in settings, templates and scripts.
pub fn symmetry_name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Symmetric => "symmetric",
        Symmetry::Asymmetric => "asymmetric",
    }
}
