//! Skyscraper: two parallel lines have two places each for a digit. The two
//! feet share a crossing line, so at least one of the two tops holds the digit.

use super::combinations::pairs;
use super::sight::{Direction, holding, joined_links, strong_links};
use super::{Found, Search};
use crate::{Candidates, Width};

pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let rules = position.rules();
    W::digits().find_map(|digit| {
        Direction::columns_first(rules).find_map(|lines| {
            let towers = strong_links(position, digit, lines.along);
            let ground = |cell| holding(lines.across, cell);
            pairs(towers.iter()).find_map(|(&(one, [foot, top]), &(other, [far_foot, far_top]))| {
                if ground(foot) != ground(far_foot) || ground(top) == ground(far_top) {
                    return None;
                }
                let cells = [top, foot, far_foot, far_top];
                joined_links(search, position, digit, cells, ([one, other], ground(foot)?))
            })
        })
    })
}
