//! The forms in which puzzles are kept. Each is a module, and an entry in the list for its block.

pub mod cell_line;
mod column;
pub mod drawn;
pub mod fpuzzles;
mod jsudoku;
pub mod large;
pub mod links;
mod open_sudoku;
pub mod records;
mod ruled_line;
mod solo;
pub mod spaced;
mod sudokuwiki;
mod sumocue;

use crate::Fault;
use crate::said::Reading;
use crate::tree::Node;
use crate::written::Written;
use drawn::Row;
use sudoku_press_generator::Rules;

/// Forms that name their rules, within a line or a string of JSON. The first to know it reads it.
const RULED: &[fn(&str) -> Read] =
    &[links::read, sudokuwiki::read, jsudoku::read, sumocue::read, solo::read, ruled_line::read];

/// Forms that are a whole object of JSON or element of XML.
const RECORDS: &[for<'a> fn(&'a Node, &Rules) -> Read<'a>] = &[open_sudoku::read];

/// Forms that are a run of rows.
const ROWS: &[RowsForm] = &[column::read, drawn::read];

type RowsForm = fn(&[Row], &Rules) -> Option<Vec<Reading>>;

/// None if the text is not of the form.
pub type Read<'a> = Option<Result<Written<'a>, Fault>>;

/// The puzzle on a line, which has the size of `shape` unless it says otherwise.
pub fn on_line<'a>(line: &'a str, shape: &Rules) -> Read<'a> {
    ruled(line).or_else(|| cells_on(line, shape))
}

/// The same, for cells that name no rules.
fn cells_on<'a>(line: &'a str, shape: &Rules) -> Read<'a> {
    match cell_line::read(line, shape) {
        Some(Ok(puzzle)) => Some(Ok(puzzle)),
        fault => large::on_line(line).or(fault),
    }
}

pub fn in_rows(rows: &[Row], shape: &Rules) -> Vec<Reading> {
    ROWS.iter().find_map(|read| read(rows, shape)).unwrap_or_default()
}

/// Takes from a long run the rows of its last grid, which may go on.
pub fn split_off_unfinished(rows: &mut Vec<Row>, shape: &Rules) -> Vec<Row> {
    let is_whole =
        rows.iter().all(|row| row.lone_cell().is_some()) || large::in_rows(rows).is_some();
    if is_whole { Vec::new() } else { drawn::split_off_last(rows, shape) }
}

fn in_record<'a>(record: &'a Node, shape: &Rules) -> Read<'a> {
    RECORDS.iter().find_map(|read| read(record, shape))
}

fn ruled(text: &str) -> Read<'_> {
    let may_name_rules = text.bytes().any(|byte| byte.is_ascii_alphabetic());
    may_name_rules.then(|| RULED.iter().find_map(|read| read(text)))?
}

/// The word of `line` that has `mark` in it. Spaces, quotes and brackets end it, but not commas.
fn word_with<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    let is_break = |sign: char| sign.is_whitespace() || "\"'<>()[];|".contains(sign);
    // Every mark ends in a sign that few lines have, and one byte is found much sooner.
    let may_have = memchr::memchr(*mark.as_bytes().last()?, line.as_bytes()).is_some();
    may_have.then(|| line.split(is_break).find(|word| word.contains(mark)))?
}
