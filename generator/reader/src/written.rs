//! What a form reads, before the rules that stand around it are known.

use crate::named::Naming;
use crate::text::signs;
use sudoku_press_generator::{AnySudoku, Grid, Rules, Sudoku};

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
    pub fn new(word: &'a str, grid: Grid, rules: Option<Rules>) -> Self {
        let (names_rules, rules) = (rules.is_some(), rules.unwrap_or_default());
        Self { names_rules, ..Self::of(word, Sudoku::new(rules, grid).into()) }
    }

    pub fn of(word: &'a str, sudoku: AnySudoku) -> Self {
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
