//! Finds the puzzles that a book holds twice, even turned, mirrored or with their digits exchanged.

use crate::{BookFile, Fault};
use std::collections::HashMap;
use sudoku_press_generator::at_its_width;
use sudoku_press_input::grouped;
use sudoku_press_paper::book::Manuscript;
use sudoku_press_paper::{Entry, Identity};

/// More than this are counted, not listed.
const MOST_LISTED: usize = 10;

/// A smaller grid has so few patterns that any book of them has puzzles which are alike.
const SMALLEST_VARIED_GRID: usize = 6;

/// A warning for each puzzle that is an earlier one over again, at its section.
pub fn repeats(file: &BookFile, book: &Manuscript) -> Vec<Fault> {
    let sections = book.sections.iter().enumerate();
    let entries = sections.flat_map(|(place, it)| it.entries.iter().map(move |it| (place, it)));
    let (mut seen, mut repeats) = (HashMap::new(), Vec::new());
    for ((place, entry), number) in entries.zip(1..) {
        let first = *seen.entry((entry.kind(), pattern(entry))).or_insert((number, entry));
        if first.0 != number {
            repeats.push((place, (number, entry), first));
        }
    }
    let listed = repeats.iter().take(MOST_LISTED).map(|&(place, again, first)| {
        let is_same = again.1.sudoku == first.1.sudoku;
        let likeness = if is_same { "the same as" } else { "a turned or relabelled copy of" };
        let message = format!("{} is {likeness} {}", called(again), called(first));
        let fault = file.fault(&format!("section.{place}"), message).known_as("repeat");
        fault.with("number", again.0).with("first", first.0)
    });
    let rest = repeats.len().checked_sub(MOST_LISTED).filter(|&rest| rest > 0);
    let rest = rest.map(|rest| Fault::new("", format!("and {} more like that", grouped(rest))));
    listed.chain(rest.map(|fault| fault.known_as("more_repeats"))).collect()
}

/// What a puzzle shares with its copies. Each cell gives its digit in the solution, whether that is
/// given, and the size of the constraints on it. Digits are renamed in the order that they come, and
/// of the eight ways to lay the grid down, the least counts.
fn pattern(entry: &Entry) -> Vec<[u8; 3]> {
    let (geometry, givens) = (entry.kind().geometry(), entry.sudoku.givens());
    let side = geometry.side();
    let mut cells = vec![[0; 3]; side * side];
    for (cell, digit) in entry.solution.entries() {
        let is_given = givens.get(cell).is_some();
        cells[cell.row() * side + cell.column()] = [digit.get(), is_given.into(), 0];
    }
    at_its_width!(
        &entry.sudoku,
        |it| for path in it.rules.constraints().iter().map(|it| it.path()) {
            for cell in path {
                let reach = &mut cells[cell.row() * side + cell.column()][2];
                *reach = reach.wrapping_add(path.len() as u8);
            }
        }
    );
    if geometry.size() < SMALLEST_VARIED_GRID {
        return cells;
    }
    let cells = &cells;
    let laid = |way: usize| {
        let (mut names, mut count) = ([0; 32], 0);
        let mirrored =
            move |place, bit: usize| if way & bit == 0 { place } else { side - 1 - place };
        (0..side * side).map(move |place| {
            let (row, column) = (mirrored(place / side, 1), mirrored(place % side, 2));
            let [digit, is_given, reach] =
                cells[if way & 4 == 0 { row * side + column } else { column * side + row }];
            let name = &mut names[usize::from(digit)];
            if *name == 0 {
                count += 1;
                *name = count;
            }
            [*name, is_given, reach]
        })
    };
    // Two ways soon differ, so comparing them as they come spares laying all eight out.
    laid((0..8).min_by(|&a, &b| laid(a).cmp(laid(b))).unwrap_or(0)).collect()
}

fn called((number, entry): (usize, &Entry)) -> String {
    match &entry.identity {
        Identity::Numbered(name) => format!("puzzle {number} ({name})"),
        Identity::Own { label, .. } if label.as_str().is_empty() => format!("puzzle {number}"),
        Identity::Own { label, .. } => format!("puzzle {number} ({})", label.as_str()),
    }
}
