//! What the search settles for at its attempt limit.

use crate::making::Random;
use crate::propagation::Prover;
use crate::rungs::Rung;
use crate::{CellSet, Grid, Solutions, solve};

/// A bound that is never met: a good share of minimal puzzles are past X-Wings.
const MOST_DIGS: usize = 1000;

/// Of the puzzle kept so far and a later one, both too easy, the nearer to `rung`.
pub fn nearer(prover: &Prover, rung: Rung, kept: CellSet, later: CellSet) -> CellSet {
    // Only Hard can miss by two levels.
    if rung == Rung::Subsets && !prover.finishes(kept, Rung::Singles) { kept } else { later }
}

/// A puzzle that X-Wings do not finish, dug with the solution counter alone.
pub fn past_x_wing(solution: &Grid, groups: &mut [CellSet], random: &mut Random) -> CellSet {
    let prover = Prover::new(solution);
    let is_proper = |givens| matches!(solve(&solution.keeping(givens)), Solutions::One(_));
    let mut givens = CellSet::ALL;
    for _ in 0..MOST_DIGS {
        random.shuffle(groups);
        givens = groups.iter().fold(CellSet::ALL, |givens, &group| {
            if is_proper(givens - group) { givens - group } else { givens }
        });
        if !prover.finishes(givens, Rung::XWing) {
            break;
        }
    }
    givens
}
