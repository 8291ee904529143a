//! A full grid, by randomised backtracking.

use super::random::Random;
use crate::{Cell, Digit, DigitSet, Grid};

/// Fills the cells in reading order, each with a digit drawn from those that fit
/// and have not yet failed there.
pub fn fill(random: &mut Random) -> Grid {
    let mut used = [DigitSet::EMPTY; 27];
    let mut untried = [DigitSet::ALL; 81];
    let mut chosen = [DigitSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = HOUSES[index].map(usize::from);
        for house in [row, column, block] {
            used[house] -= chosen[index];
        }
        let options = untried[index] - used[row] - used[column] - used[block];
        if options.is_empty() {
            (untried[index], chosen[index]) = (DigitSet::ALL, DigitSet::EMPTY);
            index -= 1;
            continue;
        }
        chosen[index] =
            options.iter().nth(random.below(options.len())).map_or(options, Digit::into);
        untried[index] -= chosen[index];
        for house in [row, column, block] {
            used[house] |= chosen[index];
        }
        index += 1;
    }
    let mut grid = Grid::EMPTY;
    Cell::all().for_each(|cell| grid.set(cell, chosen[cell.index()].first()));
    grid
}

/// Each cell's row, column and box, by their places among the 27.
const HOUSES: [[u8; 3]; 81] = {
    let mut houses = [[0; 3]; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index as u8 / 9, index as u8 % 9);
        houses[index] = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        index += 1;
    }
    houses
};
