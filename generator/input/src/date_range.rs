//! A run of days, as `--dates` and a book's `dates` give it.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde::{Deserialize, Deserializer, de};
use std::str::FromStr;

/// The first day that has a daily puzzle.
pub const FIRST_DAY: Date = date(1970, 1, 1);

/// Both days are included.
#[derive(Clone, Copy)]
pub struct DateRange {
    first: Date,
    last: Date,
}

impl DateRange {
    /// Each day, in order.
    pub fn iter(self) -> impl Iterator<Item = Date> {
        self.first.series(1.day()).take_while(move |day| *day <= self.last)
    }
}

impl FromStr for DateRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let day = |typed: &str| {
            Date::strptime("%Y-%m-%d", typed.trim()).map_err(|_| {
                let form = "write a day like 2027-01-31, or days like 2027-01-01..2027-01-31";
                format!("`{}` is not a day of the calendar; {form}", typed.trim())
            })
        };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (day(first)?, day(last)?) {
            (first, last) if first > last => {
                Err(format!("the earlier day comes first: {last}..{first}"))
            }
            (first, _) if first < FIRST_DAY => {
                Err(format!("the daily puzzles begin on {FIRST_DAY}"))
            }
            (first, last) => Ok(Self { first, last }),
        }
    }
}

impl<'de> Deserialize<'de> for DateRange {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match toml::Value::deserialize(deserializer)? {
            toml::Value::String(text) => text.parse(),
            toml::Value::Datetime(day) => day.to_string().parse(),
            _ => Err("write the days in quotes, like \"2027-01-01..2027-01-31\"".into()),
        }
        .map_err(de::Error::custom)
    }
}
