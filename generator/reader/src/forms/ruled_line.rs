//! This project's own line: the cells, and then their rules in a word such as `diagonal` or
//! `jigsaw:MAP`. In a table, the word may be a field of its own.

use super::{Read, Written, cell_line};
use crate::Fault;
use crate::said::Said;
use crate::text::{names, signs::SEPARATORS};
use sudoku_press_generator::{AnySudoku, Kind};

/// A word as long as this was meant to be the cells of a large grid.
const FEWEST_OF_LARGE: usize = 200;

pub fn read(line: &str) -> Read<'_> {
    let (mut said, mut layout) = (Said::default(), None);
    for field in line.split(SEPARATORS).flat_map(|field| field.split('|')) {
        let (mut follows_grid, alone) = (false, field.trim_matches([' ', '"', '\'']));
        for word in field.split([' ', '"', '\'']).filter(|word| !word.is_empty()) {
            if names::is_rules_word(word) && (follows_grid || word == alone || word.contains(':')) {
                said.add_name(word);
                layout = layout.or(word.contains(':').then_some(word));
            }
            follows_grid = word.len() >= 16;
        }
    }
    if said.kind.is_none() && said.fault.is_none() {
        return None;
    }
    if let (Some(kind), None) = (said.kind.filter(|kind| kind.is_wide()), &said.fault) {
        return large(line, kind);
    }
    let (before, after) = layout.and_then(|word| line.split_once(word)).unwrap_or((line, ""));
    let puzzle = [before, after].into_iter().find_map(|text| cell_line::read(text, &said.shape()));
    let puzzle = puzzle.or(layout.map(|_| said.rules().and(Err(Fault::MissingPuzzle))))?;
    Some(puzzle.and_then(|Written { word, sudoku, names_rules, has_solution }| {
        let sudoku = sudoku.narrow().ok_or(Fault::MissingPuzzle)?;
        if names_rules {
            said.add_rules(Ok(sudoku.rules.clone()));
        }
        Ok(Written { has_solution, ..Written::new(word, sudoku.givens, Some(said.rules()?)) })
    }))
}

/// The first long word is the puzzle, and a second would be its solution.
fn large(line: &str, kind: Kind) -> Read<'_> {
    let words = line.split(SEPARATORS).flat_map(|field| field.split([' ', '"', '\'', '|']));
    let mut words = words.filter(|word| word.len() >= FEWEST_OF_LARGE);
    let (word, has_solution) = (words.next()?, words.next().is_some());
    let sudoku = AnySudoku::read(kind.name(), word).ok_or(Fault::UnreadForm(
        "a large grid that is not a character a cell, from . 1-9 and A-G",
    ));
    Some(sudoku.map(|sudoku| Written { word, sudoku, names_rules: true, has_solution }))
}
