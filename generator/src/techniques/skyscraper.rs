//! Skyscraper: two parallel lines have two places each for a digit. The two
//! feet share a crossing line, so at least one of the two tops holds the digit.

use super::combinations::pairs;
use super::sight::{DIRECTIONS, joined_links, strong_links};
use crate::{Candidates, Deduction, Digit, Technique, Unit};

pub fn find(technique: Technique, position: &Candidates) -> Option<Deduction> {
    Digit::all().find_map(|digit| {
        DIRECTIONS.into_iter().find_map(|(kind, ground)| {
            let towers = strong_links(position, digit, Unit::all_of(kind));
            pairs(towers.iter()).find_map(|(&(one, [foot, top]), &(other, [far_foot, far_top]))| {
                if ground(foot) != ground(far_foot) || ground(top) == ground(far_top) {
                    return None;
                }
                let cells = [top, foot, far_foot, far_top];
                joined_links(technique, position, digit, cells, ([one, other], ground(foot)))
            })
        })
    })
}
