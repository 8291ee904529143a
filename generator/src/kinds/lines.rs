//! Lays thermometers or arrows on a full grid: long and straight ones first, and none across another.

use crate::making::Random;
use crate::{Cell, CellSet, Constraint, Grid, Rule};

const FEWEST_CELLS: usize = 3;
const MOST_CELLS: usize = 6;

/// Rows down and columns across, to each neighbour in reading order.
const MOVES: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The lines that a kind wants.
pub struct Lines {
    pub rule: Rule,
    pub count: usize,
    /// The most cells that one has.
    pub longest: usize,
    /// What the digits so far make of a line, from its bulb or circle.
    pub fit: fn(&[u8]) -> Fit,
}

#[derive(PartialEq, Eq)]
pub enum Fit {
    /// They break the rule, however it goes on.
    Broken,
    /// They could obey it with more cells.
    Short,
    Obeyed,
}

#[derive(Clone, Copy)]
struct Line {
    path: [Cell; MOST_CELLS],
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
        for cell in Cell::all() {
            let (path, cells, corners) = ([cell; _], cell.into(), CellSet::EMPTY);
            let start = Line { path, length: 1, cells, corners, merit: 0 };
            self.list(&start, (0, 0), &mut [solution.0[cell.index()]; _], solution, &mut free);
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

    /// Adds each longer line that begins as `line` does, whose last move was `heading`.
    fn list(
        &self,
        line: &Line,
        heading: (isize, isize),
        digits: &mut [u8; MOST_CELLS],
        solution: &Grid,
        found: &mut Vec<Line>,
    ) {
        let last = line.path[line.length - 1];
        for (down, across) in MOVES {
            let (row, column) =
                (last.row().wrapping_add_signed(down), last.column().wrapping_add_signed(across));
            let Some(cell) = Cell::at(row, column) else { continue };
            digits[line.length] = solution.0[cell.index()];
            let fit = (self.fit)(&digits[..=line.length]);
            let is_sharp = heading.0 * down + heading.1 * across < 0;
            if fit == Fit::Broken || is_sharp {
                continue;
            }
            let is_bent = line.length > 1 && heading != (down, across);
            let Some(longer) = line.going_on_to(cell, is_bent) else { continue };
            if fit == Fit::Obeyed && longer.length >= FEWEST_CELLS {
                found.push(longer);
            }
            if longer.length < self.longest {
                self.list(&longer, (down, across), digits, solution, found);
            }
        }
    }
}

impl Line {
    /// None if it would meet or cross itself.
    fn going_on_to(mut self, cell: Cell, is_bent: bool) -> Option<Self> {
        let last = self.path[self.length - 1];
        let is_slanting = cell.row() != last.row() && cell.column() != last.column();
        let corner = Cell::at(cell.row().min(last.row()), cell.column().min(last.column()));
        let corner = corner.filter(|_| is_slanting).map_or(CellSet::EMPTY, CellSet::from);
        if self.cells.contains(cell) || !(self.corners & corner).is_empty() {
            return None;
        }
        self.path[self.length] = cell;
        self.length += 1;
        self.cells.insert(cell);
        self.corners |= corner;
        self.merit += 4 - usize::from(is_bent) - 2 * usize::from(is_slanting);
        Some(self)
    }
}
