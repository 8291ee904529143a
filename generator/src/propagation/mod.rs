//! The classic rungs up to X-Wing again, built for speed: whole boards at a time, with no evidence.
//!
//! The rater finds one step and can say why. The solver and the generator only
//! need to know where the steps end, and that position is the same in any order.

mod boards;
mod climb;
mod counting;
mod guessing;
mod lanes;
mod locked;
mod marks;
mod singles;
mod subsets;
mod x_wing;

pub use marks::Marks;

use crate::rungs::Rung;
use crate::{CellSet, Grid, Solutions};
use boards::BAND;
use climb::Climb;

/// Solves a classic puzzle, and finds out whether the solution is the only one.
pub fn solve(givens: &Grid) -> Solutions {
    match lanes::run(guessing::Guess::WithEntries(&Marks::of_entries(givens))) {
        [Some(first), Some(second)] => Solutions::Many([first.to_grid(), second.to_grid()]),
        [Some(only), None] => Solutions::One(only.to_grid()),
        [None, _] => Solutions::None,
    }
}

/// Tries the rungs on puzzles that share one solution. Each puzzle is its set of given cells.
pub struct Prover {
    solution: Marks,
}

impl Prover {
    const ANYTHING: Marks = Marks([[BAND; 9]; 3]);

    pub fn new(solution: &Grid) -> Self {
        Self { solution: Marks::of_entries(solution) }
    }

    /// Whether the rungs up to `top` finish the puzzle.
    pub fn finishes(&self, givens: CellSet, top: Rung) -> bool {
        self.climb(&Self::ANYTHING, givens, top, CellSet::ALL).is_none()
    }

    /// Where the rungs stop when `start` gains `more` givens, or none if they finish.
    pub fn stuck_with(&self, start: &Marks, more: CellSet, top: Rung) -> Option<Marks> {
        self.climb(start, more, top, CellSet::ALL)
    }

    /// Where they stop when a puzzle that they finish loses `removed`, or none if they
    /// still finish. It is enough to see them win those cells back.
    pub fn stuck_without(&self, givens: CellSet, removed: CellSet, top: Rung) -> Option<Marks> {
        self.climb(&Self::ANYTHING, givens - removed, top, removed)
    }

    /// Whether `givens` have one solution, if they have with the cells `removed` given too.
    pub fn is_unique_without(&self, givens: CellSet, removed: CellSet) -> bool {
        let Some(mut marks) = self.stuck_without(givens, removed, Rung::Locked) else {
            return true;
        };
        // Any other solution differs in one of those cells, so there is a first where it does.
        (removed & marks.unsolved()).iter().all(|cell| {
            let [without, with] = marks.parted_at(cell, &self.solution);
            marks = with;
            lanes::run(guessing::Guess::AnyAmong(&without))[0].is_none()
        })
    }

    /// One pass of one rung over a position with no single left. None if it strikes nothing.
    pub fn strike(&self, stuck: &Marks, rung: Rung) -> Option<Marks> {
        climb::strike(stuck, &self.solution, rung)
    }

    fn climb(&self, start: &Marks, givens: CellSet, top: Rung, goal: CellSet) -> Option<Marks> {
        lanes::run(Climb { start, solution: &self.solution, givens, top, goal })
    }
}

#[cfg(test)]
mod tests;
