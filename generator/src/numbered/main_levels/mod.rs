//! From a name to its puzzle, at the classic game's main four levels.
//!
//! `docs/puzzle-numbers.md` states the steps, which are frozen.

mod dig;
mod fallback;

use super::fill::fill;
use super::random::Random;
use super::{Name, Numbered, groups};
use crate::propagation::Ladder;
use crate::rungs::Rung;
use crate::{CellSet, Level};
use dig::{Dig, Dug};

pub fn search(name: Name, limit: u32) -> Numbered {
    let rung = match name.level() {
        Level::Easy => Rung::Singles,
        Level::Medium => Rung::Locked,
        Level::Hard => Rung::Subsets,
        _ => Rung::XWing,
    };
    let mut random = Random::for_puzzle(name);
    let solution = fill(&mut random);
    let ladder = Ladder::new(&solution);
    let mut groups = groups(9, name.symmetry());
    let puzzle = |givens, attempts, is_fallback| Numbered {
        name,
        sudoku: solution.keeping(givens).into(),
        solution,
        attempts,
        is_fallback,
    };

    let mut nearest = CellSet::ALL;
    for attempts in 1..=limit {
        random.shuffle(&mut groups);
        match (Dig { ladder: &ladder, groups: &groups, rung }).attempt() {
            Dug::AtLevel(givens) => return puzzle(givens, attempts, false),
            Dug::TooEasy(givens) => nearest = fallback::nearer(&ladder, rung, nearest, givens),
        }
    }
    if rung == Rung::XWing {
        nearest = fallback::past_x_wing(&solution, &mut groups, &mut random);
    }
    puzzle(nearest, limit, true)
}
