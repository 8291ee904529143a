//! Links that hold a puzzle in a form that is not read, and so must not pass for titles.

use super::{Read, word_with};
use crate::Fault;

const SITES: [(&str, &str); 4] = [
    ("f-puzzles.com/", "a link to f-puzzles"),
    ("sudokupad.app/", "a link to SudokuPad"),
    ("crackingthecryptic.com/", "a link to SudokuPad"),
    ("penpa-edit/", "a link to Penpa"),
];

/// A shorter link holds no puzzle, and may be the source of the one beside it.
const SHORTEST: usize = 120;

pub fn read(line: &str) -> Read<'_> {
    let is_linked = |site| word_with(line, site).is_some_and(|link| link.len() >= SHORTEST);
    SITES.iter().find(|site| is_linked(site.0)).map(|site| Err(Fault::UnreadForm(site.1)))
}
