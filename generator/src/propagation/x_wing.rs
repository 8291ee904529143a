//! The Expert rung: all X-Wings at once, by looking at each pair of rows.

use super::boards::{Boards, TOP_ROW, each_band};
use super::lanes::Lanes;

/// The position must have no single left.
#[inline(always)]
pub fn strike<L: Lanes>(marks: Boards<L>) -> Boards<L> {
    let none = L::splat(0);
    let mut rows = [none; 9];
    let [mut once, mut twice, mut thrice] = [none; 3];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = marks.0[index / 3] >> (index as u32 % 3 * 9) & L::splat(TOP_ROW);
        thrice = thrice | (twice & *row);
        twice = twice | (once & *row);
        once = once | *row;
    }

    let mut kept = rows;
    let mut wings = [none; 9];
    let mut used_up = none;
    for upper in 0..9 {
        for lower in upper + 1..9 {
            // Two rows confined to two columns use those columns up.
            let either = rows[upper] | rows[lower];
            let wing = either & if_empty(all_but_first(all_but_first(either)));
            used_up = used_up | wing;
            // Two columns confined to these rows leave the rows nothing else.
            let confined = rows[upper] & rows[lower] & !thrice;
            let allowed = confined | if_empty(all_but_first(confined));
            for row in [upper, lower] {
                wings[row] = wings[row] | wing;
                kept[row] = kept[row] & allowed;
            }
        }
    }
    for (row, wings) in kept.iter_mut().zip(wings) {
        *row = *row & (wings | !used_up);
    }
    each_band!(band => kept[3 * band] | kept[3 * band + 1] << 9 | kept[3 * band + 2] << 18)
}

#[inline(always)]
fn all_but_first<L: Lanes>(row: L) -> L {
    row & (row - L::splat(1))
}

/// A full row where `row` is empty, and an empty one elsewhere.
#[inline(always)]
fn if_empty<L: Lanes>(row: L) -> L {
    (row - L::splat(1)) >> 23
}
