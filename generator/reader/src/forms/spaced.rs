//! A puzzle whose cells stand apart, on a line that also holds a label or a solution.

use crate::Fault;
use crate::text::signs::{self, FEWEST_GIVENS, cell, is_drawing};
use std::ops::Range;

/// Words in a row that each hold as many cells, and nothing else.
struct Run {
    place: Range<usize>,
    word_length: usize,
    cells: String,
}

/// The line with each grid of `size` rows as one word. None if it has no grid to close up.
pub fn closed_up(line: &str, size: usize) -> Option<String> {
    let whole = size * size;
    if line.len() < whole {
        return None;
    }
    if let Some(gapped) = line.split(['"', '\'', ',', ';', '\t']).find(|it| has_gaps(it)) {
        return Some(line.replace(gapped, &gapped.replace(' ', ".")));
    }
    let (mut closed, mut copied) = (String::new(), 0);
    for run in runs(line).iter().filter(|run| [whole, 2 * whole].contains(&run.cells.len())) {
        let (first, second) = run.cells.split_at(whole);
        let between = if second.is_empty() { "" } else { " " };
        let before = line[copied..run.place.start].trim_end_matches(['[', '{', '(', '"', '\'']);
        closed.extend([before, " ", first, between, second]);
        copied =
            line.len() - line[run.place.end..].trim_start_matches([']', '}', ')', '"', '\'']).len();
    }
    (copied > 0).then(|| closed + &line[copied..])
}

/// The fault of a line whose run of words is a puzzle with too many cells or too few.
pub fn miscounted(line: &str) -> Option<Fault> {
    let runs = runs(line).into_iter().filter(|run| signs::givens(&run.cells) >= FEWEST_GIVENS);
    let mut counts = runs.map(|run| run.cells.len());
    counts.find(|&cells| cells > 81 / 2 && !cells.is_multiple_of(81)).map(Fault::CellCount)
}

/// Whether it is 81 cells, with a space for each empty one.
fn has_gaps(text: &str) -> bool {
    text.len() == 81
        && text.contains("  ")
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && signs::givens(text) >= FEWEST_GIVENS
}

fn runs(line: &str) -> Vec<Run> {
    let (mut runs, mut start, mut last_end) = (Vec::<Run>::new(), 0, 0);
    for word in line.split(is_drawing) {
        let place = start..start + word.len();
        start = place.end + 1;
        if word.is_empty() {
            continue;
        }
        let gap_start = std::mem::replace(&mut last_end, place.end);
        let cells = if signs::is_null(word) { "." } else { word };
        if !cells.chars().all(|sign| cell(sign).is_some()) {
            continue;
        }
        // A number before one of these is a label's.
        let is_cut_off = [":", "[["].iter().any(|it| line[gap_start..place.start].contains(it));
        match runs.last_mut().filter(|run| run.place.end == gap_start && !is_cut_off) {
            Some(run) if run.word_length == cells.len() => {
                run.place.end = place.end;
                run.cells.push_str(cells);
            }
            _ => runs.push(Run { place, word_length: cells.len(), cells: cells.into() }),
        }
    }
    runs
}
