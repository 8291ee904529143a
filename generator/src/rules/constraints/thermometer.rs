//! A thermometer: its digits rise from the bulb.

use crate::rules::{Fill, Primitive, Stroke};
use crate::{Cell, Width};

const BULB: i32 = 23;

pub fn lower<W: Width>(path: &[Cell<W>]) -> impl Iterator<Item = Primitive<W>> {
    path.windows(2).map(|pair| Primitive::pairs([pair[0], pair[1]], |low, high| low < high))
}

pub fn draw<W: Width>(path: &[Cell<W>]) -> Vec<Stroke> {
    let tube = Vec::from_iter(path.iter().copied().map(Stroke::centre));
    vec![Stroke::Circle(tube[0], BULB, Fill::Grey), Stroke::Band(tube)]
}
