//! Locked candidates: a digit whose places in one house all lie in a second.

use super::Field;
use super::by_rows::{self, Rows};
use crate::{Digit, DigitSet, Width};

pub fn strike<W: Width>(field: &mut Field<W>) -> bool {
    let rules = field.rules;
    let digits = std::mem::take(&mut field.stale.locked);
    match by_rows::box_side(rules).filter(|_| rules.extra_houses().is_empty()) {
        Some(3) => in_grids::<3, W>(field, digits),
        Some(4) => in_grids::<4, W>(field, digits),
        _ => digits.iter().fold(false, |any, digit| in_houses(field, digit) | any),
    }
}

fn in_houses<W: Width>(field: &mut Field<W>, digit: Digit) -> bool {
    let (rules, mut any) = (field.rules, false);
    for house in rules.houses() {
        let places = field.open(digit) & house.cells();
        // Most often nothing sees even the first and the last, and no second house is sought.
        let (Some(first), Some(last)) = (places.first(), places.last()) else { continue };
        let outside = field.open(digit) - house.cells();
        if (outside & rules.peers(first) & rules.peers(last)).is_empty()
            || (outside & rules.seeing_all(places)).is_empty()
        {
            continue;
        }
        for second in rules.houses().iter().filter(|other| places.is_subset(other.cells())) {
            any |= field.strike(digit, second.cells() - house.cells());
        }
    }
    any
}

/// Lines of two grids meet only in a shared box, so two steps through it do what one across would.
fn in_grids<const B: usize, W: Width>(field: &mut Field<W>, digits: DigitSet) -> bool {
    let (changed, mut any) = (std::mem::take(&mut field.stale.locked_at), false);
    for corner in Rows::<B>::grids_with(changed, field.rules) {
        for digit in digits.iter() {
            let open = Rows::<B>::of(field.open(digit), corner);
            let lost = open.locked_out().among(open, corner);
            any |= !lost.is_empty() && field.strike(digit, lost);
        }
    }
    any
}
