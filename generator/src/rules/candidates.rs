//! The pencil marks of a position: where each digit may still go.

use super::Rules;
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Narrow, Width};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate<W: Width = Narrow> {
    /// Where.
    pub cell: Cell<W>,
    /// What.
    pub digit: Digit,
}

/// A position in a solve: the digits placed, and the candidates of the empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates<W: Width = Narrow> {
    rules: Rules<W>,
    grid: Grid<W>,
    unsolved: CellSet<W>,
    by_digit: W::ByDigit<CellSet<W>>,
}

impl<W: Width> Candidates<W> {
    /// Every candidate that no peer's digit rules out. Constraints rule out more, as steps.
    pub fn under(rules: &Rules<W>, grid: &Grid<W>) -> Self {
        let (unsolved, mut by_digit) = (rules.cells(), W::by_digit(|_| CellSet::EMPTY));
        by_digit.as_mut()[..rules.size()].fill(unsolved);
        let mut position = Self { rules: rules.clone(), grid: Grid::EMPTY, unsolved, by_digit };
        grid.entries().for_each(|(cell, digit)| position.place(Candidate { cell, digit }));
        position
    }

    /// The rules of the puzzle.
    pub fn rules(&self) -> &Rules<W> {
        &self.rules
    }

    /// The digits placed so far.
    pub fn grid(&self) -> &Grid<W> {
        &self.grid
    }

    /// The empty cells.
    pub fn unsolved(&self) -> CellSet<W> {
        self.unsolved
    }

    /// The empty cells where `digit` may go.
    pub fn cells_for(&self, digit: Digit) -> CellSet<W> {
        self.by_digit[digit.index()]
    }

    /// The digits that may go in `cell`; none if it is filled.
    pub fn digits_at(&self, cell: Cell<W>) -> DigitSet {
        cell.digits_among(&self.by_digit)
    }

    /// Fills a cell, and clears its digit from the cell's peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate<W>) {
        self.grid.set(cell, Some(digit));
        self.unsolved.remove(cell);
        self.by_digit.as_mut().iter_mut().for_each(|cells| cells.remove(cell));
        self.by_digit[digit.index()] -= self.rules.peers(cell);
    }

    /// Strikes out one candidate.
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate<W>) {
        self.by_digit[digit.index()].remove(cell);
    }

    /// For each cell, its digit or else its candidates.
    pub(crate) fn by_cell(&self) -> W::ByCell<DigitSet> {
        let mut choices = W::by_cell(DigitSet::EMPTY);
        self.unsolved.iter().for_each(|cell| choices[cell.index()] = self.digits_at(cell));
        self.grid.entries().for_each(|(cell, digit)| choices[cell.index()] = digit.into());
        choices
    }

    /// The candidates of each of `cells`, in reading order.
    pub(crate) fn choices(&self, cells: CellSet<W>) -> Vec<DigitSet> {
        cells.iter().map(|cell| self.digits_at(cell)).collect()
    }

    /// The candidates of `cells` that are not among the `kept` choices, in the same order.
    pub(crate) fn all_but(&self, cells: CellSet<W>, kept: &[DigitSet]) -> Vec<Candidate<W>> {
        let lost = |(cell, &kept): (Cell<W>, _)| self.within(cell.into(), W::DIGITS - kept);
        cells.iter().zip(kept).flat_map(lost).collect()
    }

    /// The candidates of `digits` that stand in `cells`, digit by digit.
    pub(crate) fn within(&self, cells: CellSet<W>, digits: DigitSet) -> Vec<Candidate<W>> {
        let mut found = Vec::new();
        for digit in digits.iter() {
            (self.cells_for(digit) & cells)
                .iter()
                .for_each(|cell| found.push(Candidate { cell, digit }));
        }
        found
    }
}
