//! Everything that undo restores, and the changes that moves make to it.

use super::marks::{Cleared, NoteKind};
use super::puzzle::HAS_VARIANTS;
use super::tally::{Credit, Tally};
use sudoku_press_generator::{
    Candidate, Cell, CellSet, DigitSet, Grid, Narrow, Rules, Sudoku, Width,
};

/// The board and the tally at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position<W: Width = Narrow> {
    /// Givens and entries.
    pub digits: Grid<W>,
    /// Each cell's notes, in reading order: its candidates. A filled cell has none.
    pub notes: W::ByCell<DigitSet>,
    /// Each cell's box notes, which say nothing of the digits that they leave out.
    pub box_notes: W::ByCell<DigitSet>,
    /// Each cell's colour, by its number.
    pub colours: Grid<W>,
    /// For each kind of note, those that digits on the board have cleared, and may give back.
    pub(super) cleared: [W::ByCell<DigitSet>; 2],
    /// The candidates that *Fill notes* left out only because of entries.
    pub(super) withheld: W::ByCell<DigitSet>,
    /// Score, mistakes and hints.
    pub tally: Tally<W>,
}

impl<W: Width> Position<W> {
    pub(super) fn opening(
        Sudoku { rules, givens, .. }: &Sudoku<W>,
        notes: &[(Cell<W>, DigitSet)],
    ) -> Self {
        let tally = Tally::opening(rules, givens.filled());
        let none = W::by_cell(DigitSet::EMPTY);
        let mut position = Self {
            digits: *givens,
            notes: none,
            box_notes: none,
            colours: Grid::EMPTY,
            cleared: [none; 2],
            withheld: none,
            tally,
        };
        position.set_notes(rules, notes);
        position
    }

    /// The cells that hold their digit of `solution`.
    pub(super) fn right(&self, solution: &Grid<W>) -> CellSet<W> {
        let filled = self.digits.filled().iter();
        filled.filter(|&cell| self.digits.get(cell) == solution.get(cell)).collect()
    }

    /// The cells that hold another digit.
    pub(crate) fn wrong(&self, solution: &Grid<W>) -> CellSet<W> {
        self.digits.filled() - self.right(solution)
    }

    pub(super) fn write(
        &mut self,
        rules: &Rules<W>,
        entry: Candidate<W>,
        solution: &Grid<W>,
        credit: Credit,
        fate: Cleared,
    ) {
        let Candidate { cell, digit } = entry;
        if self.digits.get(cell) == Some(digit) {
            return;
        }
        self.lift(rules, cell, fate);
        self.digits.set(cell, Some(digit));
        // A wrong digit clears notes too, or the notes would give it away.
        self.clear_notes_for(rules, entry);
        self.tally.count_entry(rules, cell, self.right(solution), credit);
    }

    /// Notes go first, so that those which the digits give back stay.
    pub(super) fn erase(&mut self, rules: &Rules<W>, cells: CellSet<W>, fate: Cleared) {
        cells.iter().for_each(|cell| self.rub_out_notes(cell));
        cells.iter().for_each(|cell| self.lift(rules, cell, fate));
    }

    /// Takes away a cell's digit, if it has one.
    fn lift(&mut self, rules: &Rules<W>, cell: Cell<W>, fate: Cleared) {
        if self.digits.get(cell).is_some() {
            self.digits.set(cell, None);
            self.release_notes(rules, fate);
        }
    }

    /// The digits of a cell's peers.
    pub(crate) fn seen_from(&self, rules: &Rules<W>, cell: Cell<W>) -> DigitSet {
        rules.peers(cell).iter().filter_map(|peer| self.digits.get(peer)).collect()
    }

    /// The digits that would make no conflict in `cell`: no peer has them, and its constraints can
    /// use them.
    pub(crate) fn legal_at(&self, rules: &Rules<W>, cell: Cell<W>) -> DigitSet {
        let usable = if HAS_VARIANTS { rules.fitting(&self.digits, cell) } else { rules.digits() };
        usable - self.seen_from(rules, cell)
    }

    pub(super) fn fill_notes(&mut self, rules: &Rules<W>) {
        for cell in rules.cells().iter() {
            self.set_notes(rules, &[(cell, self.legal_at(rules, cell))]);
        }
    }

    /// Every entry is treated alike, right or wrong, or the notes would give it away.
    pub(super) fn withhold_notes(&mut self, rules: &Rules<W>, opening: &Self) {
        for cell in (rules.cells() - opening.digits.filled()).iter() {
            let at = cell.index();
            let accounted_for = self.notes[at] | self.cleared[NoteKind::Candidate as usize][at];
            self.withheld[at] = opening.legal_at(rules, cell) - accounted_for;
        }
    }

    pub(super) fn set_notes(&mut self, rules: &Rules<W>, notes: &[(Cell<W>, DigitSet)]) {
        for &(cell, digits) in notes {
            if rules.cells().contains(cell) && self.digits.get(cell).is_none() {
                self.notes[cell.index()] = digits & rules.digits();
            }
        }
    }
}
