//! Slow, plain versions of the solver and the generator, to hold the fast ones to.
//! They share no code with the crate. A grid is 81 values, with 0 for an empty cell.

pub mod generator;
pub mod rungs;
pub mod solver;

use std::sync::LazyLock;
use sudoku_press_generator::Grid;

pub type Values = [u8; 81];

/// The rows, then the columns, then the boxes.
pub static UNITS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let unit = |kind, n| (0..81).filter(|&cell| positions(cell)[kind] == n).collect();
    (0..27).map(|index| unit(index / 9, index % 9)).collect()
});

pub static PEERS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let sees = |a, b| a != b && (0..3).any(|kind| positions(a)[kind] == positions(b)[kind]);
    (0..81).map(|cell| (0..81).filter(|&other| sees(cell, other)).collect()).collect()
});

fn positions(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}

/// The digits that no peer of `cell` holds, rising.
pub fn fitting(values: &Values, cell: usize) -> Vec<u8> {
    (1..=9).filter(|&digit| PEERS[cell].iter().all(|&peer| values[peer] != digit)).collect()
}

pub fn values(grid: &Grid) -> Values {
    grid.to_ascii().map(|character| character.saturating_sub(b'0'))
}

pub fn grid(values: &Values) -> Grid {
    values.iter().map(u8::to_string).collect::<String>().parse().unwrap()
}
