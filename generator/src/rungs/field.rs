//! A position in the form that the rungs work on.

use crate::{Cell, CellSet, Digit, DigitSet, Grid, Rules, Set, Width};

/// Where each digit may stand. A solved cell keeps its one candidate.
#[derive(Clone, Copy)]
pub struct Field<'a, W: Width> {
    pub(super) rules: &'a Rules<W>,
    places: W::ByDigit<CellSet<W>>,
    unsolved: CellSet<W>,
    pub(super) stale: Stale<W>,
}

/// For each rule, the digits or the cells that have changed since it last looked at them.
#[derive(Clone, Copy)]
pub(super) struct Stale<W: Width> {
    pub singles: DigitSet,
    pub locked: DigitSet,
    /// Where those digits changed, so that a Samurai's other grids are passed over.
    pub singles_at: CellSet<W>,
    pub locked_at: CellSet<W>,
    pub cages: CellSet<W>,
    pub others: CellSet<W>,
    pub subsets: CellSet<W>,
}

impl<'a, W: Width> Field<'a, W> {
    /// The puzzle whose `givens` are cells of a grid that has each digit in its `homes`.
    pub fn new(rules: &'a Rules<W>, homes: &W::ByDigit<CellSet<W>>, givens: CellSet<W>) -> Self {
        let unsolved = rules.cells() - givens;
        let mut places = W::by_digit(|_| CellSet::EMPTY);
        for (places, &homes) in places.as_mut().iter_mut().zip(homes.as_ref()).take(rules.size()) {
            let given = homes & givens;
            *places = given.iter().fold(unsolved, |open, cell| open - rules.peers(cell)) | given;
        }
        let (digits, all) = (rules.digits(), rules.cells());
        let stale = Stale {
            singles: digits,
            locked: digits,
            singles_at: all,
            locked_at: all,
            cages: all,
            others: all,
            subsets: all,
        };
        Self { rules, places, unsolved, stale }
    }

    /// Makes givens of `cells` as well.
    pub fn give(&mut self, homes: &W::ByDigit<CellSet<W>>, cells: CellSet<W>) {
        let (rules, cells) = (self.rules, cells & self.unsolved);
        for digit in rules.digits().iter() {
            let given = homes[digit.index()] & cells;
            self.strike(digit, given.iter().fold(cells - given, |gone, it| gone | rules.peers(it)));
        }
        self.unsolved -= cells;
        self.stale.cages |= cells;
    }

    pub fn unsolved(&self) -> CellSet<W> {
        self.unsolved
    }

    /// The cells that hold `digit` or may.
    pub(super) fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit.index()]
    }

    /// The unsolved cells that may hold `digit`.
    pub(super) fn open(&self, digit: Digit) -> CellSet<W> {
        self.places(digit) & self.unsolved
    }

    pub fn digits_at(&self, cell: Cell<W>) -> DigitSet {
        cell.digits_among(&self.places)
    }

    /// The candidates of every unsolved cell.
    pub(super) fn by_cell(&self) -> W::ByCell<DigitSet> {
        let mut by_cell = W::by_cell(DigitSet::EMPTY);
        for digit in W::digits() {
            self.open(digit).iter().for_each(|cell| by_cell[cell.index()].insert(digit));
        }
        by_cell
    }

    /// The unsolved cells with at least one candidate, at least two, and so on.
    pub fn census<const N: usize>(&self) -> [CellSet<W>; N] {
        let mut at_least = [CellSet::EMPTY; N];
        for &places in self.places.as_ref() {
            for count in (1..N).rev() {
                let fewer = at_least[count - 1];
                at_least[count] |= fewer & places;
            }
            at_least[0] |= places;
        }
        at_least.map(|cells| cells & self.unsolved)
    }

    /// What the solved ones of `cells` add up to.
    pub(super) fn solved_sum(&self, cells: CellSet<W>) -> u32 {
        let value = |cell| self.digits_at(cell).bits().trailing_zeros() + 1;
        (cells - self.unsolved).iter().map(value).sum()
    }

    /// Takes `digit` from the unsolved ones of `cells`, and tells whether any had it.
    pub fn strike(&mut self, digit: Digit, cells: CellSet<W>) -> bool {
        let gone = self.open(digit) & cells;
        self.places[digit.index()] -= gone;
        let (stale, changed) = (&mut self.stale, Set(u16::from(!gone.is_empty()) << digit.index()));
        stale.singles |= changed;
        stale.locked |= changed;
        if W::SIDE > 9 {
            stale.singles_at |= gone;
            stale.locked_at |= gone;
        }
        stale.cages |= gone;
        stale.others |= gone;
        stale.subsets |= gone;
        !gone.is_empty()
    }

    /// Takes each of `digits` from `cell`, and tells whether it had any.
    pub(super) fn strike_from(&mut self, cell: Cell<W>, digits: DigitSet) -> bool {
        digits.iter().fold(false, |any, digit| self.strike(digit, cell.into()) | any)
    }

    /// Solves a cell whose only candidate is `digit`.
    pub(super) fn settle(&mut self, cell: Cell<W>, digit: Digit) {
        self.unsolved.remove(cell);
        self.stale.cages.insert(cell);
        self.strike(digit, self.rules.peers(cell));
    }

    /// Solves a cell that has `digit` among its candidates.
    pub fn place(&mut self, cell: Cell<W>, digit: Digit) {
        self.strike_from(cell, self.digits_at(cell) - digit.into());
        self.settle(cell, digit);
    }

    /// The solved cells.
    pub fn grid(&self) -> Grid<W> {
        let mut grid = Grid::EMPTY;
        for digit in W::digits() {
            (self.places(digit) - self.unsolved)
                .iter()
                .for_each(|cell| grid.set(cell, Some(digit)));
        }
        grid
    }
}
