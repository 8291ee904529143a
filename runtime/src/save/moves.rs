//! Actions as text: a letter each, then digits. `e405` enters a 5 in cell 40.

use super::text::{number, push_number};
use crate::game::{Action, NoteKind, Notes};
use sudoku_press_generator::{Candidate, Cell, CellSet, Digit, DigitSet};

/// Stands for the cell of a step that places no digit.
const NO_CELL: u32 = 99;

pub(super) fn push_action(text: &mut String, action: &Action) {
    let at = |cell: Cell| cell.index() as u32;
    let of = |Candidate { cell, digit }| at(cell) * 10 + u32::from(digit.get());
    let (letter, value, width) = match *action {
        Action::Enter(entry) => ('e', of(entry), 3),
        Action::Note(note) => ('n', of(note), 3),
        Action::Erase(cell) => ('x', at(cell), 2),
        Action::Hint(cell) => ('h', at(cell), 2),
        Action::Step { place, .. } => ('s', place.map_or(NO_CELL, at), 2),
        Action::Replace(entry) => ('E', of(entry), 3),
        Action::Correct(cell) => ('H', at(cell), 2),
        Action::Mark(NoteKind::Candidate, digit, _) => ('N', digit.get().into(), 1),
        Action::Mark(NoteKind::Box, digit, _) => ('B', digit.get().into(), 1),
        Action::Colour(colour, _) => ('C', colour.map_or(0, Digit::get).into(), 1),
        Action::Clear(_) => ('X', 0, 0),
        Action::Shown(_) => ('k', 0, 0),
        Action::FillNotes => return text.push('f'),
        Action::Consult => return text.push('c'),
        Action::Rewind => return text.push('r'),
        Action::FillCandidates => return text.push('F'),
        Action::SetCheckpoint => return text.push('p'),
        Action::ToCheckpoint => return text.push('b'),
        Action::TakeOver => return text.push('t'),
    };
    text.push(letter);
    if width > 0 {
        push_number(text, value, width);
    }
    match action {
        Action::Step { notes, .. } | Action::Shown(notes) => {
            notes.iter().for_each(|&(cell, digits)| push_notes(text, cell, digits));
        }
        Action::Clear(cells) | Action::Mark(.., cells) | Action::Colour(_, cells) => {
            cells.iter().for_each(|cell| push_number(text, at(cell), 2));
        }
        _ => {}
    }
}

pub(super) fn push_notes(text: &mut String, cell: Cell, digits: DigitSet) {
    push_number(text, cell.index() as u32 * 1000 + u32::from(digits.bits()), 5);
}

/// Each action of `text`, or `None` in place of one that cannot be read.
pub(super) fn actions(text: &str) -> impl Iterator<Item = Option<Action>> {
    text.as_bytes().chunk_by(|_, next| next.is_ascii_digit()).map(action)
}

pub(super) fn notes(text: &[u8]) -> Option<Notes> {
    let mut notes = Vec::new();
    for field in text.chunks(5) {
        let (at, bits) = field.split_at_checked(2).filter(|_| field.len() == 5)?;
        let bits = number(bits).filter(|&bits| bits <= DigitSet::ALL.bits().into())?;
        notes.push((cell(at)?, DigitSet::from_bits(bits as u16)));
    }
    Some(notes)
}

fn action(text: &[u8]) -> Option<Action> {
    let digit = |figure: u8| Digit::new(figure.wrapping_sub(b'0'));
    let candidate =
        |at: [u8; 2], figure: u8| Some(Candidate { cell: cell(&at)?, digit: digit(figure)? });
    Some(match *text {
        [b'e', tens, ones, digit] => Action::Enter(candidate([tens, ones], digit)?),
        [b'n', tens, ones, digit] => Action::Note(candidate([tens, ones], digit)?),
        [b'x', tens, ones] => Action::Erase(cell(&[tens, ones])?),
        [b'h', tens, ones] => Action::Hint(cell(&[tens, ones])?),
        [b's', tens, ones, ref rest @ ..] => {
            let at = [tens, ones];
            let place = if number(&at) == Some(NO_CELL) { None } else { Some(cell(&at)?) };
            Action::Step { notes: notes(rest)?, place }
        }
        [b'E', tens, ones, digit] => Action::Replace(candidate([tens, ones], digit)?),
        [b'H', tens, ones] => Action::Correct(cell(&[tens, ones])?),
        [b'X', ref at @ ..] => Action::Clear(cells(at)?),
        [b'N', note, ref at @ ..] => Action::Mark(NoteKind::Candidate, digit(note)?, cells(at)?),
        [b'B', note, ref at @ ..] => Action::Mark(NoteKind::Box, digit(note)?, cells(at)?),
        [b'C', colour, ref at @ ..] => Action::Colour(digit(colour), cells(at)?),
        [b'k', ref rest @ ..] => Action::Shown(notes(rest)?),
        [b'f'] => Action::FillNotes,
        [b'c'] => Action::Consult,
        [b'r'] => Action::Rewind,
        [b'F'] => Action::FillCandidates,
        [b'p'] => Action::SetCheckpoint,
        [b'b'] => Action::ToCheckpoint,
        [b't'] => Action::TakeOver,
        _ => return None,
    })
}

fn cells(mut digits: &[u8]) -> Option<CellSet> {
    let mut cells = CellSet::EMPTY;
    while let Some((at, rest)) = digits.split_at_checked(2) {
        cells.insert(cell(at)?);
        digits = rest;
    }
    digits.is_empty().then_some(cells)
}

fn cell(digits: &[u8]) -> Option<Cell> {
    Cell::new(number(digits)? as usize)
}
