//! The `numbers` setting, and the `--numbers` of several commands.

use serde::{Deserialize, Deserializer, de};
use std::fmt;
use std::str::FromStr;
use sudoku_press_generator::Number;

/// A run of puzzle numbers, written `A-B`, or `A` for just one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberRange {
    /// The lowest.
    pub first: Number,
    /// The highest, which is included.
    pub last: Number,
}

impl NumberRange {
    /// Each number, in order.
    pub fn iter(self) -> impl Iterator<Item = Number> + Clone {
        (self.first.get()..=self.last.get()).filter_map(Number::new)
    }
}

impl Default for NumberRange {
    fn default() -> Self {
        Self { first: Number::MIN, last: const { Number::new(200).unwrap() } }
    }
}

impl FromStr for NumberRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        let number = |text: &str| {
            text.parse::<Number>().map_err(|error| format!("{error}, and a range is like 1-200"))
        };
        let (first, last) = (number(first)?, number(last)?);
        if first > last {
            let rising = Self { first: last, last: first };
            return Err(format!("the range is reversed; put the lower number first: {rising}"));
        }
        Ok(Self { first, last })
    }
}

impl fmt::Display for NumberRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first.get(), self.last.get())
    }
}

impl<'de> Deserialize<'de> for NumberRange {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)
            .map_err(|_| de::Error::custom("write the range in quotes, like \"1-200\""))?;
        text.parse().map_err(de::Error::custom)
    }
}
