//! A site's daily puzzles, by date: the same that `daily.html` opens on.

use crate::FIRST_DAY;
use jiff::civil::Date;
use sudoku_press_generator::{Edition, Kind, Level, Name, Number, Series, Symmetry};

/// The kind and level that a site gives each day of the week.
#[derive(Clone, Copy, Debug)]
pub struct Week {
    /// From Monday.
    pub days: [Series; 7],
    /// What a level alone means: the kind on the site's buttons.
    pub kind: Kind,
}

impl Week {
    /// The puzzles of `days`, each with its day. A `kind` overrides the week's. With `levels`, a day
    /// has one puzzle of each.
    pub fn names(
        &self,
        days: impl Iterator<Item = Date>,
        edition: Edition,
        kind: Option<Kind>,
        levels: &[Level],
    ) -> Result<Vec<(Date, Name)>, String> {
        let mut names = Vec::new();
        for date in days {
            let since = u32::try_from(date.duration_since(FIRST_DAY).as_hours() / 24);
            let since = since.map_err(|_| format!("the daily puzzles begin on {FIRST_DAY}"))?;
            for series in self.series(date, kind, levels)? {
                names.push((date, series.in_edition(edition).name(Number::of_day(since))));
            }
        }
        Ok(names)
    }

    fn series(
        &self,
        date: Date,
        kind: Option<Kind>,
        levels: &[Level],
    ) -> Result<Vec<Series>, String> {
        let usual = self.days[date.weekday().to_monday_zero_offset() as usize];
        let series = |usual, level| Series::new(kind.unwrap_or(usual), level, Symmetry::Symmetric);
        match levels {
            [] => series(usual.kind(), usual.level()).map(|it| vec![it]).map_err(|lack| {
                format!("the puzzle of {date} is {}, and {lack}; name the level too", usual.level())
            }),
            _ => (levels.iter().map(|&level| series(self.kind, level)))
                .collect::<Result<_, _>>()
                .map_err(|lack| lack.to_string()),
        }
    }
}
