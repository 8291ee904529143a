//! Actions as text: a letter each, then figures. `e405` enters a 5 in cell 40.

use super::text::{number, push_number};
use crate::game::{Action, NoteKind, Notes};
use std::marker::PhantomData;
use sudoku_press_generator::{Candidate, Cell, CellSet, Digit, DigitSet, Rules, Width};

/// How one game's moves are written. That depends on its grid, and not on the width it is played at.
#[derive(Clone, Copy)]
pub(super) struct Format<W> {
    is_large: bool,
    width: PhantomData<W>,
}

/// The numbering of cells, and how many figures each field takes.
struct Sizes {
    /// A cell is its row times this, plus its column.
    row: u32,
    /// Stands for the cell of a step that places no digit.
    no_cell: u32,
    cell: u32,
    digit: u32,
    digits: u32,
}

const UP_TO_NINE: Sizes = Sizes { row: 9, no_cell: 99, cell: 2, digit: 1, digits: 3 };
const LARGE: Sizes = Sizes { row: 21, no_cell: 999, cell: 3, digit: 2, digits: 5 };

impl<W: Width> Format<W> {
    pub fn of(rules: &Rules<W>) -> Self {
        Self { is_large: W::SIDE > 9 && rules.geometry().side() > 9, width: PhantomData }
    }

    /// Asking the width first leaves the large sizes out of the classic game's script.
    #[inline(always)]
    fn sizes(self) -> Sizes {
        if W::SIDE > 9 && self.is_large { LARGE } else { UP_TO_NINE }
    }

    pub fn push_action(self, text: &mut String, action: &Action<W>) {
        let (letter, cell, digit) = match *action {
            Action::Enter(Candidate { cell, digit }) => ('e', Some(cell), Some(digit)),
            Action::Note(Candidate { cell, digit }) => ('n', Some(cell), Some(digit)),
            Action::Erase(cell) => ('x', Some(cell), None),
            Action::Hint(cell) => ('h', Some(cell), None),
            Action::Step { place, .. } => ('s', place, None),
            Action::Replace(Candidate { cell, digit }) => ('E', Some(cell), Some(digit)),
            Action::Correct(cell) => ('H', Some(cell), None),
            Action::Mark(NoteKind::Candidate, digit, _) => ('N', None, Some(digit)),
            Action::Mark(NoteKind::Box, digit, _) => ('B', None, Some(digit)),
            Action::Colour(colour, _) => ('C', None, colour),
            Action::Clear(_) => ('X', None, None),
            Action::Shown(_) => ('k', None, None),
            Action::FillNotes => ('f', None, None),
            Action::Consult => ('c', None, None),
            Action::Rewind => ('r', None, None),
            Action::FillCandidates => ('F', None, None),
            Action::SetCheckpoint => ('p', None, None),
            Action::ToCheckpoint => ('b', None, None),
            Action::TakeOver => ('t', None, None),
        };
        text.push(letter);
        if cell.is_some() || letter == 's' {
            self.push_cell(text, cell);
        }
        if digit.is_some() || letter == 'C' {
            push_number(text, digit.map_or(0, Digit::get).into(), self.sizes().digit);
        }
        match action {
            Action::Step { notes, .. } | Action::Shown(notes) => {
                notes.iter().for_each(|&(cell, digits)| self.push_notes(text, cell, digits));
            }
            Action::Clear(cells) | Action::Mark(.., cells) | Action::Colour(_, cells) => {
                cells.iter().for_each(|cell| self.push_cell(text, Some(cell)));
            }
            _ => {}
        }
    }

    pub fn push_notes(self, text: &mut String, cell: Cell<W>, digits: DigitSet) {
        self.push_cell(text, Some(cell));
        push_number(text, digits.bits().into(), self.sizes().digits);
    }

    fn push_cell(self, text: &mut String, cell: Option<Cell<W>>) {
        let sizes = self.sizes();
        let at = |cell: Cell<W>| cell.row() as u32 * sizes.row + cell.column() as u32;
        push_number(text, cell.map_or(sizes.no_cell, at), sizes.cell);
    }

    /// Each action of `text`, or `None` in place of one that cannot be read.
    pub fn actions(self, text: &str) -> impl Iterator<Item = Option<Action<W>>> {
        let moves = text.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
        moves.map(move |written| {
            let (&letter, rest) = written.split_first()?;
            let mut fields = Fields { format: self, rest };
            fields.action(letter).filter(|_| fields.rest.is_empty())
        })
    }

    pub fn notes(self, text: &str) -> Option<Notes<W>> {
        Fields { format: self, rest: text.as_bytes() }.notes()
    }
}

/// The figures of a move that are still to be read.
struct Fields<'a, W> {
    format: Format<W>,
    rest: &'a [u8],
}

impl<W: Width> Fields<'_, W> {
    fn action(&mut self, letter: u8) -> Option<Action<W>> {
        Some(match letter {
            b'e' => Action::Enter(self.candidate()?),
            b'n' => Action::Note(self.candidate()?),
            b'x' => Action::Erase(self.cell()?),
            b'h' => Action::Hint(self.cell()?),
            b's' => Action::Step { place: self.cell_or_none()?, notes: self.notes()? },
            b'E' => Action::Replace(self.candidate()?),
            b'H' => Action::Correct(self.cell()?),
            b'X' => Action::Clear(self.cells()?),
            b'N' => Action::Mark(NoteKind::Candidate, self.digit()?, self.cells()?),
            b'B' => Action::Mark(NoteKind::Box, self.digit()?, self.cells()?),
            b'C' => Action::Colour(Digit::new(self.value()?), self.cells()?),
            b'k' => Action::Shown(self.notes()?),
            b'f' => Action::FillNotes,
            b'c' => Action::Consult,
            b'r' => Action::Rewind,
            b'F' => Action::FillCandidates,
            b'p' => Action::SetCheckpoint,
            b'b' => Action::ToCheckpoint,
            b't' => Action::TakeOver,
            _ => return None,
        })
    }

    fn take(&mut self, figures: u32) -> Option<u32> {
        let (field, rest) = self.rest.split_at_checked(figures as usize)?;
        self.rest = rest;
        number(field)
    }

    fn value(&mut self) -> Option<u8> {
        Some(self.take(self.format.sizes().digit)? as u8)
    }

    fn digit(&mut self) -> Option<Digit> {
        W::digit(self.value()?)
    }

    fn cell_or_none(&mut self) -> Option<Option<Cell<W>>> {
        let Sizes { row, no_cell, cell, .. } = self.format.sizes();
        match self.take(cell)? {
            at if at < row * row => Some(Cell::at((at / row) as usize, (at % row) as usize)),
            at => (at == no_cell).then_some(None),
        }
    }

    fn cell(&mut self) -> Option<Cell<W>> {
        self.cell_or_none()?
    }

    fn candidate(&mut self) -> Option<Candidate<W>> {
        Some(Candidate { cell: self.cell()?, digit: self.digit()? })
    }

    fn cells(&mut self) -> Option<CellSet<W>> {
        let mut cells = CellSet::EMPTY;
        while !self.rest.is_empty() {
            cells.insert(self.cell()?);
        }
        Some(cells)
    }

    fn notes(&mut self) -> Option<Notes<W>> {
        let mut notes = Vec::new();
        while !self.rest.is_empty() {
            let (cell, bits) = (self.cell()?, self.take(self.format.sizes().digits)?);
            let digits = W::digit_set(bits as u16);
            (u32::from(digits.bits()) == bits).then(|| notes.push((cell, digits)))?;
        }
        Some(notes)
    }
}
