//! The X-Wing rung: all X-Wings at once.
//!
//! Call a candidate paired if its row or its column has just one other. Any rectangle of
//! paired candidates is an X-Wing, of rows or of columns. Either way its digit takes a
//! diagonal, and so leaves the rest of all four lines.

use super::boards::{BAND, Boards, ROW_ENDS, ROW_STARTS, each_band};
use super::counting::lines_with;
use super::lanes::Lanes;

/// The position must have no single left.
#[inline(always)]
pub fn strike<L: Lanes>(marks: Boards<L>) -> Boards<L> {
    let paired = marks & lines_with::<L, 2>(marks);
    let mut corners = Boards::splat([0; 3]);
    // Round a ring of nine, four distances cover every two rows.
    for distance in 1..=4 {
        let shared = paired & rows_after(paired, distance);
        let upper = shared & all_but_first(shared).whole_rows();
        corners = corners | upper | rows_after(upper, 9 - distance);
    }
    corners | (marks - corners.whole_rows() - corners.whole_columns())
}

/// Each row gets the one `distance` below it, wrapping.
#[inline(always)]
fn rows_after<L: Lanes>(cells: Boards<L>, distance: usize) -> Boards<L> {
    let (bands, bits) = (distance / 3, distance as u32 % 3 * 9);
    each_band!(band => {
        let (near, far) = (cells.0[(band + bands) % 3], cells.0[(band + bands + 1) % 3]);
        (near >> bits | far << (27 - bits)) & L::splat(BAND)
    })
}

/// Each row without its first cell. The added end stops an empty row from borrowing.
#[inline(always)]
fn all_but_first<L: Lanes>(cells: Boards<L>) -> Boards<L> {
    cells & each_band!(band => (cells.0[band] | L::splat(ROW_ENDS)) - L::splat(ROW_STARTS))
}
