//! W-Wing: two cells have the same two candidates, X and Z. Some house has two
//! places for X, and each sees one of the cells. So the cells cannot both hold
//! X, and one of them holds Z.

use super::combinations::pairs;
use super::sight::{cells_with_count, pincer, strong_links};
use super::{Found, Search};
use crate::{Candidate, Candidates, Cell, Digit, Evidence, Link, Width};

pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    pairs(cells_with_count(position, 2).iter()).find_map(|(one, other)| {
        let digits = position.digits_at(one);
        if digits != position.digits_at(other) || position.rules().peers(one).contains(other) {
            return None;
        }
        digits.iter().find_map(|x| bridged(search, position, [one, other], x))
    })
}

fn bridged<W: Width>(
    search: Search<W>,
    position: &Candidates<W>,
    [one, other]: [Cell<W>; 2],
    x: Digit,
) -> Found<W> {
    let digits = position.digits_at(one);
    let z = (digits - x.into()).only()?;
    let rules = position.rules();
    let (house, [near, far]) =
        strong_links(position, x, rules.houses()).into_iter().find(|&(_, [near, far])| {
            rules.peers(one).contains(near) && rules.peers(other).contains(far)
        })?;
    pincer(search, position, z, &[one, other], || {
        let pattern = [one, near, far, other].map(|cell| Candidate { cell, digit: x });
        let link = |n: usize| Link { from: pattern[n], to: pattern[n + 1], strong: n == 1 };
        Evidence {
            digits,
            pattern: pattern.to_vec(),
            links: (0..3).map(link).collect(),
            found_in: vec![house],
            ..Evidence::default()
        }
    })
}
