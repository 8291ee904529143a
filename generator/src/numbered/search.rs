//! From a name to its puzzle. `docs/puzzle-numbers.md` states the steps, which are frozen.

use super::dig::{Dig, Dug};
use super::fallback;
use super::fill::fill;
use super::random::Random;
use super::{Level, Puzzle, PuzzleId, Symmetry};
use crate::propagation::Ladder;
use crate::{Cell, CellSet};

pub fn search(id: PuzzleId, limit: u32) -> Puzzle {
    let mut random = Random::for_puzzle(id);
    let solution = fill(&mut random);
    let ladder = Ladder::new(&solution);
    let mut groups = groups(id.symmetry);
    let puzzle = |givens, attempts, is_fallback| Puzzle {
        id,
        givens: solution.keeping(givens),
        solution,
        attempts,
        is_fallback,
    };

    let mut nearest = CellSet::ALL;
    for attempts in 1..=limit {
        random.shuffle(&mut groups);
        match (Dig { ladder: &ladder, groups: &groups, level: id.level }).attempt() {
            Dug::AtLevel(givens) => return puzzle(givens, attempts, false),
            Dug::TooEasy(givens) => nearest = fallback::nearer(&ladder, id.level, nearest, givens),
        }
    }
    if id.level == Level::Expert {
        nearest = fallback::past_x_wing(&solution, &mut groups, &mut random);
    }
    puzzle(nearest, limit, true)
}

/// The sets of cells that are removed and put back together, in reading order.
fn groups(symmetry: Symmetry) -> Vec<CellSet> {
    match symmetry {
        Symmetry::Symmetric => {
            Cell::all().take(41).map(|cell| CellSet::from_iter([cell, cell.opposite()])).collect()
        }
        Symmetry::Asymmetric => Cell::all().map(CellSet::from).collect(),
    }
}
