//! This project's own line: the cells, and then their rules in a word such as `diagonal` or
//! `jigsaw:MAP`. In a table, the word may be a field of its own.

use super::{Read, Written, cell_line};
use crate::Fault;
use crate::said::Said;
use crate::text::{names, signs::SEPARATORS};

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
    let (before, after) = layout.and_then(|word| line.split_once(word)).unwrap_or((line, ""));
    let puzzle = [before, after].into_iter().find_map(|text| cell_line::read(text, &said.shape()));
    let puzzle = puzzle.or(layout.map(|_| said.rules().and(Err(Fault::MissingPuzzle))))?;
    Some(puzzle.and_then(|mut puzzle| {
        puzzle.rules.take().into_iter().for_each(|map| said.add_rules(Ok(map)));
        Ok(Written { rules: Some(said.rules()?), ..puzzle })
    }))
}
