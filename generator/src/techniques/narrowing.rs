//! What the techniques of single constraints share: each narrows the candidates of a few cells.

use super::{Found, Search};
use crate::{Candidates, Cell, Constraint, Digit, DigitSet, Evidence, Rule, Width};

/// One argument from one constraint.
pub struct Narrowing<W: Width> {
    /// The constraint's place among those of the rules.
    pub constraint: usize,
    pub variant: &'static str,
    /// The cells that it speaks of, each with the digits that it allows there.
    pub allowed: Vec<(Cell<W>, DigitSet)>,
    pub anchor: Option<(Cell<W>, DigitSet)>,
    pub ways: Vec<Vec<Digit>>,
}

impl<W: Width> Narrowing<W> {
    pub fn new(
        constraint: usize,
        variant: &'static str,
        allowed: impl IntoIterator<Item = (Cell<W>, DigitSet)>,
    ) -> Self {
        let allowed = allowed.into_iter().collect();
        Self { constraint, variant, allowed, anchor: None, ways: Vec::new() }
    }

    /// The same, argued from a cell's having one of `digits`.
    pub fn starting_at(self, cell: Cell<W>, digits: DigitSet) -> Self {
        Self { anchor: Some((cell, digits)), ..self }
    }

    /// How many of `choices` it strikes.
    pub fn gain(&self, choices: &W::ByCell<DigitSet>) -> usize {
        self.allowed.iter().map(|&(cell, digits)| (choices[cell.index()] - digits).len()).sum()
    }

    pub fn offer(self, search: Search<W>, position: &Candidates<W>) -> Found<W> {
        let within =
            |&(cell, digits): &(Cell<W>, _)| position.within(cell.into(), W::DIGITS & digits);
        let lost = self.allowed.iter().flat_map(|&(cell, kept)| within(&(cell, W::DIGITS - kept)));
        search.removing(lost.collect(), || {
            let allowed = self.allowed.iter().fold(DigitSet::EMPTY, |all, it| all | it.1);
            Evidence {
                digits: position.rules().digits() & allowed,
                pattern: self.allowed.iter().flat_map(within).collect(),
                accent: self.anchor.iter().flat_map(within).collect(),
                constraint: Some(self.constraint),
                variant: Some(self.variant),
                anchor: self.anchor,
                ways: self.ways,
                ..Evidence::default()
            }
        })
    }
}

/// The lines of `rule` that have an empty cell, each with its place among the constraints.
pub fn open_lines<W: Width>(
    position: &Candidates<W>,
    rule: Rule,
) -> impl Iterator<Item = (usize, &[Cell<W>])> + Clone {
    let is_open = |it: &Constraint<W>| !(it.cells() & position.unsolved()).is_empty();
    let all = position.rules().constraints().iter().enumerate();
    all.filter(move |(_, it)| it.rule() == rule && is_open(it)).map(|(at, it)| (at, it.path()))
}
