//! XYZ-Wing: an XY-Wing whose pivot may hold Z too. One of the three cells
//! holds Z, so only a cell that sees all three loses it.

use super::sight::{cells_with_count, pincer};
use super::xy_wing::Wings;
use super::{Found, Search};
use crate::{Candidates, Width};

pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let two_candidates = cells_with_count(position, 2);
    cells_with_count(position, 3).iter().find_map(|pivot| {
        Wings::around(position, pivot, two_candidates).find_map(|wings| {
            let [one, other] = wings.cells();
            pincer(search, position, wings.shared, &[pivot, one, other], || wings.evidence())
        })
    })
}
