//! What the Windoku, the Thermo, the Arrow and the Kropki share: they are classic with one more rule.

use super::Kind;
use super::mixed::sorted;
use crate::making::{Made, Order, Random, Round, fill};
use crate::rungs::{Field, Rung};
use crate::{CellSet, Constraint, Grid, Rules, Solutions, solve};
use std::ops::RangeInclusive;

/// More than half the grid.
const FEWEST_LEFT_TO_THE_RULE: usize = 41;

/// A puzzle whose lines or dots `lay_out` draws on a full grid. Each attempt has a new one.
pub fn make(
    kind: Kind,
    order: Order,
    givens: RangeInclusive<usize>,
    lay_out: &dyn Fn(&Grid, &mut Random) -> Option<Vec<Constraint>>,
) -> Made {
    let draw = |random: &mut Random| {
        let solution = fill::classic(random);
        let constraints = sorted(lay_out(&solution, random)?, Constraint::clone);
        Some((Rules::new(kind.tables().constrained(constraints)), solution))
    };
    order.search_in_rounds_of(1, givens, &draw, &attempt)
}

/// The givens of a puzzle that is at its level, and that leans on its added rule.
pub fn attempt(round: &mut Round) -> Option<CellSet> {
    let givens = round.at_level(round.trim(&sparing(&round.rules, round.groups)))?;
    (round.has_ways_in(givens) && needs_more(&round.solution, givens)).then_some(givens)
}

/// Whether the classic rules alone allow several solutions, and leave most cells unsolved.
fn needs_more(solution: &Grid, givens: CellSet) -> bool {
    let classic = Rules::classic();
    let mut field = Field::new(&classic, &solution.homes(), givens);
    !field.reaches(Rung::Subsets, CellSet::ALL)
        && field.unsolved().len() >= FEWEST_LEFT_TO_THE_RULE
        && matches!(solve(&solution.keeping(givens)), Solutions::Many(_))
}

/// The groups in order, but for each that would put a second given on a line or at a dot.
fn sparing(rules: &Rules, groups: &[CellSet]) -> Vec<CellSet> {
    let mut mates = [CellSet::EMPTY; 81];
    for constraint in rules.constraints() {
        let cells = constraint.cells();
        cells.iter().for_each(|cell| mates[cell.index()] |= cells - cell.into());
    }
    let (mut givens, mut groups) = (CellSet::EMPTY, groups.to_vec());
    groups.retain(|&group| {
        let fits = group.iter().all(|cell| (mates[cell.index()] & (givens | group)).is_empty());
        givens |= if fits { group } else { CellSet::EMPTY };
        fits
    });
    groups
}
