//! Odd cells, which have a grey disc, and even ones, which have a grey square.

use crate::rules::{Fill, Primitive, Stroke};
use crate::{Cell, Width};

pub fn odd<W: Width>(cell: Cell<W>) -> Primitive<W> {
    Primitive::Only(cell, W::digits().step_by(2).collect())
}

pub fn even<W: Width>(cell: Cell<W>) -> Primitive<W> {
    Primitive::Only(cell, W::digits().skip(1).step_by(2).collect())
}

pub fn disc<W: Width>(cell: Cell<W>) -> Stroke {
    Stroke::Circle(Stroke::centre(cell), 23, Fill::Grey)
}

pub fn square<W: Width>(cell: Cell<W>) -> Stroke {
    Stroke::Square(Stroke::centre(cell), 21)
}
