//! Puzzles whose constraints are scattered at random over a full classic grid.

use super::Kind;
use crate::making::{Made, Order, Random, fill};
use crate::{CellSet, Constraint, Grid, Level, Parts, Rules};

/// How many paths are tried on one grid.
const TRIES: usize = 5000;

/// The puzzle has `count` constraints of `length` cells each, which share no cell.
pub fn make(kind: Kind, order: Order, count: usize, length: usize) -> Made {
    let draw = |random: &mut Random| {
        let (solution, mut free) = (fill::classic(random), CellSet::ALL);
        let fitting = (0..TRIES).filter_map(|_| {
            fitting(kind, &solution, free, length, random).inspect(|it| free -= it.cells())
        });
        let constraints = fitting.take(count).collect();
        let rules = Rules::assemble(Parts { constraints, ..Parts::default() }).ok()?;
        (rules.kind() == kind).then_some((rules, solution))
    };
    let givens = if order.level == Level::Easy { 24..=26 } else { 4..=26 };
    order.search(givens, &draw, &|round| round.trim_to_level())
}

/// A constraint on a random path of `free` cells, if `solution` obeys it.
fn fitting(
    kind: Kind,
    solution: &Grid,
    mut free: CellSet,
    length: usize,
    random: &mut Random,
) -> Option<Constraint> {
    let mut path = vec![random.member(free)?];
    for last in 0..length - 1 {
        free.remove(path[last]);
        path.push(random.member(CellSet::from(path[last]).neighbours() & free)?);
    }
    let rule = kind.rules()[random.below(kind.rules().len())];
    Some(Constraint::new(rule, path)).filter(|it| it.is_obeyed_by(solution))
}
