//! Dots, X and V marks, the rules about sides that have none, and odd and even cells.

use super::narrowing::Narrowing;
use super::{Found, Search};
use crate::rules::Primitive;
use crate::{Candidates, Cell, DigitSet, Rule, Shape, Width};

/// Whether this technique is the one for `rule`.
pub fn serves(rule: Rule) -> bool {
    let makes_peers = matches!(rule, Rule::AntiKnight | Rule::AntiKing);
    !makes_peers && matches!(rule.shape(), Shape::Cell | Shape::Side | Shape::Grid)
}

/// A filled cell's neighbours come first, then what a mark allows by itself, and then the
/// neighbours of the cells with the fewest candidates.
pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let (tables, choices) = (position.rules().tables(), position.by_cell());
    let mut found: Vec<Narrowing<W>> = Vec::new();
    for &(place, ref primitive) in &tables.primitives {
        let rule = tables.constraints[place].rule();
        let narrowed = |mut choices| {
            primitive.narrow(&mut choices, &tables.peers);
            choices
        };
        if !serves(rule) || narrowed(choices) == choices {
            continue;
        }
        let anywhere = narrowed(W::by_cell(position.rules().digits()));
        let allowed = primitive.cells().iter().map(|cell| (cell, anywhere[cell.index()]));
        let variant = if rule.shape() == Shape::Cell { "one_cell" } else { "unpaired" };
        found.push(Narrowing::new(place, variant, allowed));

        let Primitive::Pairs([one, two], _) = *primitive else { continue };
        for (anchor, other) in [(one, two), (two, one)] {
            let mut open = choices;
            open[other.index()] = position.rules().digits();
            let allowed = narrowed(open)[other.index()];
            if !choices[other.index()].is_subset(allowed) {
                add(&mut found, rule, place, (anchor, choices[anchor.index()]), (other, allowed));
            }
        }
    }
    let rank = |it: &Narrowing<W>| it.anchor.map_or(3, |(_, digits)| 2 * digits.len());
    while let Some(first) = (0..found.len()).min_by_key(|&place| rank(&found[place])) {
        if let Some(step) = found.remove(first).offer(search, position) {
            return Some(step);
        }
    }
    None
}

/// Under a rule of the whole grid, one step takes in all the neighbours of a cell.
fn add<W: Width>(
    found: &mut Vec<Narrowing<W>>,
    rule: Rule,
    place: usize,
    anchor: (Cell<W>, DigitSet),
    allowed: (Cell<W>, DigitSet),
) {
    let variant = if rule.shape() == Shape::Grid { "beside" } else { "across" };
    match found.iter_mut().find(|it| (it.constraint, it.anchor) == (place, Some(anchor))) {
        Some(narrowing) => narrowing.allowed.push(allowed),
        None => {
            found.push(Narrowing::new(place, variant, [allowed]).starting_at(anchor.0, anchor.1))
        }
    }
}
