//! Singles: the only digit for a cell, or the only cell for a digit.

use super::{Found, Search};
use crate::{Candidate, Candidates, CellSet, Evidence, Technique, Width};

pub fn naked<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    with_one_candidate(position).iter().find_map(|cell| {
        let digit = position.digits_at(cell).first()?;
        search.placing(Candidate { cell, digit }, Evidence::default())
    })
}

pub fn hidden<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    // Boxes come first because people spot a single there soonest.
    let rules = position.rules();
    let houses = [rules.blocks(), rules.rows(), rules.columns(), rules.extra_houses()];
    houses.into_iter().flatten().find_map(|&house| {
        W::digits().find_map(|digit| {
            let cell = (position.cells_for(digit) & house.cells()).only()?;
            let evidence = Evidence { found_in: vec![house], ..Evidence::default() };
            search.placing(Candidate { cell, digit }, evidence)
        })
    })
}

/// Places singles until there are none, and gives the harder kind that was needed. In any order
/// they lead to the same position, so a rating can do without their steps.
pub fn place_all<W: Width>(position: &mut Candidates<W>) -> Option<Technique> {
    let (rules, mut hardest) = (position.rules().clone(), None);
    while !position.unsolved().is_empty() {
        let (before, naked) = (position.unsolved(), with_one_candidate(position));
        for digit in W::digits() {
            if naked.is_empty() {
                for house in rules.houses() {
                    if let Some(cell) = (position.cells_for(digit) & house.cells()).only() {
                        position.place(Candidate { cell, digit });
                    }
                }
            }
            while let Some(cell) = (position.cells_for(digit) & naked).first() {
                position.place(Candidate { cell, digit });
            }
        }
        if position.unsolved() == before {
            break;
        }
        let used = if naked.is_empty() { Technique::HiddenSingle } else { Technique::NakedSingle };
        hardest = hardest.max(Some(used));
    }
    hardest
}

fn with_one_candidate<W: Width>(position: &Candidates<W>) -> CellSet<W> {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for digit in W::digits() {
        twice |= once & position.cells_for(digit);
        once |= position.cells_for(digit);
    }
    once - twice
}
