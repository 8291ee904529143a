//! Finds the puzzles that a book holds twice.

use super::file::BookFile;
use crate::report::grouped;
use std::collections::HashMap;
use sudoku_press_paper::book::Manuscript;
use sudoku_press_paper::{Entry, Identity};

/// More than this are counted, not listed.
const MOST_LISTED: usize = 10;

/// A warning for each puzzle with the rules and givens of an earlier one, at its section.
pub fn repeats(file: &BookFile, book: &Manuscript) -> Vec<String> {
    let sections = book.sections.iter().zip(&file.table.sections);
    let entries =
        sections.flat_map(|(section, table)| section.entries.iter().map(move |it| (it, table)));
    let (mut seen, mut repeats) = (HashMap::new(), Vec::new());
    for ((entry, table), number) in entries.zip(1..) {
        let key = (entry.kind(), entry.sudoku.to_string());
        let first = *seen.entry(key).or_insert((number, entry));
        if first.0 != number {
            repeats.push((table, (number, entry), first));
        }
    }
    let listed = repeats.iter().take(MOST_LISTED).map(|&(table, again, first)| {
        let message = format!("{} is the same as {}", called(again), called(first));
        file.fault(table, message).to_string()
    });
    let rest = repeats.len().checked_sub(MOST_LISTED).filter(|&rest| rest > 0);
    listed.chain(rest.map(|rest| format!("and {} more like that", grouped(rest)))).collect()
}

fn called((number, entry): (usize, &Entry)) -> String {
    match &entry.identity {
        Identity::Numbered(name) => format!("puzzle {number} ({name})"),
        Identity::Own { label, .. } if label.as_str().is_empty() => format!("puzzle {number}"),
        Identity::Own { label, .. } => format!("puzzle {number} ({})", label.as_str()),
    }
}
