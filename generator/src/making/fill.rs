//! Three ways to draw a full grid.

use super::random::Random;
use crate::rungs::{Field, Rung};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Rules, Width};

/// Fills a classic grid in reading order, each cell with a digit drawn from those that fit
/// and have not yet failed there.
pub fn classic(random: &mut Random) -> Grid {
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

/// Fills the cell that the fewest digits fit, again and again. None at a dead end: under extra
/// houses, going back from one can take far longer than starting again.
pub fn tightest_first<W: Width>(rules: &Rules<W>, random: &mut Random) -> Option<Grid<W>> {
    let (mut grid, mut empty) = (Grid::EMPTY, rules.cells());
    let mut fitting = W::by_cell(rules.digits());
    let mut counts = W::by_cell(rules.size());
    while let Some(cell) = empty.iter().min_by_key(|cell| counts[cell.index()]) {
        let choice = random.below(Some(counts[cell.index()]).filter(|&count| count > 0)?);
        let digit: Digit = fitting[cell.index()].iter().nth(choice)?;
        grid.set(cell, Some(digit));
        empty.remove(cell);
        for peer in (rules.peers(cell) & empty).iter() {
            counts[peer.index()] -= usize::from(fitting[peer.index()].contains(digit));
            fitting[peer.index()].remove(digit);
        }
    }
    Some(grid)
}

/// Guesses a digit and follows the singles, again and again. A guess that they refute is struck
/// instead. None if they refute that too.
pub fn by_singles<W: Width>(rules: &Rules<W>, random: &mut Random) -> Option<Grid<W>> {
    let mut field = Field::new(rules, &W::by_digit(|_| CellSet::EMPTY), CellSet::EMPTY);
    while let Some(first) = field.unsolved().first() {
        let [_, _, three_or_more] = field.census();
        let cell = (field.unsolved() - three_or_more).first().unwrap_or(first);
        let digit = random.member(field.digits_at(cell))?;
        let before = field;
        field.place(cell, digit);
        if field.climb(Rung::Singles, rules.cells()).is_err() {
            field = before;
            field.strike(digit, cell.into());
            field.climb(Rung::Singles, rules.cells()).ok()?;
        }
    }
    Some(field.grid())
}
