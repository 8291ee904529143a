//! The pencil marks of a position: where each digit may still go.

use super::Rules;
use crate::{Cell, CellSet, Digit, DigitSet, Grid};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

/// A position in a solve: the digits placed, and the candidates of the empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    rules: Rules,
    grid: Grid,
    unsolved: CellSet,
    by_digit: [CellSet; 9],
}

impl Candidates {
    /// Every candidate that no peer's digit rules out. Sums rule out more, as steps.
    pub fn under(rules: &Rules, grid: &Grid) -> Self {
        let (unsolved, mut by_digit) = (rules.cells(), [CellSet::EMPTY; 9]);
        by_digit[..rules.size()].fill(unsolved);
        let mut position = Self { rules: rules.clone(), grid: Grid::EMPTY, unsolved, by_digit };
        grid.entries().for_each(|(cell, digit)| position.place(Candidate { cell, digit }));
        position
    }

    /// The rules of the puzzle.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits placed so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The empty cells.
    pub fn unsolved(&self) -> CellSet {
        self.unsolved
    }

    /// The empty cells where `digit` may go.
    pub fn cells_for(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    /// The digits that may go in `cell`; none if it is filled.
    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self.cells_for(digit).contains(cell)).collect()
    }

    /// Fills a cell, and clears its digit from the cell's peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.unsolved.remove(cell);
        self.by_digit.iter_mut().for_each(|cells| cells.remove(cell));
        self.by_digit[digit.index()] -= self.rules.peers(cell);
    }

    /// Strikes out one candidate.
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_digit[digit.index()].remove(cell);
    }

    /// The candidates of each of `cells`, in reading order.
    pub(crate) fn choices(&self, cells: CellSet) -> Vec<DigitSet> {
        cells.iter().map(|cell| self.digits_at(cell)).collect()
    }

    /// The candidates of `cells` that are not among the `kept` choices, in the same order.
    pub(crate) fn all_but(&self, cells: CellSet, kept: &[DigitSet]) -> Vec<Candidate> {
        let lost = |(cell, &kept): (Cell, _)| self.within(cell.into(), DigitSet::ALL - kept);
        cells.iter().zip(kept).flat_map(lost).collect()
    }

    /// The candidates of `digits` that stand in `cells`, digit by digit.
    pub(crate) fn within(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let of = |digit| {
            (self.cells_for(digit) & cells).iter().map(move |cell| Candidate { cell, digit })
        };
        digits.iter().flat_map(of).collect()
    }
}
