//! Anti-knight and anti-king: cells that are one move apart hold different digits.

use crate::rules::Primitive;
use crate::{Cell, Width};

/// Rows down and columns across. Only the moves to later cells, so that each pair comes once.
type Moves = &'static [(usize, isize)];

pub const KNIGHT: Moves = &[(1, -2), (1, 2), (2, -1), (2, 1)];
/// Its other moves stay in a row or a column.
pub const KING: Moves = &[(1, -1), (1, 1)];
pub const SIDE_BY_SIDE: Moves = &[(0, 1), (1, 0)];

pub fn lower<W: Width>(moves: Moves) -> impl Iterator<Item = Primitive<W>> {
    pairs(moves).map(|pair| Primitive::Differ(pair.into_iter().collect()))
}

/// The pairs of a 9×9 grid's cells that are one move apart, each in reading order.
pub fn pairs<W: Width>(moves: Moves) -> impl Iterator<Item = [Cell<W>; 2]> {
    Cell::all().flat_map(move |from| {
        moves.iter().filter_map(move |&(down, across)| {
            let to: Cell = Cell::at(from.row() + down, from.column().checked_add_signed(across)?)?;
            Some([from.at_width()?, to.at_width()?])
        })
    })
}
