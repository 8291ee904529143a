//! The Singles rung: all naked and hidden singles at once.

use super::boards::Boards;
use super::counting::units_with;
use super::lanes::{Lanes, one_piece};

/// `alone` holds the candidates that have their cell to themselves.
#[inline(always)]
pub fn strike<L: Lanes>(marks: Boards<L>, alone: Boards<L>) -> Boards<L> {
    place(marks, alone | (marks & units_with::<L, 1>(marks)))
}

/// Clears the peers and the cell of each candidate in `known`.
#[inline(always)]
pub fn place<L: Lanes>(marks: Boards<L>, known: Boards<L>) -> Boards<L> {
    one_piece!(L, known | (marks - known.whole_units() - known.others()))
}
