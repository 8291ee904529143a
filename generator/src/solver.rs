//! Counts a grid's solutions, stopping at two.

use crate::{Grid, propagation};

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
    match propagation::solutions(givens) {
        [Some(first), Some(second)] => Solutions::Many([first.to_grid(), second.to_grid()]),
        [Some(only), None] => Solutions::One(only.to_grid()),
        [None, _] => Solutions::None,
    }
}
