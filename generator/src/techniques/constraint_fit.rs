//! What one constraint leaves of its cells' candidates. It serves every constraint but the cage.

use super::{Found, Search};
use crate::rules::narrowed;
use crate::{Candidates, DigitSet, Evidence, Width};

/// A candidate goes if the other cells of its constraint have none that go with it.
pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let rules = position.rules();
    let mut choices = W::by_cell(DigitSet::EMPTY);
    position.unsolved().iter().for_each(|cell| choices[cell.index()] = position.digits_at(cell));
    position.grid().entries().for_each(|(cell, digit)| choices[cell.index()] = digit.into());
    rules.tables().groups().find_map(|primitives| {
        let (kept, cells) = narrowed(primitives, choices);
        let kept: Vec<DigitSet> = cells.iter().map(|cell| kept[cell.index()]).collect();
        search.removing(position.all_but(cells, &kept), || Evidence {
            constraint: Some(primitives[0].0),
            variant: Some(rules.constraints()[primitives[0].0].name()),
            ..Evidence::keeping(position, cells, &kept)
        })
    })
}
