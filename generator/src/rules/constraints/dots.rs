//! Kropki's dots, which stand between two cells.

use super::{Rule, chess};
use crate::rules::{Fill, Stroke};
use crate::{Cell, Grid, Width};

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

/// Each pair of a full grid's cells that a dot could join, with the colours that it could have.
pub fn possible_dots(grid: &Grid) -> impl Iterator<Item = ([Cell; 2], &'static [Rule])> {
    chess::pairs(chess::SIDE_BY_SIDE).filter_map(|cells: [Cell; 2]| {
        let [one, two] = cells.map(|cell| grid.0[cell.index()]);
        let colours: &[Rule] = match (white(one, two), black(one, two)) {
            (true, true) => &BOTH,
            (true, false) => &[Rule::WhiteDot],
            (false, true) => &[Rule::BlackDot],
            (false, false) => return None,
        };
        Some((cells, colours))
    })
}

pub fn draw<W: Width>(cells: &[Cell<W>], fill: Fill) -> Stroke {
    Stroke::Circle(Stroke::between(cells), RADIUS, fill)
}
