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
use crate::named::Naming;
use crate::said::Reading;
use crate::text::signs;
use crate::tree::Node;
use drawn::Row;
use sudoku_press_generator::{AnySudoku, Grid, Rules, Sudoku};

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

/// One puzzle, as a form gives it.
#[derive(Clone)]
pub struct Written<'a> {
    /// The part of the text that it takes up.
    pub word: &'a str,
    pub sudoku: AnySudoku,
    /// If not, the rules of `sudoku` are only a stand-in.
    pub names_rules: bool,
    /// Whether another word of the text is a full grid.
    pub has_solution: bool,
    /// The title that the form itself holds.
    pub label: Option<String>,
    /// Rules that the form's own words may name.
    pub hints: Vec<Naming>,
    /// It is a 16×16 with neither 0 nor G, which has been read as if it could have had a G.
    pub has_unclear_alphabet: bool,
}

impl<'a> Written<'a> {
    fn new(word: &'a str, grid: Grid, rules: Option<Rules>) -> Self {
        let (names_rules, rules) = (rules.is_some(), rules.unwrap_or_default());
        Self { names_rules, ..Self::of(word, Sudoku::new(rules, grid).into()) }
    }

    fn of(word: &'a str, sudoku: AnySudoku) -> Self {
        let (names_rules, has_solution, has_unclear_alphabet) = (false, false, false);
        let (label, hints) = (None, Vec::new());
        Self { word, sudoku, names_rules, has_solution, label, hints, has_unclear_alphabet }
    }

    /// Whether it is a puzzle, and not a solution that stands among puzzles of the size of `shape`.
    pub fn is_open(&self, shape: &Rules) -> bool {
        self.names_rules
            || !self.sudoku.narrow().map_or_else(
                || signs::is_filled(&self.sudoku),
                |it| signs::is_full(&it.givens, shape.size()),
            )
    }
}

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
