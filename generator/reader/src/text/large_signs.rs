//! What stands in a cell of a large grid, and the digits that the signs of a 16×16 stand for.

use crate::Fault;
use crate::text::record;
use crate::text::signs::{self, SEPARATORS, is_drawing};

/// A sheet's row of any large grid has at least this many fields, even if it is damaged.
pub const FEWEST_IN_ROW: usize = 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    /// An empty field of a sheet, which may be a cell or only spacing.
    Blank,
    Empty,
    Number(u8),
    /// From 0 for A.
    Letter(u8),
    /// A field of a sheet that holds no cell.
    Spoilt,
}

use Sign::{Blank, Empty, Letter, Number, Spoilt};

impl Sign {
    pub fn of_character(character: char) -> Option<Self> {
        Some(match character {
            '0'..='9' => Number(character as u8 - b'0'),
            '.' | '_' | '-' | '*' | '#' | 'x' | 'X' => Empty,
            'a'..='z' | 'A'..='Z' => Letter(character.to_ascii_uppercase() as u8 - b'A'),
            _ => return None,
        })
    }

    pub fn of_word(word: &str) -> Option<Self> {
        match word.as_bytes() {
            [] => Some(Blank),
            &[only] => Self::of_character(only.into()),
            b".." | b"--" | b"__" | b"-1" => Some(Empty),
            [b'0'..=b'9', b'0'..=b'9'] => word.parse().ok().map(Number),
            // Programs that hold real numbers write 12 as `12.0` or `1.2e+01`.
            [b'1'..=b'9', .., b'0'..=b'9'] | [b'0', b'.', b'0', ..]
                if word.len() > 2 && word.contains(['.', 'e']) =>
            {
                let number = serde_json::from_str::<f64>(word)
                    .ok()
                    .filter(|it| it.fract() == 0.0 && *it <= 16.0);
                number.map(|it| Number(it as u8))
            }
            _ => signs::is_null(word).then_some(Empty),
        }
    }

    /// Whether no 9×9 grid has it.
    pub fn is_high(self) -> bool {
        matches!(self, Number(10..) | Letter(_))
    }
}

/// The signs of a text that holds nothing else: a field each, a word each, or a character each.
pub fn all_in(text: &str) -> Option<Vec<Sign>> {
    let framed = text.trim().strip_prefix('|').and_then(|inside| inside.strip_suffix('|'));
    let of_fields = SEPARATORS.into_iter().chain(['|']).find_map(|separator| {
        let text = framed.filter(|_| separator == '|').unwrap_or(text);
        let is_sheet = text.matches(separator).count() + 1 >= FEWEST_IN_ROW;
        let fields = is_sheet.then(|| record::fields(text, separator))?;
        let signs =
            fields.iter().map(|it| Sign::of_word(it.trim_matches(is_drawing)).unwrap_or(Spoilt));
        Some(Vec::from_iter(signs))
            .filter(|signs| signs.iter().filter(|&&it| it == Spoilt).count() <= 1)
    });
    let words = text.split(is_drawing).filter(|word| !word.is_empty());
    of_fields
        .or_else(|| words.map(Sign::of_word).collect())
        .or_else(|| signs::symbols(text).map(Sign::of_character).collect())
}

/// The digits of a 16×16, with 0 for an empty cell, and whether another alphabet would fit too.
pub fn digits_of_sixteen(signs: &[Sign]) -> Result<(Vec<u8>, bool), Fault> {
    let has = |test: fn(&Sign) -> bool| signs.iter().any(test);
    let (has_letters, has_figures) =
        (has(|it| matches!(it, Letter(_))), has(|it| matches!(it, Number(1..))));
    let has_sixteen = has(|it| matches!(it, Number(16) | Letter(6)));
    let zeros = signs.iter().filter(|&&sign| sign == Number(0)).count();
    // 0 is a digit where something else marks the empty cells, or where none is empty.
    let has_empty = has(|it| matches!(it, Blank | Empty));
    let counts_from_zero = has_figures && (1..=16).contains(&zeros) && (has_empty || !has_sixteen);
    if has_letters && has(|it| matches!(it, Number(10..))) || counts_from_zero && has_sixteen {
        return Err(Fault::Alphabet);
    }
    let first = u8::from(counts_from_zero);
    let digit = |&sign: &Sign| match sign {
        Blank | Empty => Ok(0),
        Number(number @ ..=16) => Ok(number + first),
        Letter(letter @ ..16) if !has_figures => Ok(letter + 1),
        Letter(letter @ ..7) => Ok(letter + 10 + first),
        _ => Err(Fault::Alphabet),
    };
    let is_unclear = has_letters && has_figures && !has_sixteen && zeros == 0;
    Ok((signs.iter().map(digit).collect::<Result<_, _>>()?, is_unclear))
}

/// The digits of 9×9 grids, with 0 for an empty cell.
pub fn digits_to_nine(signs: &[Sign]) -> Result<Vec<u8>, Fault> {
    let digit = |&sign: &Sign| match sign {
        Blank | Empty => Ok(0),
        Number(number @ ..=9) => Ok(number),
        Number(_) | Spoilt => Err(Fault::SamuraiShape),
        Letter(letter) => Err(Fault::Character((b'A' + letter).into())),
    };
    signs.iter().map(digit).collect()
}
