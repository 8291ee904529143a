//! XY-Wing: a pivot with candidates X and Y sees a cell with X and Z and a cell
//! with Y and Z. Whichever the pivot holds, one of the two wings holds Z.

use super::combinations::pairs;
use super::sight::{cells_with_count, pincer};
use super::{Found, Search};
use crate::{Candidate, Candidates, Cell, CellSet, Digit, Evidence, Link, Width};

pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let two_candidates = cells_with_count(position, 2);
    two_candidates.iter().find_map(|pivot| {
        Wings::around(position, pivot, two_candidates).find_map(|wings| {
            pincer(search, position, wings.shared, &wings.cells(), || wings.evidence())
        })
    })
}

/// Two cells with two candidates each, of which they share one.
pub struct Wings<W: Width> {
    pivot: Cell<W>,
    /// Each wing's own digit, which the pivot can take from it.
    own: [Candidate<W>; 2],
    /// The digit Z, which a wing is then left with.
    pub shared: Digit,
}

impl<W: Width> Wings<W> {
    /// The pairs among `cells` that see `pivot`, and whose own digits are its candidates but Z.
    pub fn around(
        position: &Candidates<W>,
        pivot: Cell<W>,
        cells: CellSet<W>,
    ) -> impl Iterator<Item = Self> {
        let choices = position.digits_at(pivot);
        pairs((cells & position.rules().peers(pivot)).iter()).filter_map(move |(one, other)| {
            let (ones, others) = (position.digits_at(one), position.digits_at(other));
            let shared = (ones & others).only()?;
            let own = [
                Candidate { cell: one, digit: (ones - others).only()? },
                Candidate { cell: other, digit: (others - ones).only()? },
            ];
            let fits = choices | shared.into() == ones | others;
            fits.then_some(Self { pivot, own, shared })
        })
    }

    pub fn cells(&self) -> [Cell<W>; 2] {
        self.own.map(|wing| wing.cell)
    }

    pub fn evidence(&self) -> Evidence<W> {
        let choices = self.own.map(|wing| Candidate { cell: self.pivot, ..wing });
        let link = |n: usize| Link { from: choices[n], to: self.own[n], strong: false };
        let pattern = [choices, self.own].concat();
        Evidence {
            digits: [self.own[0].digit, self.own[1].digit, self.shared].into_iter().collect(),
            pattern,
            links: vec![link(0), link(1)],
            ..Evidence::default()
        }
    }
}
