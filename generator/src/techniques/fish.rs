//! Fish: when N parallel lines hold a digit only where N crossing lines meet
//! them, they use up that digit for the crossing lines.

use super::combinations::{find_locked, picked, places_in};
use super::sight::cells_of;
use crate::{Candidates, Deduction, Digit, Evidence, Technique, Unit, UnitKind};

/// The places of one digit, read along the rows or along the columns.
pub struct Lines {
    pub digit: Digit,
    along: UnitKind,
    across: UnitKind,
    /// For each line, a one for each crossing line where it has a place.
    pub crossings: [u16; 9],
}

impl Lines {
    pub fn all(position: &Candidates) -> impl Iterator<Item = Self> {
        let directions = [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)];
        Digit::all().flat_map(move |digit| {
            directions.into_iter().map(move |(along, across)| {
                let crossings = std::array::from_fn(|index| {
                    places_in(Unit::of_kind(along, index as u8), position.cells_for(digit))
                });
                Self { digit, along, across, crossings }
            })
        })
    }

    pub fn base(&self, mask: u16) -> impl Iterator<Item = Unit> {
        picked(Unit::all_of(self.along), mask)
    }

    pub fn cover(&self, mask: u16) -> impl Iterator<Item = Unit> {
        picked(Unit::all_of(self.across), mask)
    }

    /// The fish where these lines cross. Places of the base outside the cover are its fins.
    pub fn evidence(&self, position: &Candidates, base: u16, cover: u16) -> Evidence {
        let (in_base, in_cover) = (cells_of(self.base(base)), cells_of(self.cover(cover)));
        Evidence {
            digits: self.digit.into(),
            pattern: position.within(in_base & in_cover, self.digit.into()),
            accent: position.within(in_base - in_cover, self.digit.into()),
            base: self.base(base).collect(),
            cover: self.cover(cover).collect(),
            ..Evidence::default()
        }
    }
}

pub fn plain<const N: usize>(technique: Technique, position: &Candidates) -> Option<Deduction> {
    Lines::all(position).find_map(|lines| {
        find_locked(&lines.crossings, N, |base, cover| {
            let rest = cells_of(lines.cover(cover)) - cells_of(lines.base(base));
            let remove = position.within(rest, lines.digit.into());
            Deduction::removing(technique, remove, || lines.evidence(position, base, cover))
        })
    })
}
