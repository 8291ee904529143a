//! What single characters mean.

use crate::Grid;
use std::borrow::Cow;

/// What separates the fields of a table, most telling first.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// The line with every look-alike of a cell, a bar or a space written in ASCII.
pub fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    // Word processors and phones make one character of three dots.
    line.replace('…', "...").chars().filter_map(plain_character).collect()
}

fn plain_character(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => return None,
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0)?,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '\u{2500}'..='\u{257f}' | '–' | '—' | '−' => '-',
        '\u{80}'.. if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// A cell's digit, with 0 for an empty cell.
pub fn cell(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '_' | 'x' | 'X' | '*' => Some(0),
        _ => None,
    }
}

/// The cells of `text`, or the first character that is neither a cell nor drawing.
/// A dash is an empty cell where nothing else is used for one.
pub fn cells(text: &str) -> Result<Vec<u8>, char> {
    let dash = (text.contains('-') && !text.chars().any(|c| cell(c) == Some(0))).then_some(0);
    let mut cells = Vec::with_capacity(81);
    for symbol in symbols(text) {
        cells.push(cell(symbol).or(dash.filter(|_| symbol == '-')).ok_or(symbol)?);
    }
    Ok(cells)
}

/// The characters of `text` that are not there just to space it out or frame it.
pub fn symbols(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&character| !is_drawing(character))
}

pub fn is_drawing(character: char) -> bool {
    // Old DOS editors end a file with 0x1a.
    matches!(character, '|' | '!' | ':' | ',' | ';' | '"' | '\'' | '`' | '\u{1a}')
        || matches!(character, '[' | ']' | '{' | '}' | '(' | ')')
        || character.is_ascii_whitespace()
}

/// The grid of exactly 81 cells.
pub fn grid(cells: &[u8]) -> Option<Grid> {
    cells.try_into().ok().map(Grid::from_values)
}
