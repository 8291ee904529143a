//! Fish: when N parallel lines hold a digit only where N crossing lines meet
//! them, they use up that digit for the crossing lines.

use super::combinations::{find_locked, picked, places_in};
use super::sight::Direction;
use super::{Found, Search};
use crate::rules::cells_of;
use crate::{Candidates, Digit, Evidence, House, Width};

/// The places of one digit, read along the rows or along the columns.
pub struct Lines<'a, W: Width> {
    pub digit: Digit,
    direction: Direction<'a, W>,
    /// For each line, a one for each crossing line where it has a place.
    pub crossings: W::ByDigit<u16>,
}

impl<'a, W: Width> Lines<'a, W> {
    pub fn all(position: &'a Candidates<W>) -> impl Iterator<Item = Self> {
        let rules = position.rules();
        W::digits().flat_map(move |digit| {
            Direction::rows_first(rules).map(move |direction| {
                let mut crossings = W::by_digit(|_| 0);
                for (crossing, &line) in crossings.as_mut().iter_mut().zip(direction.along) {
                    *crossing = places_in(line, position.cells_for(digit));
                }
                Self { digit, direction, crossings }
            })
        })
    }

    pub fn base(&self, mask: u16) -> impl Iterator<Item = House<W>> {
        picked(self.direction.along.iter().copied(), mask)
    }

    pub fn cover(&self, mask: u16) -> impl Iterator<Item = House<W>> {
        picked(self.direction.across.iter().copied(), mask)
    }

    /// The fish where these lines cross. Places of the base outside the cover are its fins.
    pub fn evidence(&self, position: &Candidates<W>, base: u16, cover: u16) -> Evidence<W> {
        let (in_base, in_cover) = (cells_of(self.base(base)), cells_of(self.cover(cover)));
        Evidence {
            digits: self.digit.into(),
            pattern: position.within(in_base & in_cover, self.digit.into()),
            accent: position.within(in_base - in_cover, self.digit.into()),
            found_in: self.base(base).collect(),
            acts_on: self.cover(cover).collect(),
            ..Evidence::default()
        }
    }
}

pub fn plain<const N: usize, W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    Lines::all(position).find_map(|lines| {
        find_locked(lines.crossings.as_ref(), N, |base, cover| {
            let rest = cells_of(lines.cover(cover)) - cells_of(lines.base(base));
            let remove = position.within(rest, lines.digit.into());
            search.removing(remove, || lines.evidence(position, base, cover))
        })
    })
}
