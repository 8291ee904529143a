//! Tells whether a value is a grid: a string, a flat list of cells, or a list of rows.

use crate::Fault::{self, LoneMap, OtherSize, SeveralPuzzles};
use crate::forms::{cell_line, large};
use crate::said::Reading;
use crate::text::signs;
use crate::tree::{Node, SPOILT, Value};
use sudoku_press_generator::{Grid, Rules};

/// A value with this many cells was meant as a grid: no id, date or checksum has as many.
const FEWEST_CELLS: usize = 40;

/// No grid has longer rows.
const WIDEST: usize = 25;

/// Nothing, if the value is not meant as a grid. Rows may run on from one grid to the next.
pub fn read(node: &Node, rules: &Rules) -> Vec<Reading> {
    match node.text() {
        Some(text) => Vec::from_iter(whole(text, rules).map(|grid| (node.line, grid))),
        None => of_rows(node, rules).unwrap_or_default(),
    }
}

/// Whether the value itself is at least as long as a 9×9 grid, in one text or in rows.
pub fn is_grid_sized(node: &Node) -> bool {
    let length =
        |node: &Node| node.text().map_or(0, |text| signs::cells(text).map_or(0, |it| it.len()));
    length(node) >= 81
        || node.members().iter().filter(|row| length(row) == 9).count() >= 9
        || large::in_value(node).is_some()
}

/// Whether a value in which no grid was found has the digits of one all the same.
pub fn hides_grid(node: &Node) -> bool {
    fn digits(node: &Node) -> usize {
        match &node.value {
            Value::Text(text) if text.len() > 1 => 0,
            Value::Text(text) | Value::Cells(text, _) => signs::givens(text),
            Value::List(members) | Value::Object(members) => members.iter().map(digits).sum(),
        }
    }
    digits(node) >= signs::FEWEST_GIVENS
}

/// None if the text is not meant as a grid.
pub fn whole(text: &str, rules: &Rules) -> Option<Result<Grid, Fault>> {
    let (text, size) = (signs::plain(text), rules.size());
    if text.len() < 12 {
        return None;
    }
    let fault = match cell_line::grid(&text, rules) {
        Err(Fault::Character(SPOILT)) => spoilt_field(&text, size),
        Err(fault) => fault,
        // Sixteen dashes are only a rule.
        Ok(grid) => return (!signs::is_rule(&text, size)).then_some(Ok(grid)),
    };
    let drawn = text.lines().filter(|line| !signs::is_rule(&line.replace([' ', '|'], ""), size));
    let rewritten = [drawn.collect::<String>(), text.replace(' ', ".")];
    if let Some(grid) = rewritten.iter().find_map(|text| cell_line::grid(text, rules).ok()) {
        return Some(Ok(grid));
    }
    match cell_line::read(&text, rules) {
        Some(Ok(puzzle)) => Some(Ok(puzzle.sudoku.narrow()?.givens)),
        Some(Err(told @ (OtherSize(_) | SeveralPuzzles(_) | LoneMap(_)))) => Some(Err(told)),
        _ if matches!(fault, OtherSize(_)) && text.contains(SPOILT) => Some(Err(fault)),
        _ if signs::is_grid_shaped(&text) => Some(Err(fault)),
        _ if is_near(&text, size) || is_near(&text, 9) => Some(Err(fault)),
        _ => cell_line::unnamed_kind(&text, size).map(Err),
    }
}

/// Whether the text is nearly all cells, and nearly enough of them.
fn is_near(text: &str, size: usize) -> bool {
    let blank = if text.contains(['0', '.']) { '.' } else { '-' };
    let is_cell = |&c: &char| c == blank || signs::cell(c).is_some_and(|it| it as usize <= size);
    let cells = signs::symbols(text).filter(is_cell).count();
    cells >= FEWEST_CELLS.min(size * size * 3 / 4)
        && cells * 10 >= signs::symbols(text).count() * 9
        && text.contains(|c: char| c.is_ascii_digit())
}

fn of_rows(node: &Node, rules: &Rules) -> Option<Vec<Reading>> {
    let is_object = matches!(node.value, Value::Object(_));
    let (mut members, size) = (node.members(), rules.size());
    // An element's rows may follow its attributes and its name.
    while let [first, rest @ ..] = members
        && node.is_element
        && row_cells(first).is_none_or(|row| row.len() != size)
        && first.text().is_some_and(|text| text.len() < FEWEST_CELLS)
    {
        members = rest;
    }
    let rows: Vec<Option<String>> = members.iter().map(row_cells).collect();
    let width_of = |row: &Option<String>| row.as_ref().map_or(0, |row| row.chars().count());
    let have_width = |width| rows.iter().filter(|row| width_of(row) == width).count();

    let side = rows.len();
    if side != size && matches!(side, 4 | 6 | 9 | 12 | 16 | 25) && have_width(side) == side {
        // Sixteen whole 4×4 puzzles are not one large grid.
        return (side != size * size).then(|| vec![(node.line, Err(OtherSize(side)))]);
    }
    // A record's fields are rows only if there is no doubt of it.
    let fewest = if is_object { side.max(size) } else { side.max(size) / 2 + 1 };
    if have_width(size) < fewest {
        return None;
    }
    if !side.is_multiple_of(size) {
        return Some(vec![(node.line, Err(Fault::RowCount(side)))]);
    }
    let grid = |(members, rows): (&[Node], &[Option<String>])| {
        let mut cells = String::new();
        for (member, row) in members.iter().zip(rows) {
            let fault = match row {
                Some(row) if row.contains(SPOILT) => spoilt_field(row, size),
                Some(text) if width_of(row) == size => {
                    cells.push_str(text);
                    continue;
                }
                _ => Fault::RowLength(width_of(row).max(member.members().len())),
            };
            return (member.line, Err(fault));
        }
        (members[0].line, cell_line::grid(&cells, rules))
    };
    Some(members.chunks(size).zip(rows.chunks(size)).map(grid).collect())
}

/// A character for each cell, if the value could be a row.
fn row_cells(node: &Node) -> Option<String> {
    let cells = match &node.value {
        Value::Cells(cells, _) => return Some(cells.clone()),
        Value::Text(text) if text.len() <= 4 * WIDEST => signs::plain(text),
        _ => return None,
    };
    let signs: String = signs::symbols(&cells).collect();
    let has_spaces_for_blanks = cells.len() == 9 && signs.len() < 9;
    let row = if has_spaces_for_blanks { cells.replace(' ', ".") } else { signs };
    let strays = row.chars().filter(|&sign| signs::cell(sign).is_none() && sign != '-');
    (strays.count() <= 1).then_some(row)
}

fn spoilt_field(cells: &str, size: usize) -> Fault {
    Fault::Field(cells.chars().take_while(|&cell| cell != SPOILT).count() % size + 1)
}
