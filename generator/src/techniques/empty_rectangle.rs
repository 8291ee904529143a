//! Empty Rectangle: in a box, a digit is confined to a cross of one row and one
//! column. A line with two places for the digit has one of them on an arm of
//! the cross. If that place holds it, the box must use its other arm; if not,
//! the line's far place holds it. A cell that sees both outcomes loses the digit.

use super::sight::{DIRECTIONS, LineOf, strong_links};
use crate::{Candidate, Candidates, Cell, Deduction, Digit, Evidence, Link};
use crate::{Technique, Unit, UnitKind};

pub fn find(technique: Technique, position: &Candidates) -> Option<Deduction> {
    Digit::all().find_map(|digit| {
        DIRECTIONS.into_iter().find_map(|(kind, across)| {
            let links = strong_links(position, digit, Unit::all_of(kind));
            links.into_iter().find_map(|link| from_link(technique, position, digit, link, across))
        })
    })
}

fn from_link(
    technique: Technique,
    position: &Candidates,
    digit: Digit,
    (line, [near, far]): (Unit, [Cell; 2]),
    across: LineOf,
) -> Option<Deduction> {
    let (arm, far_line) = (across(near), across(far));
    let outside = line.cells() | far_line.cells();
    let mut boxes = Unit::all_of(UnitKind::Box).filter(|unit| (unit.cells() & outside).is_empty());
    boxes.find_map(|block| {
        let places = position.cells_for(digit) & block.cells();
        let off_arm = places - arm.cells();
        let holds_the_rest =
            |unit: &Unit| unit.kind() == line.kind() && off_arm.is_subset(unit.cells());
        let other_arm = off_arm.first()?.units().into_iter().find(holds_the_rest)?;
        if places.is_subset(other_arm.cells()) {
            return None;
        }
        let remove = position.within(other_arm.cells() & far_line.cells(), digit.into());
        let [near, far] = [near, far].map(|cell| Candidate { cell, digit });
        Deduction::removing(technique, remove, || Evidence {
            digits: digit.into(),
            pattern: vec![near, far],
            partner: position.within(places, digit.into()),
            links: Link::alternating(&[near, far]),
            base: vec![block, line],
            cover: vec![arm, other_arm],
            ..Evidence::default()
        })
    })
}
