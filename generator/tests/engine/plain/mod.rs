//! Slow, plain versions of the solver and the generator, to hold the fast ones to.
//! They share no code with the crate. A grid is 81 values, or 441 for the large kinds, with 0 for an empty cell.

pub mod board;
pub mod generator;
mod layouts;
pub mod marks;
pub mod more_kinds;
mod patterns;
mod random;
pub mod rounds;
pub mod rungs;
pub mod solver;
mod sums;

use sudoku_press_generator::Grid;

pub type Values = [u8; 81];

pub fn values(grid: &Grid) -> Values {
    grid.to_ascii().map(|character| character.saturating_sub(b'0'))
}

pub fn grid(values: &Values) -> Grid {
    values.iter().map(u8::to_string).collect::<String>().parse().unwrap()
}

fn count(puzzle: &[u8]) -> usize {
    puzzle.iter().filter(|&&digit| digit != 0).count()
}

fn without(mut puzzle: Values, group: &[usize]) -> Values {
    group.iter().for_each(|&cell| puzzle[cell] = 0);
    puzzle
}
