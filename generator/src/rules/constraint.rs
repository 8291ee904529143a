//! A rule beyond the houses: what it is called, how it is drawn, and what it asks of the digits.

use super::primitive::Primitive;
use crate::{Cell, CellSet, Narrow, Width};
use std::fmt::Debug;

/// One cage, thermometer or the like. The solver and the techniques see only its primitives.
pub trait Constraint<W: Width = Narrow>: Debug + Send + Sync {
    /// Its name in data, such as `cage`. In the `[steps]` strings, the phrase `NAME` names one by
    /// its `{cell}` and `{sum}`, and `constraint_fit_NAME` says why it strikes candidates out.
    fn name(&self) -> &'static str;

    /// Its cells, beginning with the one that it is known by.
    fn path(&self) -> Vec<Cell<W>>;

    /// The number that is written on it, if there is one.
    fn number(&self) -> Option<u32> {
        None
    }

    /// Adds the primitives that together say all that it asks.
    fn lower(&self, primitives: &mut Vec<Primitive<W>>);

    /// What shows it on the grid.
    fn drawing(&self) -> Vec<Stroke<W>>;
}

/// A part of a constraint's drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stroke<W: Width = Narrow> {
    /// A dashed line just inside these cells.
    Outline(CellSet<W>),
    /// A small number in the corner of a cell.
    Label(Cell<W>, u32),
    /// A line through the centres of these cells.
    Line(Vec<Cell<W>>),
    /// A disc behind a cell's digit.
    Disc(Cell<W>),
}
