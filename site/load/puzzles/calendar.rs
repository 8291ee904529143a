//! The site's daily puzzles, by date: the same that `daily.html` opens on.

use crate::load::settings::{SETTINGS_FILE, Settings, SettingsFile};
use jiff::civil::Date;
use sudoku_press_generator::{Kind, Level, Name, Symmetry};
use sudoku_press_input::Week;

/// A site's week, under what one call asks for.
pub struct Calendar<'a> {
    pub settings: &'a Settings,
    pub kind: Option<Kind>,
    /// Each day has one puzzle of each. With none, it has the week's.
    pub levels: &'a [Level],
}

impl Calendar<'_> {
    /// The puzzles of `days`, each with its day.
    pub fn names(&self, days: impl Iterator<Item = Date>) -> Result<Vec<(Date, Name)>, String> {
        note_missing_settings(self.settings);
        week(self.settings).names(days, self.settings.edition, self.kind, self.levels)
    }
}

/// A site that sets no week has its first button's puzzle every day.
pub fn week(settings: &Settings) -> Week {
    let first = settings.offer.buttons()[0];
    let days = settings.week.unwrap_or([first; 7]).map(|track| track.series(Symmetry::Symmetric));
    Week { days, kind: first.kind() }
}

/// Dates give other puzzles than a site's own if they are asked for outside its folder.
pub fn note_missing_settings(settings: &Settings) {
    if settings.file == SettingsFile::Missing {
        eprintln!(
            "note: there is no {SETTINGS_FILE} here, so the dates follow the default site; name yours with --config"
        );
    }
}
