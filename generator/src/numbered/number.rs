//! A puzzle's number, and the ways that people type one.

use super::NameError;
use std::fmt;
use std::str::FromStr;

/// A number from 1 to 999999, shown as six digits.
///
/// It parses as people type it: `4217`, `004217`, ` 4,217 ` and `#4217` are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(u32);

impl Number {
    /// The first number.
    pub const MIN: Self = Self(1);
    /// The last number.
    pub const MAX: Self = Self(999_999);

    /// The number with this value, if it is in range.
    pub const fn new(value: u32) -> Option<Self> {
        if Self::MIN.0 <= value && value <= Self::MAX.0 { Some(Self(value)) } else { None }
    }

    /// The number of the daily puzzle, this many days after 1 January 1970. It can never change.
    pub const fn of_day(day: u32) -> Self {
        // Far above any catalog.
        const FIRST: u32 = 500_000;
        Self(FIRST + day % (Self::MAX.0 - FIRST + 1))
    }

    /// The value.
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl FromStr for Number {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        let text = text.strip_prefix(['#', '＃']).unwrap_or(text).trim_start();
        let mut value = 0u32;
        let mut digits = 0;
        let mut digits_before_separator = None;
        for character in text.chars() {
            let digit = match character {
                '0'..='9' => character as u32 - '0' as u32,
                '０'..='９' => character as u32 - '０' as u32,
                ',' | ' ' | '\u{a0}' | '\u{202f}' if digits_before_separator.is_none() => {
                    digits_before_separator = Some(digits);
                    continue;
                }
                _ => return Err(NameError::Number),
            };
            value = value.saturating_mul(10).saturating_add(digit);
            digits += 1;
        }
        // `4,2` is not 42: a separator stands only before the last three digits.
        match digits_before_separator {
            Some(before) if before == 0 || digits != before + 3 => Err(NameError::Number),
            _ => Self::new(value).ok_or(NameError::Number),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06}", self.0)
    }
}
