//! Empty Rectangle: in a box, a digit is confined to a cross of one row and one
//! column. A line with two places for the digit has one of them on an arm of
//! the cross. If that place holds it, the box must use its other arm; if not,
//! the line's far place holds it. A cell that sees both outcomes loses the digit.

use super::sight::{Direction, holding, strong_links};
use super::{Found, Search};
use crate::{Candidate, Candidates, Cell, Digit, Evidence, House, Link, Width};

pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let rules = position.rules();
    W::digits().find_map(|digit| {
        Direction::columns_first(rules).find_map(|lines| {
            let links = strong_links(position, digit, lines.along);
            links.into_iter().find_map(|link| from_link(search, position, digit, link, lines))
        })
    })
}

fn from_link<W: Width>(
    search: Search<W>,
    position: &Candidates<W>,
    digit: Digit,
    (line, [near, far]): (House<W>, [Cell<W>; 2]),
    Direction { along, across }: Direction<W>,
) -> Found<W> {
    let (arm, far_line) = (holding(across, near)?, holding(across, far)?);
    let outside = line.cells() | far_line.cells();
    let blocks = position.rules().blocks().iter();
    blocks.filter(|block| (block.cells() & outside).is_empty()).find_map(|&block| {
        let places = position.cells_for(digit) & block.cells();
        let off_arm = places - arm.cells();
        let other_arm = holding(along, off_arm.first()?)?;
        if !off_arm.is_subset(other_arm.cells()) || places.is_subset(other_arm.cells()) {
            return None;
        }
        let remove = position.within(other_arm.cells() & far_line.cells(), digit.into());
        let [near, far] = [near, far].map(|cell| Candidate { cell, digit });
        search.removing(remove, || Evidence {
            digits: digit.into(),
            pattern: vec![near, far],
            partner: position.within(places, digit.into()),
            links: Link::alternating(&[near, far]),
            found_in: vec![block, line],
            acts_on: vec![arm, other_arm],
            ..Evidence::default()
        })
    })
}
