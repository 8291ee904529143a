//! BUG+1. In a "bivalue universal grave" every empty cell has two candidates
//! and every candidate has two places in each of its houses. Any solution of it
//! has a twin that takes the other candidate everywhere, so a proper puzzle
//! never comes to that. If a single candidate prevents it, that one is true.

use super::sight::cells_with_count;
use super::{Found, Search};
use crate::{Candidate, Candidates, Evidence, Width};

pub fn plus_one<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let cell = (position.unsolved() - cells_with_count(position, 2)).only()?;
    let mut choices = position.digits_at(cell).iter().map(|digit| Candidate { cell, digit });
    let needed = choices.find(|&candidate| {
        let mut without = position.clone();
        without.remove(candidate);
        without.digits_at(cell).len() == 2 && every_digit_is_paired(&without)
    })?;
    let partner = position.within(position.rules().peers(cell), needed.digit.into());
    search.placing(needed, Evidence { partner, ..Evidence::default() })
}

fn every_digit_is_paired<W: Width>(position: &Candidates<W>) -> bool {
    W::digits().all(|digit| {
        let mut houses = position.rules().houses().iter();
        houses.all(|house| matches!((position.cells_for(digit) & house.cells()).len(), 0 | 2))
    })
}
