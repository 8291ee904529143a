//! Subsets: N cells of a unit and N digits that can only have each other.

use super::combinations::{find_locked, picked, places_in};
use crate::{Candidates, CellSet, Deduction, Digit, DigitSet, Evidence, Technique, Unit};

/// N cells with N candidates between them keep those digits from the rest of the unit.
pub fn naked<const N: usize>(technique: Technique, position: &Candidates) -> Option<Deduction> {
    roomy_units(position, N).find_map(|unit| {
        let mut digits_by_place = [0; 9];
        for (digits, cell) in digits_by_place.iter_mut().zip(unit.cells().iter()) {
            *digits = position.digits_at(cell).bits();
        }
        find_locked(&digits_by_place, N, |places, digits| {
            let cells = picked(unit.cells().iter(), places).collect();
            let digits = DigitSet::from_bits(digits);
            let remove = position.within(unit.cells() - cells, digits);
            Deduction::removing(technique, remove, || evidence(position, unit, cells, digits))
        })
    })
}

/// N digits with N places between them keep all other digits out of those cells.
pub fn hidden<const N: usize>(technique: Technique, position: &Candidates) -> Option<Deduction> {
    roomy_units(position, N).find_map(|unit| {
        let places_by_digit = std::array::from_fn(|index| {
            places_in(unit, position.cells_for(Digit::from_index(index)))
        });
        find_locked(&places_by_digit, N, |digits, places| {
            let cells = picked(unit.cells().iter(), places).collect();
            let digits = DigitSet::from_bits(digits);
            let remove = position.within(cells, DigitSet::ALL - digits);
            Deduction::removing(technique, remove, || evidence(position, unit, cells, digits))
        })
    })
}

/// A subset that takes up all the empty cells of its unit strikes nothing out.
fn roomy_units(position: &Candidates, size: usize) -> impl Iterator<Item = Unit> {
    Unit::all().filter(move |unit| (unit.cells() & position.unsolved()).len() > size)
}

fn evidence(position: &Candidates, unit: Unit, cells: CellSet, digits: DigitSet) -> Evidence {
    let pattern = position.within(cells, digits);
    Evidence { digits, pattern, base: vec![unit], ..Evidence::default() }
}
