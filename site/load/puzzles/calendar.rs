//! The site's daily puzzles, by date: the same that `daily.html` opens on.

use crate::load::settings::{FIRST_DAY, SETTINGS_FILE, Settings, SettingsFile};
use jiff::civil::Date;
use sudoku_press_generator::{Kind, Level, Name, Series, Symmetry};
use sudoku_press_runtime::daily::Day;

/// A site's week, under what one call or one section of a book asks for.
pub struct Calendar<'a> {
    pub settings: &'a Settings,
    pub kind: Option<Kind>,
    /// Each day has one puzzle of each. With none, it has the week's.
    pub levels: &'a [Level],
}

impl Calendar<'_> {
    /// The puzzles of `days`, each with its day.
    pub fn names(&self, days: impl Iterator<Item = Date>) -> Result<Vec<(Date, Name)>, String> {
        if self.settings.file == SettingsFile::Missing {
            eprintln!(
                "note: there is no {SETTINGS_FILE} here, so the dates follow the default site; name yours with --config"
            );
        }
        let mut names = Vec::new();
        for date in days {
            let since = u32::try_from(date.duration_since(FIRST_DAY).as_hours() / 24);
            let day = Day(since.map_err(|_| format!("the daily puzzles begin on {FIRST_DAY}"))?);
            for series in self.series(date)? {
                names.push((date, series.in_edition(self.settings.edition).name(day.number())));
            }
        }
        Ok(names)
    }

    fn series(&self, date: Date) -> Result<Vec<Series>, String> {
        let first = self.settings.offer.buttons()[0];
        let weekday = date.weekday().to_monday_zero_offset() as usize;
        let usual = self.settings.week.map_or(first, |week| week[weekday]);
        let series =
            |kind, level| Series::new(self.kind.unwrap_or(kind), level, Symmetry::Symmetric);
        match self.levels {
            [] => series(usual.kind(), usual.level()).map(|it| vec![it]).map_err(|lack| {
                format!("the puzzle of {date} is {}, and {lack}; name the level too", usual.level())
            }),
            // A level alone means what it does on the site's buttons.
            levels => (levels.iter().map(|&level| series(first.kind(), level)))
                .collect::<Result<_, _>>()
                .map_err(|lack| lack.to_string()),
        }
    }
}
