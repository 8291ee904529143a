//! Locked candidates: a digit that one house confines to its overlap with
//! another cannot stand in the rest of that other house.

use super::{Found, Search};
use crate::{Candidates, Evidence, House, Width};

pub fn pointing<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let mut blocks = position.rules().houses().iter().filter(|house| !house.kind().is_line());
    blocks.find_map(|&base| locked_in(base, search, position))
}

pub fn claiming<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let mut lines = position.rules().houses().iter().filter(|house| house.kind().is_line());
    lines.find_map(|&base| locked_in(base, search, position))
}

fn locked_in<W: Width>(base: House<W>, search: Search<W>, position: &Candidates<W>) -> Found<W> {
    W::digits().find_map(|digit| {
        let places = position.cells_for(digit) & base.cells();
        let overlaps = |cover: &House<W>| {
            // Two lines meet in one cell, which would be a single.
            !(base.kind().is_line() && cover.kind().is_line()) && places.is_subset(cover.cells())
        };
        position.rules().houses_at(places.first()?).filter(overlaps).find_map(|cover| {
            let remove = position.within(cover.cells() - base.cells(), digit.into());
            search.removing(remove, || Evidence {
                digits: digit.into(),
                pattern: position.within(places, digit.into()),
                found_in: vec![base],
                acts_on: vec![cover],
                ..Evidence::default()
            })
        })
    })
}
