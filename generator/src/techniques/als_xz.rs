//! ALS-XZ. An almost locked set is N cells of a house with N + 1 candidates: if
//! it loses one digit it must hold all the rest. When two such sets cannot both
//! hold X, one of them is locked, so any other digit Z that they share is in one
//! or the other. When they compete for two digits, both are locked.

use super::combinations::{pairs, picked, submasks};
use super::sight::digits_of;
use super::{Found, Search};
use crate::{Candidates, CellSet, Digit, DigitSet, Evidence, Width};

pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let sets = AlmostLocked::all(position);
    let (mut best, mut fewest_cells) = (None, usize::MAX);
    for (one, other) in pairs(sets.iter()) {
        let cells = one.cells.len() + other.cells.len();
        if cells < fewest_cells
            && let Some(step) = compete(search, position, one, other)
        {
            (best, fewest_cells) = (Some(step), cells);
        }
    }
    best
}

struct AlmostLocked<W: Width> {
    cells: CellSet<W>,
    digits: DigitSet,
    /// For each digit, its places elsewhere that see all its places in the set.
    reach: W::ByDigit<CellSet<W>>,
}

impl<W: Width> AlmostLocked<W> {
    fn all(position: &Candidates<W>) -> Vec<Self> {
        // A house of 16 has too many choices of cells to try the large ones.
        let most_cells = if position.rules().size() > 9 { 4 } else { 8 };
        let mut sets: Vec<Self> = Vec::new();
        for house in position.rules().houses() {
            let open = house.cells() & position.unsolved();
            for choice in submasks(((1u32 << open.len()) - 1) as u16, most_cells) {
                let cells: CellSet<W> = picked(open.iter(), choice).collect();
                let digits = digits_of(position, cells);
                if digits.len() == cells.len() + 1 && sets.iter().all(|set| set.cells != cells) {
                    let reach = W::by_digit(|digit| {
                        let places = position.cells_for(digit);
                        places & position.rules().seeing_all(places & cells)
                    });
                    sets.push(Self { cells, digits, reach });
                }
            }
        }
        sets
    }

    /// Where `digit` is struck out if the set holds it.
    fn reach(&self, digit: Digit) -> CellSet<W> {
        self.reach[digit.index()]
    }
}

fn compete<W: Width>(
    search: Search<W>,
    position: &Candidates<W>,
    one: &AlmostLocked<W>,
    other: &AlmostLocked<W>,
) -> Found<W> {
    let shared = one.digits & other.digits;
    if shared.len() < 2 || !(one.cells & other.cells).is_empty() {
        return None;
    }
    let exclusive = |&x: &Digit| (position.cells_for(x) & other.cells).is_subset(one.reach(x));
    let contested: DigitSet = shared.iter().filter(exclusive).collect();
    let both = one.cells | other.cells;
    let evidence = |variant, accented| Evidence {
        digits: contested,
        pattern: position.within(one.cells, W::DIGITS),
        partner: position.within(other.cells, W::DIGITS),
        accent: position.within(both, accented),
        variant,
        ..Evidence::default()
    };
    let in_either = |digit| one.reach(digit) & other.reach(digit);
    match contested.len() {
        0 => None,
        1 => (shared - contested).iter().find_map(|z| {
            let remove = position.within(in_either(z), z.into());
            search.removing(remove, || evidence(None, z.into()))
        }),
        _ => {
            let struck = |digit| {
                let holders = [one, other].into_iter().filter(|set| set.digits.contains(digit));
                let in_each = holders.fold(CellSet::EMPTY, |cells, set| cells | set.reach(digit));
                let cells = if contested.contains(digit) { in_either(digit) } else { in_each };
                position.within(cells - both, digit.into())
            };
            let remove = W::digits().flat_map(struck).collect();
            search.removing(remove, || evidence(Some("double"), contested))
        }
    }
}
