//! Counts a grid's solutions, stopping at two.

use crate::{Candidate, Candidates, CellSet, Digit, Grid};

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The grid cannot be finished.
    None,
    /// The grid is a proper puzzle, and this is its solution.
    One(Grid),
    /// Two of its solutions; there may be more.
    Many([Grid; 2]),
}

/// Solves `givens`, and finds out whether the solution is the only one.
pub fn solve(givens: &Grid) -> Solutions {
    let mut found = Vec::new();
    if givens.conflicts().is_empty() {
        search(Candidates::new(givens), &mut found);
    }
    match found[..] {
        [] => Solutions::None,
        [one] => Solutions::One(one),
        [first, second, ..] => Solutions::Many([first, second]),
    }
}

fn search(position: Candidates, found: &mut Vec<Grid>) {
    let [mut once, mut twice, mut thrice] = [CellSet::EMPTY; 3];
    for cells in Digit::all().map(|digit| position.cells_for(digit)) {
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
    }
    let fewest_first = [once, twice, thrice, CellSet::EMPTY];
    let Some(cell) = fewest_first.into_iter().find_map(|more| (position.unsolved() - more).first())
    else {
        return found.push(*position.grid());
    };
    for digit in position.digits_at(cell).iter() {
        if found.len() < 2 {
            let mut next = position.clone();
            next.place(Candidate { cell, digit });
            search(next, found);
        }
    }
}
