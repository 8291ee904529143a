//! This project's own line: the cells, and then their rules in a word such as `diagonal` or
//! `jigsaw:MAP`. In a table, the word may be a field of its own.

use super::{Read, Written, cells_on};
use crate::Fault;
use crate::said::Said;
use crate::text::{names, signs::SEPARATORS};
use sudoku_press_generator::AnySudoku;

pub fn read(line: &str) -> Read<'_> {
    let (mut said, mut layout) = (Said::default(), None);
    for field in line.split(SEPARATORS).flat_map(|field| field.split('|')) {
        let (mut follows_grid, alone) = (false, field.trim_matches([' ', '"', '\'']));
        for word in field.split([' ', '"', '\'']).filter(|word| !word.is_empty()) {
            // The link to an own puzzle has a colon where a line has a space.
            let mut tails =
                word.match_indices(':').take(3).filter(|it| it.0 >= 16).map(|it| &word[it.0 + 1..]);
            let tail = tails.find(|tail| names::is_rules_word(tail));
            let word = tail.unwrap_or(word);
            follows_grid |= tail.is_some();
            if names::is_rules_word(word) && (follows_grid || word == alone || word.contains(':')) {
                said.add_name(word);
                layout = layout.or(word.contains(':').then_some(word));
            }
            follows_grid = word.len() >= 16;
        }
    }
    if said.is_bare() && said.fault.is_none() {
        return None;
    }
    let (before, after) = layout.and_then(|word| line.split_once(word)).unwrap_or((line, ""));
    let puzzle = [before, after].into_iter().find_map(|text| cells_on(text, &said.shape()));
    let puzzle = puzzle.or(layout.map(|_| said.rules().and(Err(Fault::MissingPuzzle))))?;
    // One of a Samurai's five grids is left to the stages that can join it to the others.
    if said.size().is_wide() && puzzle.as_ref().is_ok_and(|it| it.sudoku.narrow().is_some()) {
        let hints = Vec::from_iter(said.names.into_iter().map(Ok));
        return Some(puzzle.map(|puzzle| Written { hints, ..puzzle }));
    }
    Some(puzzle.and_then(|mut puzzle| {
        match &mut puzzle.sudoku {
            AnySudoku::Narrow(sudoku) => {
                if puzzle.names_rules {
                    said.add_rules(Ok(sudoku.rules.clone()));
                }
                sudoku.rules = said.rules()?;
            }
            wide => {
                said.add_kind(wide.kind());
                said.rules()?;
            }
        }
        Ok(Written { names_rules: true, ..puzzle })
    }))
}
