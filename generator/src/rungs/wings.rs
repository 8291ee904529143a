//! XY-, XYZ- and W-Wings: one of a few cells holds a digit, so no cell that sees them all does.

use super::Field;
use crate::{Cell, CellSet, Digit, DigitSet, Width};

pub fn strike<W: Width>(field: &mut Field<W>) -> bool {
    let (rules, before, by_cell) = (field.rules, *field, field.by_cell());
    let [_, two_or_more, three_or_more, four_or_more] = field.census();
    let digits = |cell: Cell<W>| by_cell[cell.index()];
    let mut any = false;
    let mut later = two_or_more - three_or_more;
    while let Some(one) = later.first() {
        later.remove(one);
        for other in later.iter() {
            let (shared, both) = (digits(one) & digits(other), digits(one) | digits(other));
            let seeing = rules.peers(one) & rules.peers(other);
            if let Some(z) = shared.only() {
                for pivot in (seeing & (two_or_more - four_or_more)).iter() {
                    if digits(pivot) == both - shared {
                        any |= field.strike(z, seeing);
                    } else if digits(pivot) == both {
                        any |= field.strike(z, seeing & rules.peers(pivot));
                    }
                }
            } else if shared == both {
                for x in shared.iter().filter(|&x| is_bridged(&before, x, [one, other])) {
                    let z: DigitSet = shared - x.into();
                    any |= z.iter().any(|z| field.strike(z, seeing));
                }
            }
        }
    }
    any
}

/// Whether a house has two places for `digit`, of which each sees its own one of `cells`.
fn is_bridged<W: Width>(field: &Field<W>, digit: Digit, cells: [Cell<W>; 2]) -> bool {
    let [near, far] = cells.map(|cell| field.rules.peers(cell));
    field.rules.houses().iter().any(|house| {
        let places: CellSet<W> = field.open(digit) & house.cells();
        let sees = |peers: CellSet<W>| !(places & peers).is_empty();
        places.len() == 2 && places.is_subset(near | far) && sees(near) && sees(far)
    })
}
