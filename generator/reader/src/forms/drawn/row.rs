//! Tells the rows of a grid from the rules, titles and blank lines around them.

use super::margins;
use crate::Fault;
use crate::text::record;
use crate::text::signs::{self, SEPARATORS, cell, is_drawing, is_null, is_rule};
use sudoku_press_generator::Grid;

/// A row's cells, with 0 for a sign that means empty, and none for a dash or an empty field.
pub type Fields = Vec<Option<u8>>;

pub enum Line {
    Blank,
    Rule,
    /// As many as a row has cells, so either a rule or an empty row.
    Dashes,
    Text,
    /// The size of the grid below, such as `9x9`.
    Size,
    /// A row of one cell is a puzzle's number, or part of a grid that has a cell on each line.
    Row(Fields),
    /// Surely meant as a row, so it still counts as one.
    Damaged(Fault),
}

/// What the line is, among grids of `size` rows.
pub fn classify(line: &str, size: usize) -> Line {
    let line = margins::inside(line);
    // A letter is a row's name only if a whole row follows it. Otherwise it is a slip.
    let named = margins::after_row_name(line).or_else(|| margins::after_list_name(line));
    match named.map(|rest| classify_bare(rest, size)) {
        Some(Line::Row(fields)) if [size, size * size].contains(&fields.len()) => Line::Row(fields),
        _ => classify_bare(line, size),
    }
}

/// The puzzle on a line that has spaces or separators between its cells.
pub fn whole_puzzle(fields: &[Option<u8>], size: usize) -> Option<Grid> {
    let trimmed = fields.strip_suffix(&[None]).filter(|cells| cells.len() == size * size);
    let cells: Vec<u8> =
        trimmed.unwrap_or(fields).iter().map(|it| it.unwrap_or_default()).collect();
    signs::grid(&cells, size).ok().filter(|_| fields.iter().any(Option::is_some))
}

fn classify_bare(line: &str, size: usize) -> Line {
    let line = margins::without_latex(line);
    if line.contains('-') && signs::symbols(line).eq(std::iter::repeat_n('-', size)) {
        return Line::Dashes;
    }
    if let Some(Some(cell)) = field(line.trim().trim_end_matches(',').trim_matches('"'))
        && line.matches(',').count() <= 1
        && !line.contains('\t')
    {
        return Line::Row(vec![Some(cell)]);
    }
    let sides = line.trim_matches(is_drawing).split_once(['x', 'X', '×', ' ', ',']);
    let sides =
        sides.map(|(high, wide)| [high, wide.trim_start_matches(['x', '×', ' '])].map(str::trim));
    if matches!(sides, Some([high, wide]) if high == wide && matches!(high.parse(), Ok(2..=25u8))) {
        return Line::Size;
    }
    if let Some(regions) = lettered_regions(line) {
        return Line::Row(regions);
    }
    if has_candidates(line, size) {
        return Line::Damaged(Fault::PencilMarks);
    }
    sheet_row(line, size).unwrap_or_else(|| drawn_row(line, size))
}

fn drawn_row(line: &str, size: usize) -> Line {
    let line = [" #", "\t#", "//"]
        .iter()
        .fold(line, |line, comment| line.split_once(comment).map_or(line, |(before, _)| before));
    let symbols: String = signs::symbols(line).collect();
    if symbols.is_empty() {
        return if line.contains('|') { Line::Rule } else { Line::Blank };
    }
    if is_rule(&symbols, size) {
        return Line::Rule;
    }
    let words: Vec<&str> = words(line).collect();
    if let Some(Ok(numbers)) = (words.len() == size).then(|| fields(&words)) {
        return Line::Row(numbers);
    }
    let field = |(sign, cell)| (sign != '-').then_some(cell);
    let row = |cells: Vec<u8>| Line::Row(symbols.chars().zip(cells).map(field).collect());
    match signs::cells(line) {
        // `15.3.2027` has nine cells, but no row writes an empty one in two ways.
        _ if is_date(&symbols) && symbols.contains('0') => Line::Text,
        Ok(cells) if [size, size * size].contains(&cells.len()) => row(cells),
        _ if is_large_row(&words) => Line::Damaged(Fault::OtherSize(words.len())),
        _ if is_numbering(&words) => Line::Text,
        Ok(cells) => row(cells),
        Err(_) if is_lettered_row(&symbols) => Line::Damaged(Fault::OtherSize(symbols.len())),
        Err(sign) if is_mostly_cells(&symbols, size) => Line::Damaged(Fault::Character(sign)),
        Err(_) => Line::Text,
    }
}

/// A row of a Jigsaw's map whose regions are the letters A to I.
fn lettered_regions(line: &str) -> Option<Fields> {
    let letters = Vec::from_iter(signs::symbols(line).take(10).map(u32::from));
    let from =
        |a: u32| letters.iter().map(move |it| (a..a + 9).contains(it).then(|| (it - a + 1) as u8));
    let regions =
        ['A', 'a'].into_iter().find_map(|a| from(a.into()).collect::<Option<Vec<_>>>())?;
    // Neither a word nor the names of a grid's columns repeat letters as a map does.
    let repeats = regions.windows(2).filter(|two| two[0] == two[1]).count();
    (regions.len() == 9 && repeats > usize::from(line.contains(char::is_lowercase)))
        .then(|| regions.into_iter().map(Some).collect())
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_drawing).filter(|word| !word.is_empty())
}

/// A row whose separators say where each cell is, so that an empty one needs no sign.
fn sheet_row(line: &str, size: usize) -> Option<Line> {
    // Even a damaged row has this many fields.
    let fewest = size * 7 / 9;
    let framed = line.trim().strip_prefix('|').and_then(|inside| inside.strip_suffix('|'));
    let record = SEPARATORS.into_iter().chain(['|', '&']).find_map(|separator| {
        let line = framed.filter(|_| separator == '|').unwrap_or(line);
        let may_be_row = line.matches(separator).count() + 1 >= fewest;
        may_be_row.then(|| record::fields(line, separator)).filter(|it| it.len() >= fewest)
    })?;
    let texts: Vec<&str> = record.iter().map(|text| text.trim_matches(is_drawing)).collect();
    let count = |test: fn(&str) -> bool| texts.iter().filter(|text| test(text)).count();
    let (good, bad) =
        (count(|text| matches!(field(text), Some(Some(_)))), count(|text| field(text).is_none()));
    match fields(&texts) {
        Ok(_) if good == 0 && texts.len() < size => None,
        Ok(fields) => Some(Line::Row(fields)),
        Err(_) if good > 0 && is_large_row(&texts) => {
            Some(Line::Damaged(Fault::OtherSize(texts.len())))
        }
        // `Puzzle,1,,,,,,,` is a title.
        Err(Fault::Field(1)) if good == 1 && !texts[1].is_empty() => None,
        Err(fault) => (good >= bad).then_some(Line::Damaged(fault)),
    }
}

fn fields(texts: &[&str]) -> Result<Fields, Fault> {
    texts.iter().zip(1..).map(|(text, column)| field(text).ok_or(Fault::Field(column))).collect()
}

/// Programs that hold a grid as real numbers write 7 as `7.0` or `7.000e+00`, and some write `null` for 0.
fn field(text: &str) -> Option<Option<u8>> {
    let Some(first) = text.chars().next().filter(|_| text != "-") else { return Some(None) };
    if is_null(text) {
        return Some(Some(0));
    }
    let rest = &text[first.len_utf8()..];
    let (fraction, power) = rest.split_once(['e', 'E']).unwrap_or((rest, "0"));
    let is_zero = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte == b'0');
    let is_whole = (fraction.is_empty() || fraction.strip_prefix('.').is_some_and(is_zero))
        && is_zero(power.trim_start_matches(['+', '-']));
    cell(first).filter(|_| rest.is_empty() || first.is_ascii_digit() && is_whole).map(Some)
}

/// A word for each cell, of which some list several digits in order. SudoCue marks entries with `u`.
fn has_candidates(line: &str, size: usize) -> bool {
    let lists = words(line).map(|word| word.strip_prefix('u').unwrap_or(word).as_bytes());
    let is_list = |list: &[u8]| {
        list.iter().all(|digit| matches!(digit, b'1'..=b'9')) && list.is_sorted_by(|a, b| a < b)
    };
    lists.clone().all(is_list)
        && lists.clone().count() == size
        && lists.filter(|list| list.len() > 1).count() > 1
}

/// A count, a puzzle's number or a date, or a move that Simple Sudoku has logged, such as `E450023`.
fn is_numbering(words: &[&str]) -> bool {
    let first = words.first().copied().unwrap_or_default();
    let is_number = first.len() <= 6 && is_digits(first.trim_end_matches('.'));
    let is_move = first.strip_prefix(|c: char| c.is_ascii_uppercase()).is_some_and(is_digits);
    is_date(first) || words.len() == 1 && (is_number || is_move)
}

fn is_date(word: &str) -> bool {
    let parts =
        word.split(['-', '/', '.']).map(|part| if is_digits(part) { part.len() } else { 0 });
    matches!(parts.collect::<Vec<_>>()[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A spaced row of a larger grid, whose cells are letters or numbers past 9.
fn is_large_row(words: &[&str]) -> bool {
    let is_cell = |word: &&str| word.len() <= 1 || word.len() == 2 && word.parse::<u8>().is_ok();
    matches!(words.len(), 12 | 16 | 25) && words.iter().all(is_cell)
}

/// The same without spaces, such as `.A..3G..7..F.1..`.
fn is_lettered_row(symbols: &str) -> bool {
    let is_symbol = |c: char| cell(c).is_some() || matches!(c, 'A'..='Z' | 'a'..='g');
    let empty = symbols.chars().filter(|&symbol| cell(symbol) == Some(0)).count();
    matches!(symbols.len(), 12 | 16 | 25) && symbols.chars().all(is_symbol) && empty >= 4
}

/// No two letters stand together in a mistyped row, as they do in `No. 004217`.
fn is_mostly_cells(symbols: &str, size: usize) -> bool {
    if symbols.len() == size
        && symbols.chars().all(signs::is_cell_or_stand_in)
        && signs::givens(symbols) > 0
    {
        return true;
    }
    let symbols: Vec<char> = symbols.chars().collect();
    let is_letter = |symbol: &char| symbol.is_alphabetic() && cell(*symbol).is_none();
    let cells = symbols.iter().filter(|&&symbol| cell(symbol).is_some()).count();
    cells >= (size * 2 / 3).max(3)
        && cells * 3 >= symbols.len() * 2
        && !symbols.windows(2).any(|two| two.iter().all(is_letter))
}
