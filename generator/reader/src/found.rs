//! A grid that was read.

use crate::ReadError;
use crate::text::{names::Naming, signs};
use sudoku_press_generator::{Grid, Rules, Solutions, Sudoku};

/// A grid, or what stands where one should be.
pub type Item = Result<Found, ReadError>;

/// A grid that was read. It may have no solution, or many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Its givens.
    pub grid: Grid,
    /// The rules that its data names, or else those of the reader's kind.
    pub rules: Rules,
    /// The line where it begins, from 1.
    pub line: usize,
    /// The title or id that its file gives it.
    pub label: Option<String>,
    /// Its data names no rules, so those that it has are only assumed.
    pub(crate) is_bare: bool,
    /// A rule that words near it may name. It counts only if the puzzle is not proper without it.
    pub(crate) hint: Option<Naming>,
    /// Its key, its label or a heading says that it is a solution.
    pub(crate) is_called_solution: bool,
}

impl Found {
    /// Its rules and givens together.
    pub fn sudoku(&self) -> Sudoku {
        Sudoku::new(self.rules.clone(), self.grid)
    }

    /// Whether its label has lost letters, as it does in a file of an older encoding than UTF-8.
    pub fn has_garbled_label(&self) -> bool {
        self.label.as_ref().is_some_and(|label| label.contains(char::REPLACEMENT_CHARACTER))
    }

    pub(crate) fn is_full(&self) -> bool {
        signs::is_full(&self.grid, self.rules.size())
    }

    pub(crate) fn is_proper(&self) -> bool {
        matches!(self.sudoku().solve(), Ok(Solutions::One(_)))
    }

    /// Whether this grid has all the givens of `puzzle`.
    pub(crate) fn continues(&self, puzzle: &Self) -> bool {
        self.rules.size() == puzzle.rules.size()
            && self.grid.keeping(puzzle.grid.filled()) == puzzle.grid
    }

    /// Whether this full grid agrees with all the clues of `puzzle`, which must have some.
    pub(crate) fn solves(&self, puzzle: &Self) -> bool {
        let cages = puzzle.rules.cages();
        !(puzzle.grid == Grid::EMPTY && cages.is_empty())
            && self.continues(puzzle)
            && cages.iter().all(|cage| self.grid.sum_of(cage.cells()) == cage.sum())
    }
}
