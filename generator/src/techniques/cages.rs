//! What one cage's sum says about its cells, and about the cells that see them.

use super::{Found, Search};
use crate::rules::sums::{Combinations, narrow_different};
use crate::{Cage, Candidate, Candidates, CellSet, DigitSet, Evidence, Width};

/// The only empty cell takes what is left of the sum.
pub fn last_cell<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    position.rules().cages().iter().find_map(|&cage| {
        let cell = (cage.cells() & position.unsolved()).only()?;
        let left = cage.left_in(position.grid())?;
        let digit = position.digits_at(cell).iter().find(|digit| u32::from(digit.get()) == left)?;
        let variant = cage.cells().only().map(|_| "alone");
        let evidence = Evidence { cages: vec![cage], variant, ..Evidence::default() };
        search.placing(Candidate { cell, digit }, evidence)
    })
}

/// A candidate goes if it is in no way of making the sum.
pub fn combinations<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let open = OpenCage::all(position);
    // A digit that no combination has is easier to see than one that only fits another cell.
    let unused = open.iter().find_map(|cage| {
        let used = cage.kept.iter().fold(DigitSet::EMPTY, |used, &kept| used | kept);
        let remove = position.within(cage.empty, W::DIGITS - used);
        search.removing(remove, || cage.evidence(position, used))
    });
    unused.or_else(|| {
        open.iter().find_map(|cage| {
            search.removing(position.all_but(cage.empty, &cage.kept), || Evidence {
                variant: Some("fitted"),
                ..cage.evidence(position, W::DIGITS)
            })
        })
    })
}

/// A digit that is in every combination is in the cage, so in no cell that sees all its places.
pub fn pointing<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    OpenCage::all(position).iter().find_map(|cage| {
        let seeing = |digit| position.rules().seeing_all(position.cells_for(digit) & cage.empty);
        cage.combinations.common().iter().find_map(|digit| {
            let remove = position.within(seeing(digit), digit.into());
            search.removing(remove, || cage.evidence(position, digit.into()))
        })
    })
}

/// A cage with empty cells, and the ways to fill them.
struct OpenCage<W: Width> {
    cage: Cage<W>,
    empty: CellSet<W>,
    /// For each empty cell, the candidates that are in one of the ways.
    kept: Vec<DigitSet>,
    combinations: Combinations,
}

impl<W: Width> OpenCage<W> {
    /// Those with the fewest combinations first, as people take them.
    fn all(position: &Candidates<W>) -> Vec<Self> {
        let cages = position.rules().cages().iter();
        let mut open: Vec<Self> = cages.filter_map(|&cage| Self::new(position, cage)).collect();
        open.sort_by_key(|cage| cage.combinations.len());
        open
    }

    fn new(position: &Candidates<W>, cage: Cage<W>) -> Option<Self> {
        let empty = cage.cells() & position.unsolved();
        let mut kept = position.choices(empty);
        let combinations = narrow_different(&mut kept, cage.left_in(position.grid())?);
        let is_open = !empty.is_empty() && !combinations.is_empty();
        is_open.then_some(Self { cage, empty, kept, combinations })
    }

    /// The pattern is the candidates of `digits` that are kept.
    fn evidence(&self, position: &Candidates<W>, digits: DigitSet) -> Evidence<W> {
        let kept: Vec<DigitSet> = self.kept.iter().map(|&kept| kept & digits).collect();
        let (cages, combinations) = (vec![self.cage], self.combinations.listed());
        Evidence { cages, combinations, ..Evidence::keeping(position, self.empty, &kept) }
    }
}
