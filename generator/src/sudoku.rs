//! A puzzle of any kind: rules and givens.

use crate::rating::{rate_from, steps_from};
use crate::{Assessment, Candidates, Deduction, GUESS_LIMIT, Grid, Kind, Rules, Solutions};
use crate::{rungs, solve};
use std::fmt;

/// Givens, and the rules that they are under. It may have any count of solutions.
///
/// As text it is one line: its cells, and then its rules unless they are classic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    /// What the finished grid must obey.
    pub rules: Rules,
    /// The digits that it starts with.
    pub givens: Grid,
}

/// The solver made [`GUESS_LIMIT`] guesses and did not learn how many solutions there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyGuesses;

impl Sudoku {
    /// The puzzle with these rules and givens.
    pub fn new(rules: Rules, givens: Grid) -> Self {
        Self { rules, givens }
    }

    /// Finds out whether it has one solution. A classic puzzle always gets an answer.
    pub fn solve(&self) -> Result<Solutions, TooManyGuesses> {
        if self.rules.kind() == Kind::Classic {
            return Ok(solve(&self.givens));
        }
        Ok(match rungs::solutions(&self.rules, &self.givens).ok_or(TooManyGuesses)?[..] {
            [] => Solutions::None,
            [only] => Solutions::One(only),
            [first, second, ..] => Solutions::Many([first, second]),
        })
    }

    /// The position before the first step.
    pub fn candidates(&self) -> Candidates {
        Candidates::under(&self.rules, &self.givens)
    }

    /// The steps to the solution, or to where the rater is stuck. There must be exactly one.
    pub fn steps(&self) -> impl Iterator<Item = Deduction> + use<> {
        steps_from(self.candidates())
    }

    /// Rates it by the hardest of its [`steps`](Self::steps).
    pub fn rate(&self) -> Assessment {
        rate_from(self.candidates())
    }

    /// The givens as text, with a character for each cell.
    pub fn cells(&self) -> String {
        self.rules.write_grid(&self.givens)
    }
}

impl From<Grid> for Sudoku {
    /// The classic puzzle with these givens.
    fn from(givens: Grid) -> Self {
        Self::new(Rules::classic(), givens)
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cells())?;
        if self.rules.kind() == Kind::Classic { Ok(()) } else { write!(f, " {}", self.rules) }
    }
}

impl fmt::Display for TooManyGuesses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this puzzle leaves too much open: the solver stops at {GUESS_LIMIT} guesses")
    }
}

impl std::error::Error for TooManyGuesses {}
