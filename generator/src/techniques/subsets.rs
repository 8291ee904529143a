//! Subsets: N cells of a house and N digits that can only have each other.

use super::combinations::{find_locked, picked, places_in};
use super::{Found, Search};
use crate::{Candidates, CellSet, DigitSet, Evidence, House, Set, Width};

/// N cells with N candidates between them keep those digits from the rest of the house.
pub fn naked<const N: usize, W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    roomy_houses(position, N).find_map(|house| {
        let mut digits_by_place = W::by_digit(|_| 0);
        for (digits, cell) in digits_by_place.as_mut().iter_mut().zip(house.cells().iter()) {
            *digits = position.digits_at(cell).bits();
        }
        find_locked(digits_by_place.as_ref(), N, |places, digits| {
            let cells = picked(house.cells().iter(), places).collect();
            let digits = Set(digits);
            let remove = position.within(house.cells() - cells, digits);
            search.removing(remove, || evidence(position, house, cells, digits))
        })
    })
}

/// N digits with N places between them keep all other digits out of those cells.
pub fn hidden<const N: usize, W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    roomy_houses(position, N).find_map(|house| {
        let places_by_digit = W::by_digit(|digit| places_in(house, position.cells_for(digit)));
        find_locked(places_by_digit.as_ref(), N, |digits, places| {
            let cells = picked(house.cells().iter(), places).collect();
            let digits = Set(digits);
            let remove = position.within(cells, W::DIGITS - digits);
            search.removing(remove, || evidence(position, house, cells, digits))
        })
    })
}

/// A subset that takes up all the empty cells of its house strikes nothing out.
fn roomy_houses<W: Width>(position: &Candidates<W>, size: usize) -> impl Iterator<Item = House<W>> {
    position
        .rules()
        .houses()
        .iter()
        .copied()
        .filter(move |house| (house.cells() & position.unsolved()).len() > size)
}

fn evidence<W: Width>(
    position: &Candidates<W>,
    house: House<W>,
    cells: CellSet<W>,
    digits: DigitSet,
) -> Evidence<W> {
    let pattern = position.within(cells, digits);
    Evidence { digits, pattern, found_in: vec![house], ..Evidence::default() }
}
