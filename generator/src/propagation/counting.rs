//! Counts the cells in all units at once, with an adder made of bit operations.

use super::boards::{Boards, ROW_STARTS, TOP_ROW, each_band, fill_columns, fill_rows, fill_triads};
use super::lanes::{Lanes, one_piece};

/// At each bit, a count from 0 to 3.
#[derive(Clone, Copy)]
struct Count<L> {
    ones: L,
    twos: L,
}

impl<L: Lanes> Count<L> {
    #[inline(always)]
    fn of(a: L, b: L, c: L) -> Self {
        Self { ones: a ^ b ^ c, twos: (a & b) | (c & (a | b)) }
    }

    /// Counts each bit with those `step` and twice `step` above it.
    #[inline(always)]
    fn along(bits: L, step: u32) -> Self {
        Self::of(bits, bits >> step, bits >> (2 * step))
    }

    /// The bits where this count and those `step` and twice `step` above it add up to `N`.
    #[inline(always)]
    fn sum_along_is<const N: usize>(self, step: u32) -> L {
        sum_is::<L, N>(Self::along(self.ones, step), Self::along(self.twos, step))
    }
}

/// The bits where `ones` + 2 × `twos` is `N`, which is from 1 to 3.
#[inline(always)]
fn sum_is<L: Lanes, const N: usize>(ones: Count<L>, twos: Count<L>) -> L {
    let low_bit = if N % 2 == 1 { ones.ones } else { !ones.ones };
    let high_bit = if N >= 2 { ones.twos ^ twos.ones } else { !(ones.twos | twos.ones) };
    low_bit & high_bit & !twos.twos
}

/// Every row, column and box that has exactly `N` of `cells`.
#[inline(always)]
pub fn units_with<L: Lanes, const N: usize>(cells: Boards<L>) -> Boards<L> {
    counted::<L, N, 0o111>(cells)
}

/// Every row and column that has exactly `N` of `cells`.
#[inline(always)]
pub fn lines_with<L: Lanes, const N: usize>(cells: Boards<L>) -> Boards<L> {
    counted::<L, N, 0>(cells)
}

/// `BOXES` has the first bit of each of a band's boxes that is to be counted.
#[inline(always)]
fn counted<L: Lanes, const N: usize, const BOXES: u32>(cells: Boards<L>) -> Boards<L> {
    one_piece!(L, {
        let [top, middle, bottom] = each_band!(band => Count::along(cells.0[band], 9)).0;
        let columns = sum_is::<L, N>(
            Count::of(top.ones, middle.ones, bottom.ones),
            Count::of(top.twos, middle.twos, bottom.twos),
        ) & L::splat(TOP_ROW);
        each_band!(band => {
            let triads = Count::along(cells.0[band], 1);
            let rows = triads.sum_along_is::<N>(3) & L::splat(ROW_STARTS);
            let boxes = triads.sum_along_is::<N>(9) & L::splat(BOXES);
            fill_rows(rows) | fill_columns(fill_triads(boxes) | columns)
        })
    })
}
