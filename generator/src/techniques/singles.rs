//! Singles: the only digit for a cell, or the only cell for a digit.

use crate::{Candidate, Candidates, CellSet, Deduction, Digit, Technique, Unit, UnitKind};

pub fn naked(technique: Technique, position: &Candidates) -> Option<Deduction> {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for digit in Digit::all() {
        twice |= once & position.cells_for(digit);
        once |= position.cells_for(digit);
    }
    let cell = (once - twice).first()?;
    let digit = position.digits_at(cell).first()?;
    Some(Deduction::placing(technique, Candidate { cell, digit }, Vec::new()))
}

pub fn hidden(technique: Technique, position: &Candidates) -> Option<Deduction> {
    // Boxes come first because people spot a single there soonest.
    let kinds = [UnitKind::Box, UnitKind::Row, UnitKind::Column];
    kinds.into_iter().flat_map(Unit::all_of).find_map(|unit| {
        Digit::all().find_map(|digit| {
            let cell = (position.cells_for(digit) & unit.cells()).only()?;
            Some(Deduction::placing(technique, Candidate { cell, digit }, vec![unit]))
        })
    })
}
