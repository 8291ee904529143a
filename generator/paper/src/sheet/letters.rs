//! Letters in place of a small grid's digits: A, B, C, or those of a word.

use super::{Align, Length, Mark, Text, has_pictures};
use std::fmt;
use std::str::FromStr;
use sudoku_press_generator::Kind;

const ALPHABET: [&str; 9] = ["A", "B", "C", "D", "E", "F", "G", "H", "I"];
/// The most characters that share a cell, as in `sch`.
const LONGEST_SIGN: usize = 3;

/// A word for each size of grid. A size without one takes the first letters of the alphabet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters(Vec<Vec<String>>);

/// Why a text gives no letters for a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LettersError {
    /// No small grid has as many digits as this word has letters.
    Length(String),
    /// A word has this letter twice.
    Repeated(String),
    /// This word is as long as one before it.
    SameLength(String),
}

impl Letters {
    /// One for each digit of a small grid, in the digits' order.
    pub fn for_size(&self, size: usize) -> Vec<&str> {
        match self.0.iter().find(|word| word.len() == size) {
            Some(word) => word.iter().map(String::as_str).collect(),
            None => ALPHABET.into_iter().take(size).collect(),
        }
    }

    /// A word that suits none of these kinds.
    pub fn unused(&self, kinds: &[Kind]) -> Option<String> {
        let is_used = |word: &&Vec<String>| kinds.iter().any(|kind| kind.size() == word.len());
        self.0.iter().find(|word| !is_used(word)).map(|word| word.concat())
    }
}

/// Takes `FISH`, `FISH, PLANET`, or signs with gaps between, such as `sh ch th ng`.
impl FromStr for Letters {
    type Err = LettersError;

    fn from_str(text: &str) -> Result<Self, LettersError> {
        let is_gap = |it: char| it.is_whitespace() || it.is_control() || matches!(it, ',' | ';');
        let pieces = Vec::from_iter(text.split(is_gap).filter(|piece| !piece.is_empty()));
        let are_signs =
            pieces.len() > 1 && pieces.iter().all(|it| letters_of(it).len() <= LONGEST_SIGN);
        let words: Vec<Vec<String>> = match are_signs {
            true => vec![pieces.into_iter().map(String::from).collect()],
            false => pieces.into_iter().map(letters_of).collect(),
        };
        for (index, word) in words.iter().enumerate() {
            let typed = word.join(if are_signs { " " } else { "" });
            if !Kind::ALL.iter().any(|&kind| has_pictures(kind) && kind.size() == word.len()) {
                return Err(LettersError::Length(typed));
            }
            let small = Vec::from_iter(word.iter().map(|letter| letter.to_lowercase()));
            if let Some(at) = (0..word.len()).find(|&at| small[..at].contains(&small[at])) {
                return Err(LettersError::Repeated(word[at].clone()));
            }
            if words[..index].iter().any(|earlier| earlier.len() == word.len()) {
                return Err(LettersError::SameLength(typed));
            }
        }
        Ok(Self(words))
    }
}

/// An accent stays with its letter, and so does the mark that colours an emoji.
fn letters_of(word: &str) -> Vec<String> {
    let mut letters: Vec<String> = Vec::new();
    for character in word.chars() {
        let clings = matches!(character, '\u{300}'..='\u{36f}' | '\u{fe0f}');
        match letters.last_mut().filter(|_| clings) {
            Some(letter) => letter.push(character),
            None => letters.push(character.into()),
        }
    }
    letters
}

/// Adds the marks of a grid, with each of its digits as one of `letters`.
pub(super) fn write(marks: &mut Vec<Mark>, grid: Vec<Mark>, letters: &[&str]) {
    for mark in grid {
        let Mark::Digits(digits) = mark else {
            marks.push(mark);
            continue;
        };
        let room = digits.square.side / digits.across as Length * 9 / 10;
        let text = |letter: &str, x, y| {
            let text = Text::new(letter.into(), x, y, digits.size);
            Text { align: Align::Centre, weight: digits.weight, ..text }.within(room)
        };
        // All take the size that the widest needs.
        let size = letters.iter().map(|letter| text(letter, 0, 0).size).min().unwrap_or(0);
        let rise = (digits.size - size) * 35 / 100;
        for (y, cells) in digits.rows() {
            let cells = cells.filter_map(|(x, digit)| Some((x, letters.get(digit.index())?)));
            marks.extend(cells.map(|(x, it)| Mark::Text(Text { size, ..text(it, x, y - rise) })));
        }
    }
}

impl fmt::Display for LettersError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(word) => {
                write!(f, "\"{word}\" does not fit: a 4x4 takes 4 letters, and a 6x6 takes 6")
            }
            Self::Repeated(letter) => {
                write!(f, "the letters must differ, and {letter} comes twice")
            }
            Self::SameLength(word) => write!(f, "\"{word}\" is a second word for one size of grid"),
        }
    }
}

impl std::error::Error for LettersError {}
