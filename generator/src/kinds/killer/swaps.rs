//! A second solution that can be seen without solving. Most layouts of cages have one.

use crate::{Cell, CellSet, Grid, Rules};

/// Whether two digits can trade places in some cages, and still obey `rules` and `givens`.
pub fn exist(rules: &Rules, solution: &Grid, givens: CellSet) -> bool {
    let homes = solution.homes();
    // For each digit, the cells of the cages that hold it.
    let mut caged_with = [CellSet::EMPTY; 9];
    for cage in rules.cages() {
        cage.digits_in(solution).iter().for_each(|it| caged_with[it.index()] |= cage.cells());
    }
    (0..9).flat_map(|one| (0..one).map(move |two| (one, two))).any(|(one, two)| {
        let both = homes[one] | homes[two];
        // A cage keeps its sum only if it holds both.
        can_trade(rules, both, (both & caged_with[one] & caged_with[two]) - givens)
    })
}

/// Whether some of the `free` cells see none of `both` but each other.
fn can_trade(rules: &Rules, both: CellSet, mut free: CellSet) -> bool {
    loop {
        let is_held = |&cell: &Cell| !(rules.peers(cell) & both).is_subset(free);
        let held: CellSet = free.iter().filter(is_held).collect();
        if held.is_empty() {
            return !free.is_empty();
        }
        free -= held;
    }
}
