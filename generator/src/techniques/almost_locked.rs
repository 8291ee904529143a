//! Almost locked sets: N cells of a house with N + 1 candidates. If one loses a digit, it must hold
//! all the rest.

use crate::{Candidates, Cell, CellSet, DigitSet, Width};

/// The cells and the digits of each set of up to `most_cells`, house by house.
pub fn all<W: Width>(position: &Candidates<W>, most_cells: usize) -> Vec<(CellSet<W>, DigitSet)> {
    let (houses, mut sets, mut open) = (position.rules().houses(), Vec::new(), Vec::new());
    for (place, house) in houses.iter().enumerate() {
        let empty = house.cells() & position.unsolved();
        open.clear();
        open.extend(empty.iter().map(|cell| (cell, position.digits_at(cell))));
        let earlier = houses[..place].iter().map(|other| other.cells() & empty);
        let earlier: Vec<CellSet<W>> = earlier.filter(|shared| !shared.is_empty()).collect();
        grow(&open, (CellSet::EMPTY, 0), DigitSet::EMPTY, most_cells, &mut |cells, digits| {
            if !earlier.iter().any(|&shared| cells.is_subset(shared)) {
                sets.push((cells, digits));
            }
        });
    }
    sets
}

/// Offers each set that is the `count` `chosen` cells, which have `digits`, and some of `open`.
fn grow<W: Width>(
    open: &[(Cell<W>, DigitSet)],
    (chosen, count): (CellSet<W>, usize),
    digits: DigitSet,
    most_cells: usize,
    found: &mut impl FnMut(CellSet<W>, DigitSet),
) {
    for (place, &(cell, more)) in open.iter().enumerate() {
        let (cells, count, digits) = (chosen | cell.into(), count + 1, digits | more);
        if digits.len() == count + 1 {
            found(cells, digits);
        }
        if count < most_cells && digits.len() <= most_cells.min(count + place) + 1 {
            grow(&open[..place], (cells, count), digits, most_cells, found);
        }
    }
}
