//! Lays thermometers or arrows on a full grid: long and straight ones first, and none across another.

use crate::board::Member;
use crate::making::Random;
use crate::{Cell, CellSet, Constraint, DigitSet, Grid, Rule};
use std::array::from_fn;

const FEWEST_CELLS: usize = 3;
const MOST_CELLS: usize = 6;

/// Rows down and columns across.
type Move = (isize, isize);

/// To each neighbour in reading order.
const MOVES: [Move; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The lines that a kind wants.
pub struct Lines {
    pub rule: Rule,
    pub count: usize,
    /// The most cells that one has.
    pub longest: usize,
    /// What the digits so far make of a line, from its bulb or circle.
    pub fit: fn(&[u8]) -> Fit,
}

pub struct Fit {
    /// Whether it could end here.
    pub is_obeyed: bool,
    /// The digits that could come next.
    pub next: DigitSet,
}

/// For each cell, the digit that each move leads to, as a set. It is empty off the grid.
type Surroundings = [[DigitSet; MOVES.len()]; 81];

#[derive(Clone, Copy)]
struct Line {
    path: [Cell; MOST_CELLS],
    digits: [u8; MOST_CELLS],
    length: usize,
    cells: CellSet,
    /// For each slanting move, the top left one of the four cells around the corner that it crosses.
    corners: CellSet,
    /// It grows with each move, and less with one that bends or slants.
    merit: usize,
}

impl Lines {
    /// Those of a puzzle with this `solution`. None if too few fit.
    pub fn lay(&self, solution: &Grid, random: &mut Random) -> Option<Vec<Constraint>> {
        let (mut free, mut laid) = (Vec::with_capacity(512), Vec::new());
        let digit = |cell: Option<Cell>| cell.and_then(|it| solution.get(it)).into_iter().collect();
        let around = from_fn(|at| MOVES.map(|by| digit(moved(Cell::from_index(at), by))));
        for (cell, digit) in solution.entries() {
            let (path, digits, cells) = ([cell; _], [digit.get(); _], cell.into());
            let start = Line { path, digits, length: 1, cells, corners: CellSet::EMPTY, merit: 0 };
            self.list(start, (0, 0), &around, &mut free);
        }
        while laid.len() < self.count {
            let most = free.iter().map(|line| line.merit).max()?;
            let best = Vec::from_iter(free.iter().filter(|line| line.merit == most));
            let line = *best[random.below(best.len())];
            free.retain(|it| (it.cells & line.cells | it.corners & line.corners).is_empty());
            laid.push(Constraint::new(self.rule, line.path[..line.length].iter().copied()));
        }
        Some(laid)
    }

    /// Adds each line that begins with `line`, whose last move was `heading`.
    fn list(&self, line: Line, heading: Move, around: &Surroundings, found: &mut Vec<Line>) {
        let Fit { is_obeyed, next } = (self.fit)(&line.digits[..line.length]);
        if is_obeyed && line.length >= FEWEST_CELLS {
            found.push(line);
        }
        if line.length == self.longest {
            return;
        }
        let around_last = &around[line.path[line.length - 1].index()];
        // Gathered without a branch, since which moves are open cannot be predicted.
        let mut open = MOVES.iter().zip(around_last).rev().fold(0u8, |open, (by, &digit)| {
            let is_gentle = heading.0 * by.0 + heading.1 * by.1 >= 0;
            open << 1 | u8::from(is_gentle & !(digit & next).is_empty())
        });
        while open != 0 {
            let place = open.trailing_zeros() as usize;
            open &= open - 1;
            let (by, digit) = (MOVES[place], around_last[place].bounds().0 as u8);
            if let Some(longer) = line.going_on(by, digit, line.length > 1 && by != heading) {
                self.list(longer, by, around, found);
            }
        }
    }
}

fn moved(cell: Cell, (down, across): Move) -> Option<Cell> {
    Cell::at(cell.row().wrapping_add_signed(down), cell.column().wrapping_add_signed(across))
}

impl Line {
    /// None if it would meet or cross itself.
    fn going_on(mut self, by: Move, digit: u8, is_bent: bool) -> Option<Self> {
        let last = self.path[self.length - 1];
        let (cell, is_slanting) = (moved(last, by)?, by.0 != 0 && by.1 != 0);
        let corner = moved(last, (by.0.min(0), by.1.min(0)));
        let corner = corner.filter(|_| is_slanting).map_or(CellSet::EMPTY, CellSet::from);
        if self.cells.contains(cell) || !(self.corners & corner).is_empty() {
            return None;
        }
        (self.path[self.length], self.digits[self.length]) = (cell, digit);
        self.length += 1;
        self.cells.insert(cell);
        self.corners |= corner;
        self.merit += 4 - usize::from(is_bent) - 2 * usize::from(is_slanting);
        Some(self)
    }
}
