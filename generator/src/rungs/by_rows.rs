//! Hidden singles and locked candidates among one grid's rows, columns and boxes, a row to a word.
//!
//! A set on the wide sheet has seven words, which makes it slow to meet with each house in turn.
//! Here the boxes are `B` cells a side, and a *band* is the `B` rows that cross the same boxes.

use crate::board::Member;
use crate::{Cell, CellSet, Rules, Width};
use std::array::from_fn;

/// The side of the boxes, if this is the quicker way under these rules.
pub fn box_side<W: Width>(rules: &Rules<W>) -> Option<usize> {
    let side = rules.geometry().box_width;
    (W::SIDE > 9 && rules.has_boxes() && side * side == rules.size()).then_some(side)
}

/// Some cells of one grid: for each row of each band, a one at each of their columns.
#[derive(Clone, Copy)]
pub struct Rows<const B: usize>([[u16; B]; B]);

impl<const B: usize> Rows<B> {
    const WHOLE_ROW: u16 = u16::MAX >> (16 - B * B);

    /// Those of `cells` that are in the grid with this top left corner.
    #[inline(always)]
    pub fn of<W: Width>(cells: CellSet<W>, (top, left): (usize, usize)) -> Self {
        let (mut rows, bits) = ([[0; B]; B], cells.bits());
        for (place, row) in rows.as_flattened_mut().iter_mut().enumerate() {
            *row = bits.piece((top + place) * W::SIDE + left) & Self::WHOLE_ROW;
        }
        Self(rows)
    }

    /// The corners of the grids that have any of `cells`.
    pub fn grids_with<W: Width>(
        cells: CellSet<W>,
        rules: &Rules<W>,
    ) -> impl Iterator<Item = (usize, usize)> + use<B, W> {
        let corners = rules.geometry().corners.iter().copied();
        corners.filter(move |&corner| !Self::of(cells, corner).is_empty())
    }

    fn is_empty(self) -> bool {
        self.0.as_flattened().iter().fold(0, |any, row| any | row) == 0
    }

    /// Those that are also in `other`, as cells of the sheet again.
    #[inline(always)]
    pub fn among<W: Width>(self, other: Self, (top, left): (usize, usize)) -> CellSet<W> {
        let both = Self(from_fn(|band| from_fn(|n| self.0[band][n] & other.0[band][n])));
        let mut cells = CellSet::EMPTY;
        if both.is_empty() {
            return cells;
        }
        for (row, mut columns) in both.0.as_flattened().iter().copied().enumerate() {
            while columns != 0 {
                let column = left + columns.trailing_zeros() as usize;
                cells.insert(Cell::from_index((top + row) * W::SIDE + column));
                columns &= columns - 1;
            }
        }
        cells
    }

    /// Those that are alone in a row, a column or a box. None if one of those has none.
    pub fn alone(self) -> Option<Self> {
        let bands = self.0.map(Tally::of);
        let grid = bands.into_iter().fold(Tally::default(), Tally::join);
        let mut is_missing = grid.any != Self::WHOLE_ROW;
        let mut alone = self;
        for (band, rows) in alone.0.iter_mut().enumerate() {
            let (Tally { any, several }, mut columns) = (bands[band], grid.once());
            for block in Self::boxes() {
                is_missing |= any & block == 0;
                columns |= if several & block == 0 { only(any & block) } else { 0 };
            }
            for row in rows {
                is_missing |= *row == 0;
                *row = only(*row) | *row & columns;
            }
        }
        (!is_missing).then_some(alone)
    }

    /// If these are a digit's open places, the cells that locked candidates keep it from.
    pub fn locked_out(self) -> Self {
        let bands = self.0.map(|band| Tally::of(band).any);
        let in_one_band = Tally::of(bands).once();
        let pointing = bands.map(|band| Self::each_box(|block| only(band & block)));
        let pointed_at = Tally::of(pointing).any;
        Self(from_fn(|band| {
            let claiming = bands[band] & in_one_band;
            let by_columns = pointed_at & !pointing[band] | Self::spread(claiming) & !claiming;

            let spans = self.0[band].map(Self::spread);
            let in_one_row = Tally::of(spans).once();
            let claims = spans.map(|span| Self::each_box(|it| if span == it { it } else { 0 }));
            let claimed = Tally::of(claims).any;
            from_fn(|row| {
                let pointing = spans[row] & in_one_row;
                by_columns | claimed & !claims[row] | if pointing == 0 { 0 } else { !pointing }
            })
        }))
    }

    /// The columns of each box of a band.
    fn boxes() -> [u16; B] {
        from_fn(|place| ((1 << B) - 1) << (place * B))
    }

    fn each_box(columns: impl Fn(u16) -> u16) -> u16 {
        Self::boxes().into_iter().fold(0, |all, block| all | columns(block))
    }

    /// All the columns of the boxes that `columns` reach.
    fn spread(columns: u16) -> u16 {
        Self::each_box(|block| if columns & block == 0 { 0 } else { block })
    }
}

/// The columns that some rows have between them, and those that more than one has.
#[derive(Clone, Copy, Default)]
struct Tally {
    any: u16,
    several: u16,
}

impl Tally {
    fn of<const B: usize>(rows: [u16; B]) -> Self {
        rows.into_iter().fold(Self::default(), |tally, any| tally.join(Self { any, several: 0 }))
    }

    fn join(self, other: Self) -> Self {
        let several = self.several | other.several | self.any & other.any;
        Self { any: self.any | other.any, several }
    }

    fn once(self) -> u16 {
        self.any & !self.several
    }
}

/// `columns` if that is one column, and otherwise none.
fn only(columns: u16) -> u16 {
    if columns & columns.wrapping_sub(1) == 0 { columns } else { 0 }
}
