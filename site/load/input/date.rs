//! Dates as people and other site tools write them.

use jiff::civil::Date;
use jiff::fmt::strtime::BrokenDownTime;

/// Forms such as 01/02/2027 are missing, since they mean different days in different countries.
const FORMS: [&str; 9] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%d.%m.%Y",
    "%B %d, %Y",
    "%b %d, %Y",
    "%B %d %Y",
    "%b %d %Y",
    "%d %B %Y",
    "%d %b %Y",
];

/// The day that `text` begins with. Whatever follows, such as a time or a title, plays no part.
pub fn leading_date(text: &str) -> Option<Date> {
    let read = |form| BrokenDownTime::parse_prefix(form, text).ok()?.0.to_date().ok();
    // A short year is more likely a day or a month.
    FORMS.into_iter().filter_map(read).find(|date| date.year() >= 1000)
}

#[cfg(test)]
mod tests {
    use super::leading_date;

    #[test]
    fn a_date_is_read_only_where_it_can_mean_one_day() {
        for text in [
            "2027-01-05",
            "2027-1-5 23:30:00 -0500",
            "2027-01-05T10:00:00Z",
            "2027/01/05",
            "5.1.2027",
            "January 5, 2027",
            "5 Jan 2027",
            "2027-01-05-club-night.md",
        ] {
            assert_eq!(leading_date(text), Some(jiff::civil::date(2027, 1, 5)), "{text}");
        }
        for text in ["", "soon", "01/05/2027", "01/05/27", "2027-02-30", "2027", "1-2-3.md"] {
            assert_eq!(leading_date(text), None, "{text}");
        }
    }
}
