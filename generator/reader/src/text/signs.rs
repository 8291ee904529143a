//! What single characters mean.

use crate::Fault;
use std::borrow::Cow;
use sudoku_press_generator::{AnySudoku, Cell, Grid, at_its_width};

/// What separates the fields of a table, most telling first.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// No classic puzzle with one solution has fewer.
pub const FEWEST_GIVENS: usize = 17;

/// Others write these for an empty cell. They are not read as one, but show a grid for what it is.
const STAND_INS: [char; 4] = ['?', '#', 'o', 'O'];

/// The line with every look-alike of a cell, a bar or a space written in ASCII.
pub fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    // Word processors and phones make one character of three dots.
    line.replace('…', "...").chars().filter_map(plain_character).collect()
}

/// None for a character that does not show.
pub fn plain_character(character: char) -> Option<char> {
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

/// How many digits from 1 to 9 the text has.
pub fn givens(text: &str) -> usize {
    text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count()
}

pub fn is_cell_or_stand_in(character: char) -> bool {
    cell(character).is_some() || STAND_INS.contains(&character)
}

/// Whether the word has a classic puzzle's length and givens, whatever marks its empty cells.
pub fn is_grid_shaped(word: &str) -> bool {
    word.len() == 81
        && word.chars().all(|sign| sign.is_ascii_alphabetic() || is_cell_or_stand_in(sign))
        && givens(word) >= FEWEST_GIVENS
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

/// The grid of `size` rows of `size` cells.
pub fn grid(cells: &[u8], size: usize) -> Result<Grid, Fault> {
    if cells.len() != size * size {
        return Err(Fault::CellCount(cells.len()));
    }
    check_digits(cells.iter().copied(), size)?;
    let mut ascii = [b'0'; 81];
    cells.iter().enumerate().for_each(|(n, cell)| ascii[n / size * 9 + n % size] += cell);
    String::from_utf8_lossy(&ascii).parse().map_err(|_| Fault::OtherSize(size))
}

/// Whether every cell of a grid of `size` rows holds a digit.
pub fn is_full(grid: &Grid, size: usize) -> bool {
    let is_filled = |row, column| Cell::at(row, column).and_then(|it| grid.get(it)).is_some();
    (0..size).all(|row| (0..size).all(|column| is_filled(row, column)))
}

/// The same for a puzzle of any size.
pub fn is_filled(sudoku: &AnySudoku) -> bool {
    at_its_width!(sudoku, |it| it.rules.cells().iter().all(|cell| it.givens.get(cell).is_some()))
}

/// Whether the line is a piece of JSON with a key in it.
pub fn is_json(line: &str) -> bool {
    line.trim_start().starts_with(['[', '{', '"'])
        && (line.contains("\":") || line.contains("\" :"))
}

/// Refuses a digit that is too high for a grid of `size`.
pub fn check_digits(mut cells: impl Iterator<Item = u8>, size: usize) -> Result<(), Fault> {
    let stray = cells.find(|&cell| usize::from(cell) > size);
    stray.map_or(Ok(()), |digit| Err(Fault::Character((b'0' + digit).into())))
}

pub fn is_null(word: &str) -> bool {
    matches!(word, "null" | "None" | "nil")
}

/// `+---+---+`, `*-----*` and `______` are rules, but nine underscores are an empty row.
pub fn is_rule(symbols: &str, size: usize) -> bool {
    let has_only = |signs: &str| symbols.chars().all(|symbol| signs.contains(symbol));
    has_only("-=+~.*_/\\") && !has_only(".*_")
        || has_only("*_") && ![size, size * size].contains(&symbols.len())
}
