//! Actions as text: a letter each, then digits. `e405` enters a 5 in cell 40.

use super::text::{number, push_number};
use crate::game::{Action, Notes};
use sudoku_press_generator::{Candidate, Cell, Digit, DigitSet};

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
        Action::FillNotes => return text.push('f'),
        Action::Consult => return text.push('c'),
        Action::Rewind => return text.push('r'),
    };
    text.push(letter);
    push_number(text, value, width);
    if let Action::Step { notes, .. } = action {
        notes.iter().for_each(|&(cell, digits)| push_notes(text, cell, digits));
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
    let candidate = |at: [u8; 2], digit: u8| {
        Some(Candidate { cell: cell(&at)?, digit: Digit::new(digit.wrapping_sub(b'0'))? })
    };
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
        [b'f'] => Action::FillNotes,
        [b'c'] => Action::Consult,
        [b'r'] => Action::Rewind,
        _ => return None,
    })
}

fn cell(digits: &[u8]) -> Option<Cell> {
    Cell::new(number(digits)? as usize)
}
