//! A puzzle's name as eight signs that do not show its level, such as `KQMQ-89DB`.
//!
//! People keep sheets, so this is a file format. The name's kind, level, symmetry and number make
//! one count. That is multiplied, so that neighbours look unlike, and moved by the edition's word.
//! Few of the possible codes stand for a name, so a slip or another edition is noticed.

use std::fmt::{self, Write};
use sudoku_press_generator::{Edition, Kind, Level, Name, Number, Series, Symmetry};

/// No vowels, so that no code is a word, and none of 0, 1 and L, which look like other signs.
const SIGNS: &[u8; 27] = b"23456789BCDFGHJKMNPQRSTVWXZ";
const LENGTH: u32 = 8;
const BASE: u128 = SIGNS.len() as u128;
const CODES: u128 = BASE.pow(LENGTH);
/// Chosen so that one wrong sign, or two neighbours exchanged, never gives another name.
const FACTOR: u128 = 249_339_091_520;
/// Its product with `FACTOR` leaves 1 when divided by `CODES`.
const INVERSE: u128 = 139_697_137_031;
const NUMBERS: u128 = 1_000_000;

/// The code of one numbered puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortCode(u128);

impl ShortCode {
    /// The code for `name`.
    pub fn of(name: Name) -> Self {
        let kind = Kind::ALL.iter().take_while(|&&it| it != name.kind()).count();
        let level = Level::ALL.iter().take_while(|&&it| it != name.level()).count();
        let series = kind * 16 + level * 2 + usize::from(name.symmetry() == Symmetry::Asymmetric);
        let count = series as u128 * NUMBERS + u128::from(name.number().get());
        Self((count * FACTOR + shift(name.edition())) % CODES)
    }

    /// The puzzle of `edition` that a code stands for, or else the common one, which a site may
    /// have printed before it had an edition. The code may be in any case, with or without its dash.
    pub fn name_in(typed: &str, edition: Edition) -> Option<Name> {
        let signs = Vec::from_iter(typed.chars().filter(|it| it.is_alphanumeric()));
        let worth =
            |sign: &char| SIGNS.iter().position(|&it| sign.eq_ignore_ascii_case(&it.into()));
        let signs = Some(signs).filter(|signs| signs.len() == LENGTH as usize)?;
        let code =
            signs.iter().try_fold(0, |code, sign| Some(code * BASE + worth(sign)? as u128))?;
        Self(code).name(edition).or_else(|| Self(code).name(Edition::COMMON))
    }

    /// The names that several codes stand for, or else the first that stands for none.
    pub fn names_in(typed: &str, edition: Edition) -> Result<Vec<Name>, String> {
        let signs = Vec::from_iter(typed.chars().filter(|it| it.is_alphanumeric()));
        let codes = signs.chunks(LENGTH as usize).map(String::from_iter);
        let names: Vec<_> = codes
            .map(|code| Self::name_in(&code, edition).ok_or(code))
            .collect::<Result<_, _>>()?;
        if names.is_empty() { Err(typed.into()) } else { Ok(names) }
    }

    fn name(self, edition: Edition) -> Option<Name> {
        let count = (self.0 + CODES - shift(edition)) * INVERSE % CODES;
        let (series, number) = ((count / NUMBERS) as usize, Number::new((count % NUMBERS) as u32)?);
        let (kind, level) = (*Kind::ALL.get(series / 16)?, *Level::ALL.get(series % 16 / 2)?);
        let symmetry = if series % 2 == 1 { Symmetry::Asymmetric } else { Symmetry::Symmetric };
        Some(Series::new(kind, level, symmetry).ok()?.in_edition(edition).name(number))
    }
}

/// Zero for the common edition.
fn shift(edition: Edition) -> u128 {
    let word = edition.suffix().to_string();
    word.bytes().fold(0, |shift, byte| (shift + u128::from(byte)) * 1_000_000_007 % CODES)
}

impl fmt::Display for ShortCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in (0..LENGTH).rev() {
            f.write_char(SIGNS[(self.0 / BASE.pow(place) % BASE) as usize].into())?;
            f.write_str(if place == LENGTH / 2 { "-" } else { "" })?;
        }
        Ok(())
    }
}
