//! Fish: when N parallel lines hold a digit only where N crossing lines meet
//! them, they use up that digit for the crossing lines.

use super::combinations::{find_locked, mask_of, picked};
use crate::{Candidates, CellSet, Deduction, Digit, Evidence, Technique, Unit, UnitKind};

const DIRECTIONS: [(UnitKind, UnitKind); 2] =
    [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)];

pub fn plain<const N: usize>(technique: Technique, position: &Candidates) -> Option<Deduction> {
    Digit::all().find_map(|digit| {
        let places = position.cells_for(digit);
        DIRECTIONS.into_iter().find_map(|(along, across)| {
            let crossings = std::array::from_fn(|index| {
                let line = Unit::of_kind(along, index as u8);
                mask_of(line.cells().iter(), |cell| places.contains(cell))
            });
            find_locked(&crossings, N, |base, cover| {
                let base: Vec<Unit> = picked(Unit::all_of(along), base).collect();
                let cover: Vec<Unit> = picked(Unit::all_of(across), cover).collect();
                let remove = position.within(cells_of(&cover) - cells_of(&base), digit.into());
                Deduction::removing(technique, remove, || Evidence {
                    digits: digit.into(),
                    pattern: position.within(cells_of(&base), digit.into()),
                    base,
                    cover,
                    ..Evidence::default()
                })
            })
        })
    })
}

fn cells_of(units: &[Unit]) -> CellSet {
    units.iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
}
