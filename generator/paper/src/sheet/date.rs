//! A day of the calendar, in the words of the site's language.

use super::Wording;

/// The caller has the calendar: here a date is only printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// Such as 2027.
    pub year: i16,
    /// From 1.
    pub month: i8,
    /// From 1.
    pub day: i8,
    /// From 1 for Monday.
    pub weekday: i8,
}

impl Date {
    /// Such as `1 January 2027`.
    pub fn in_words(self, wording: &Wording) -> String {
        let day = if self.day == 1 { wording.get("dates.first_day") } else { self.day.to_string() };
        let month = wording.get(&format!("dates.month_{}", self.month));
        let year = self.year.to_string();
        wording.fill("dates.date", &[("day", &day), ("month", &month), ("year", &year)])
    }

    /// Such as `Friday 1 January 2027`.
    pub fn with_weekday(self, wording: &Wording) -> String {
        let weekday = wording.get(&format!("dates.weekday_{}", self.weekday));
        let date = self.in_words(wording);
        wording.fill("dates.with_weekday", &[("weekday", &weekday), ("date", &date)])
    }
}
