//! The flags that `build`, `check` and `serve` share.

use super::{
    BaseUrl, CatalogSize, MenuChoice, NumberRange, Offer, SETTINGS_FILE, Settings, SettingsFile,
    language,
};
use crate::load::input::{Text, read_text};
use anyhow::{Result, bail};
use jiff::ZonedDateTime;
use jiff::civil::Date;
use std::path::{Path, PathBuf};
use sudoku_press_generator::ATTEMPT_LIMIT;

#[derive(Clone, Default, clap::Args)]
pub struct SiteFlags {
    /// The settings file; content/, templates/ and static/ are found beside it
    /// [default: sudoku-press.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// Which numbers get a page at each level, besides the catalog [default: 1-200]
    #[arg(long, value_name = "A-B", allow_hyphen_values = true)]
    numbers: Option<NumberRange>,

    /// How many puzzles of each level the catalog lists [default: 50]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    catalog: Option<CatalogSize>,

    /// Where the site will be published, such as https://example.org/sudoku/
    #[arg(long, value_name = "URL")]
    base_url: Option<BaseUrl>,

    /// What day it is, for pages with a date [default: this computer's date]
    #[arg(long, value_name = "DATE", value_parser = day)]
    today: Option<Date>,

    /// Cuts the puzzle search short, so that tests can see its fallback
    #[arg(long, value_name = "N", hide = true)]
    attempt_limit: Option<u32>,
}

impl SiteFlags {
    /// For a command that takes only these two.
    pub fn only(config: Option<PathBuf>, base_url: Option<BaseUrl>) -> Self {
        Self { config, base_url, ..Self::default() }
    }

    /// The settings file, which need not exist unless it was named.
    pub fn file(&self) -> &Path {
        self.config.as_deref().unwrap_or(Path::new(SETTINGS_FILE))
    }

    pub fn project(&self) -> &Path {
        self.file().parent().unwrap_or(Path::new(""))
    }

    /// Reads the settings file and lays these flags over it.
    pub fn settings(&self) -> Result<Settings> {
        if self.config.as_deref().is_some_and(Path::is_dir) {
            let (folder, file) = (self.file().display(), self.file().join(SETTINGS_FILE));
            bail!("{folder} is a folder; name its settings file: --config {}", file.display());
        }
        let exists = self.config.is_some() || self.file().symlink_metadata().is_ok();
        let text = if exists { read_text(self.file())? } else { Text::default() };
        let file: Settings = text.toml(0..text.content.len())?;
        let placed = |(at, message)| text.error(at, message);
        let offer = Offer::read(&file.kinds, &file.levels, &file.prebuilt).map_err(placed)?;
        file.worksheets.check(&offer).map_err(placed)?;
        let languages =
            language::read(&file.one_language, &file.several_languages).map_err(placed)?;
        let choices = |list: &Vec<_>| list.iter().map(|it| MenuChoice::read(it, &text)).collect();
        let table: toml::Table = text.toml(0..text.content.len())?;
        let is_blank = table.values().all(|it| it.as_table().is_some_and(toml::Table::is_empty));
        let state = if is_blank { SettingsFile::Blank } else { SettingsFile::Used };
        Ok(Settings {
            week: file.daily.week(&offer).map_err(placed)?,
            offer,
            menu: file.listed_menu.as_ref().map(choices),
            language: languages[0].clone(),
            languages,
            file: if exists { state } else { SettingsFile::Missing },
            project: self.project().to_owned(),
            out: self.project().join(&file.out),
            numbers: self.numbers.unwrap_or(file.numbers),
            catalog: self.catalog.unwrap_or(file.catalog),
            base_url: (self.base_url.clone().or(file.base_url))
                .map(|base| base.with_clean_urls(file.clean_urls)),
            today: self.today.unwrap_or_else(|| ZonedDateTime::now().date()),
            attempt_limit: self.attempt_limit.unwrap_or(ATTEMPT_LIMIT),
            ..file
        })
    }
}

fn day(text: &str) -> Result<Date, &'static str> {
    text.trim().parse().map_err(|_| "a date is a real day, written like 2027-01-31")
}
