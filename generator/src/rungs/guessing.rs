//! Counts solutions under any rules: the rungs, and a guess wherever they are stuck.

use super::{Field, Rung};
use crate::{Candidate, Cell, Grid, Narrow, Rules, Width};

/// How many guesses [`Sudoku::solve`](crate::Sudoku::solve) makes before it gives up.
pub const GUESS_LIMIT: u32 = 100_000;

/// An early bad guess can cost millions more. So the search begins again after this many, then
/// after twice as many, and so on, each time guessing first where guesses have failed.
const FIRST_ROUND: u32 = 100;

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions<W: Width = Narrow> {
    /// The grid cannot be finished.
    None,
    /// The grid is a proper puzzle, and this is its solution.
    One(Grid<W>),
    /// Two of its solutions; there may be more.
    Many([Grid<W>; 2]),
}

/// Nothing, if the limit is met.
pub fn solutions<W: Width>(rules: &Rules<W>, givens: &Grid<W>) -> Option<Solutions<W>> {
    let mut search = Search { found: Vec::new(), failures: W::by_cell(0), guesses_left: 0 };
    if !givens.filled().is_subset(rules.cells())
        || !givens.entries().all(|(_, digit)| rules.digits().contains(digit))
        || !rules.conflicts(givens).is_empty()
    {
        return Some(Solutions::None);
    }
    let start = Field::new(rules, &givens.homes(), givens.filled());
    let mut spent = 0;
    while spent < GUESS_LIMIT {
        search.guesses_left = (spent + FIRST_ROUND).min(GUESS_LIMIT - spent);
        spent += search.guesses_left;
        if search.explore(start, None).is_some() {
            return Some(match search.found[..] {
                [] => Solutions::None,
                [only] => Solutions::One(only),
                [first, second, ..] => Solutions::Many([first, second]),
            });
        }
    }
    None
}

struct Search<W: Width> {
    found: Vec<Grid<W>>,
    /// For each cell, how often a guess there led straight to a contradiction.
    failures: W::ByCell<u32>,
    guesses_left: u32,
}

impl<W: Width> Search<W> {
    /// None if the guesses run out.
    fn explore(&mut self, mut field: Field<W>, mut guessed: Option<Cell<W>>) -> Option<()> {
        let rules = field.rules;
        let rung = if rules.cages().is_empty() { Rung::Locked } else { Rung::Subsets };
        while self.found.len() < 2 {
            if field.climb(rung, rules.cells()).is_err() {
                guessed.into_iter().for_each(|cell| self.failures[cell.index()] += 1);
                break;
            }
            let Some(Candidate { cell, digit }) = self.best_guess(&field) else {
                // The last singles fill constraints that no rung has looked at since.
                let grid = field.grid();
                if rules.broken(&grid).is_empty() && !self.found.contains(&grid) {
                    self.found.push(grid);
                }
                break;
            };
            self.guesses_left = self.guesses_left.checked_sub(1)?;
            guessed = Some(cell);
            let mut tried = field;
            tried.place(cell, digit);
            self.explore(tried, guessed)?;
            field.strike(digit, cell.into());
        }
        Some(())
    }

    /// In the cell with the most failures for each of its candidates.
    fn best_guess(&self, field: &Field<W>) -> Option<Candidate<W>> {
        let by_cell = field.by_cell();
        let urgency = |cell: &Cell<W>| {
            let choices = by_cell[cell.index()].len() as u32;
            (self.failures[cell.index()] + 1) * 1024 / (choices * choices).max(1)
        };
        let cell = field.unsolved().iter().max_by_key(urgency)?;
        Some(Candidate { cell, digit: by_cell[cell.index()].first()? })
    }
}
