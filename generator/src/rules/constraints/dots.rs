//! Kropki's dots, which stand between two cells.

use super::Rule;
use crate::rules::{Fill, Stroke};
use crate::{Cell, Width};

pub const BOTH: [Rule; 2] = [Rule::WhiteDot, Rule::BlackDot];

const RADIUS: i32 = 7;

pub fn white(one: u8, two: u8) -> bool {
    one.abs_diff(two) == 1
}

pub fn black(one: u8, two: u8) -> bool {
    one == 2 * two || two == 2 * one
}

pub fn either(one: u8, two: u8) -> bool {
    white(one, two) || black(one, two)
}

pub fn draw<W: Width>(cells: &[Cell<W>], fill: Fill) -> Stroke {
    Stroke::Circle(Stroke::between(cells), RADIUS, fill)
}
