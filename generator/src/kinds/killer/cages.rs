//! A Killer's cages, laid over a full grid, and the few givens of an easy one.

use crate::making::Random;
use crate::{Cage, Cell, CellSet, Grid, Rules};

/// A cage of one cell is a given in disguise.
const MOST_LONE_CELLS: usize = 1;

/// Each cage grows from the first cell that has none, towards one of `sizes`, which rise.
/// None if too many cells are left alone.
pub fn draw(solution: &Grid, sizes: &[usize], random: &mut Random) -> Option<Vec<Cage>> {
    let homes = solution.homes();
    let alike = |cell: Cell| solution.get(cell).map_or(CellSet::EMPTY, |d| homes[d.index()]);
    let largest = sizes.last()?.max(&4);
    let mut shapes: Vec<CellSet> = Vec::with_capacity(40);
    let mut free = CellSet::ALL;
    while let Some(head) = free.first() {
        let (mut shape, mut allowed) = (CellSet::from(head), free - alike(head));
        for _ in 1..sizes[random.below(sizes.len())] {
            let Some(cell) = random.member(shape.neighbours() & allowed) else { break };
            shape.insert(cell);
            allowed -= alike(cell);
        }
        free -= shape;
        let has_room = |other: &&mut CellSet| {
            !(**other & shape.neighbours()).is_empty()
                && (**other & alike(head)).is_empty()
                && other.len() < *largest
        };
        let host =
            shape.only().and_then(|_| shapes.iter_mut().filter(has_room).min_by_key(|s| s.len()));
        match host {
            Some(host) => *host |= shape,
            None => shapes.push(shape),
        }
    }
    if shapes.iter().filter(|shape| shape.only().is_some()).count() > MOST_LONE_CELLS {
        return None;
    }
    let cages = shapes.into_iter().map(|cells| Cage::new(cells, solution.sum_of(cells)));
    Some(cages.collect())
}

/// The first groups that make `count` givens. None if they fill a cage.
pub fn givens(rules: &Rules, groups: &[CellSet], count: usize) -> Option<CellSet> {
    let add = |givens: CellSet, &group| if givens.len() < count { givens | group } else { givens };
    let givens = groups.iter().fold(CellSet::EMPTY, add);
    rules.cages().iter().all(|cage| !cage.cells().is_subset(givens)).then_some(givens)
}
