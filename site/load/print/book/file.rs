//! A book file as it is written, with the place of each setting.

use super::values::{BookEdition, GridCount, Levels, Parsed, Prose, TrimSize};
use crate::load::content::languages::Translation;
use crate::load::input::Text;
use crate::load::print::ordering::Order;
use crate::load::print::{Printer, book_wording, site_for_codes};
use crate::load::settings::{BaseUrl, DateRange, Language, NumberRange, Settings, SiteFlags};
use anyhow::{Error, Result};
use serde::de::{SeqAccess, Visitor, value::SeqAccessDeserializer};
use serde::{Deserialize, Deserializer};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use sudoku_press_generator::Kind;
use sudoku_press_paper::book::Crowding;
use sudoku_press_paper::{Title, Wording};
use toml::Spanned;

/// A setting that may be left out.
pub type Setting<T> = Option<Spanned<T>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BookTable {
    pub title: Setting<Parsed<Title>>,
    pub subtitle: Setting<Parsed<Title>>,
    pub author: Setting<Parsed<Title>>,
    pub copyright: Setting<Parsed<Prose>>,
    pub introduction: Setting<Parsed<Prose>>,
    language: Setting<Language>,
    edition: Option<BookEdition>,
    pub trim: TrimSize,
    per_page: Setting<GridCount>,
    pub answers_per_page: Setting<GridCount>,
    pub puzzle_names: Option<bool>,
    qr_codes: Setting<bool>,
    base_url: Setting<BaseUrl>,
    fonts: Setting<Vec<PathBuf>>,
    #[serde(rename = "section", deserialize_with = "sections")]
    pub sections: Vec<Spanned<SectionTable>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SectionTable {
    pub title: Setting<Parsed<Title>>,
    pub text: Setting<Parsed<Prose>>,
    pub kind: Setting<Parsed<Kind>>,
    pub level: Setting<Levels>,
    pub numbers: Setting<NumberRange>,
    pub dates: Setting<DateRange>,
    pub order: Setting<Order>,
    pub asymmetric: Setting<bool>,
    pub file: Setting<PathBuf>,
    per_page: Setting<GridCount>,
}

pub struct BookFile {
    text: Text,
    /// What the paths in it start from.
    pub folder: PathBuf,
    pub table: BookTable,
}

impl BookFile {
    pub fn read(path: &Path) -> Result<Self> {
        let text = Text::read(path)?;
        let table = text.toml(0..text.content.len())?;
        Ok(Self { text, folder: path.parent().unwrap_or(Path::new("")).into(), table })
    }

    /// A message that begins with the file, and the line and column of `setting`.
    pub fn fault<T>(&self, setting: &Spanned<T>, message: impl Display) -> Error {
        self.text.error(setting.span().start, message)
    }

    /// The same for a setting that may be missing, and then at the top of the file.
    pub fn fault_near<T>(&self, setting: Option<&Spanned<T>>, message: impl Display) -> Error {
        self.text.error(setting.map_or(0, |it| it.span().start), message)
    }

    /// The settings of the site at `config`, under what the book says for itself.
    pub fn settings(&self, config: Option<PathBuf>) -> Result<Settings> {
        let BookTable { base_url, edition, language, qr_codes, .. } = &self.table;
        let mut site = SiteFlags::only(config, value(base_url).cloned()).settings()?;
        site.edition = edition.as_ref().map_or(site.edition, |edition| edition.0);
        site.worksheets.qr_codes = value(qr_codes).copied().unwrap_or(site.worksheets.qr_codes);
        let Some(language) = value(language) else { return Ok(site) };
        let same = site.languages.iter().find(|it| *it == language);
        if let Some(known) = same.or_else(|| site.languages.iter().find(|it| it.is_like(language)))
        {
            return Ok(site.in_language(known));
        }
        // The site has no pages in it, so the codes lead to those of its first language.
        site.language = language.clone();
        Ok(site)
    }

    pub fn wording(&self, settings: &Settings) -> Result<Wording> {
        let translation =
            Translation::load(settings).map_err(|it| self.blame(&self.table.language, it));
        Ok(book_wording(&translation?.strings()?))
    }

    pub fn printer(&self, settings: &Settings) -> Result<Printer> {
        let fonts = value(&self.table.fonts).into_iter().flatten();
        let fonts = Vec::from_iter(fonts.map(|font| self.folder.join(font)));
        Printer::new(settings, &fonts).map_err(|error| self.blame(&self.table.fonts, error))
    }

    /// Where QR codes lead, if the book has them.
    pub fn site(&self, settings: &Settings) -> Result<Option<String>> {
        let site = site_for_codes(settings).map_err(|it| self.blame(&self.table.base_url, it))?;
        match &self.table.qr_codes {
            Some(wish) if *wish.get_ref() && site.is_none() => Err(self.fault(
                wish,
                "QR codes need the address of your site; add base_url = \"https://…\"",
            )),
            _ => Ok(site),
        }
    }

    pub fn per_page(&self, section: &SectionTable) -> usize {
        self.per_page_setting(section).map_or(1, |count| count.get_ref().0)
    }

    /// A warning, at the setting that asked for too many.
    pub fn crowded(&self, Crowding { section, kind, fitted }: Crowding) -> String {
        let (setting, grids) = match section.map(|place| self.table.sections[place].get_ref()) {
            Some(section) => (self.per_page_setting(section), "puzzles"),
            None => (self.table.answers_per_page.as_ref(), "answers"),
        };
        let message = format!(
            "so many {kind} {grids} would be too small at this trim; they are {fitted} to a page"
        );
        self.fault_near(setting, message).to_string()
    }

    fn per_page_setting<'a>(&'a self, section: &'a SectionTable) -> Option<&'a Spanned<GridCount>> {
        section.per_page.as_ref().or(self.table.per_page.as_ref())
    }

    /// Places `error` at `setting`, if the book has it. Otherwise it is the site's.
    fn blame<T>(&self, setting: &Setting<T>, error: Error) -> Error {
        match setting {
            Some(setting) => self.fault(setting, format!("{error:#}")),
            None => error,
        }
    }
}

pub fn value<T>(setting: &Setting<T>) -> Option<&T> {
    setting.as_ref().map(Spanned::get_ref)
}

/// A list of tables, with advice of its own for `[section]`.
fn sections<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Spanned<SectionTable>>, D::Error> {
    struct Sections;

    impl<'de> Visitor<'de> for Sections {
        type Value = Vec<Spanned<SectionTable>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("tables [[section]]")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, tables: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(tables))
        }
    }

    from.deserialize_seq(Sections)
}
