//! Locked candidates: a digit whose places in one house all lie in a second.

use super::Field;
use crate::Width;

pub fn strike<W: Width>(field: &mut Field<W>) -> bool {
    let rules = field.rules;
    let mut any = false;
    for digit in rules.digits().iter() {
        for house in rules.houses() {
            let places = field.open(digit) & house.cells();
            // Most often nothing sees even the first and the last, and no second house is sought.
            let (Some(first), Some(last)) = (places.first(), places.last()) else { continue };
            let outside = field.open(digit) - house.cells();
            if (outside & rules.peers(first) & rules.peers(last)).is_empty() {
                continue;
            }
            for second in rules.houses().iter().filter(|other| places.is_subset(other.cells())) {
                any |= field.strike(digit, second.cells() - house.cells());
            }
        }
    }
    any
}
