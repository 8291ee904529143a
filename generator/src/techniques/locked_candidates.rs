//! Locked candidates: a digit that one unit confines to its overlap with
//! another cannot stand in the rest of that other unit.

use crate::{Candidates, Deduction, Digit, Evidence, Technique, Unit, UnitKind};

pub fn pointing(technique: Technique, position: &Candidates) -> Option<Deduction> {
    Unit::all_of(UnitKind::Box).find_map(|base| locked_in(base, technique, position))
}

pub fn claiming(technique: Technique, position: &Candidates) -> Option<Deduction> {
    let mut lines = Unit::all().filter(|unit| unit.kind() != UnitKind::Box);
    lines.find_map(|base| locked_in(base, technique, position))
}

fn locked_in(base: Unit, technique: Technique, position: &Candidates) -> Option<Deduction> {
    Digit::all().find_map(|digit| {
        let places = position.cells_for(digit) & base.cells();
        let overlaps = |cover: &Unit| {
            let one_is_a_box = (base.kind() == UnitKind::Box) != (cover.kind() == UnitKind::Box);
            one_is_a_box && places.is_subset(cover.cells())
        };
        places.first()?.units().into_iter().filter(overlaps).find_map(|cover| {
            let remove = position.within(cover.cells() - base.cells(), digit.into());
            Deduction::removing(technique, remove, || Evidence {
                digits: digit.into(),
                pattern: position.within(places, digit.into()),
                base: vec![base],
                cover: vec![cover],
                ..Evidence::default()
            })
        })
    })
}
