//! What a player pencils in: two kinds of note, which digits clear and give back, and colours.

use super::Position;
use sudoku_press_generator::{Candidate, Cell, CellSet, Digit, DigitSet, Rules, Width};

/// What a note says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// The cell holds one of its noted digits.
    Candidate,
    /// The digit is in one of the box's cells that have this note.
    Box,
}

/// What becomes of the notes that a digit cleared, when it goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cleared {
    StayLost,
    ComeBack,
}

const KINDS: [NoteKind; 2] = [NoteKind::Candidate, NoteKind::Box];

impl<W: Width> Position<W> {
    /// Notes `digit` in the empty ones of `cells`. If they all have it, takes it out.
    pub(super) fn mark(
        &mut self,
        rules: &Rules<W>,
        kind: NoteKind,
        digit: Digit,
        cells: CellSet<W>,
    ) {
        let cells = (cells & rules.cells()) - self.digits.filled();
        let note = DigitSet::from(digit) & rules.digits();
        let is_new = cells.iter().any(|cell| !self.notes_at(kind, cell).0.contains(digit));
        for cell in cells.iter() {
            let (shown, cleared) = self.notes_at(kind, cell);
            *shown = if is_new { *shown | note } else { *shown - note };
            *cleared -= note;
            if kind == NoteKind::Candidate {
                self.withheld[cell.index()] -= note;
            }
        }
    }

    /// Gives `cells` a colour, or none. If they all have it, takes it off.
    pub(super) fn colour(&mut self, rules: &Rules<W>, colour: Option<Digit>, cells: CellSet<W>) {
        let cells = (cells & rules.cells()).iter();
        let is_new = cells.clone().any(|cell| self.colours.get(cell) != colour);
        cells.for_each(|cell| self.colours.set(cell, colour.filter(|_| is_new)));
    }

    /// Clears the notes that a new entry rules out: its cell's, and its digit among the peers'.
    pub(super) fn clear_notes_for(&mut self, rules: &Rules<W>, entry: Candidate<W>) {
        for cell in (rules.peers(entry.cell) | entry.cell.into()).iter() {
            let digits = if cell == entry.cell { W::DIGITS } else { entry.digit.into() };
            for kind in KINDS {
                let (shown, cleared) = self.notes_at(kind, cell);
                (*shown, *cleared) = (*shown - digits, *cleared | (*shown & digits));
            }
        }
    }

    /// Empties a cell of its notes for good. One that shows none stays as it is.
    pub(super) fn rub_out_notes(&mut self, cell: Cell<W>) {
        if !(self.notes[cell.index()] | self.box_notes[cell.index()]).is_empty() {
            for kind in KINDS {
                let (shown, cleared) = self.notes_at(kind, cell);
                (*shown, *cleared) = (DigitSet::EMPTY, DigitSet::EMPTY);
            }
            self.withheld[cell.index()] = DigitSet::EMPTY;
        }
    }

    /// Settles the cleared and withheld notes that no digit rules out any longer.
    pub(super) fn release_notes(&mut self, rules: &Rules<W>, fate: Cleared) {
        for cell in (rules.cells() - self.digits.filled()).iter() {
            let taken = self.seen_from(rules, cell);
            for kind in KINDS {
                let (shown, cleared) = self.notes_at(kind, cell);
                if fate == Cleared::ComeBack {
                    *shown |= *cleared - taken;
                }
                *cleared &= taken;
            }
            let freed = self.withheld[cell.index()] & self.legal_at(rules, cell);
            self.notes[cell.index()] |= freed;
            self.withheld[cell.index()] -= freed;
        }
    }

    /// A cell's notes of one kind: those that it shows, and those that digits have cleared.
    fn notes_at(&mut self, kind: NoteKind, cell: Cell<W>) -> (&mut DigitSet, &mut DigitSet) {
        let shown = match kind {
            NoteKind::Candidate => &mut self.notes,
            NoteKind::Box => &mut self.box_notes,
        };
        (&mut shown[cell.index()], &mut self.cleared[kind as usize][cell.index()])
    }
}
