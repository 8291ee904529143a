//! Finds the grids on a sheet, where a row or column with nothing in it may be part
//! of a puzzle, a margin, or a space between boxes or between grids.

use crate::Fault;

/// The widest space between two grids that is looked for.
const WIDEST_SPACE: usize = 3;

/// Given which lines are in use, those that belong to grids, `size` to each.
/// A box is `band` lines across.
///
/// None if no evenly spaced layout holds every line in use, and an error if several do.
pub fn grid_lines(in_use: &[bool], size: usize, band: usize) -> Option<Result<Vec<usize>, Fault>> {
    let first = in_use.iter().position(|&used| used)?;
    let last = in_use.iter().rposition(|&used| used)?;
    let all_used = in_use.iter().filter(|&&used| used).count();
    let used = |lines: &[usize]| lines.iter().filter(|&&line| in_use[line]).count();
    let fits = |lines: &Vec<usize>| {
        let holds_all = lines[lines.len() - 1] < in_use.len() && used(lines) == all_used;
        // A puzzle with two empty lines in one band has several solutions.
        holds_all && lines.chunks(band).all(|lines| used(lines) + 1 >= band)
    };
    let mut found: Option<Vec<usize>> = None;
    for start in first.saturating_sub(size - 1)..=first {
        for between_boxes in 0..=1 {
            for between_grids in 0..=WIDEST_SPACE {
                let step = size + (size / band - 1) * between_boxes + between_grids;
                let grid = |start| (0..size).map(move |n| start + n + n / band * between_boxes);
                let lines = Vec::from_iter((start..=last).step_by(step).flat_map(grid));
                if fits(&lines) && *found.get_or_insert_with(|| lines.clone()) != lines {
                    return Some(Err(Fault::UnclearEdges));
                }
            }
        }
    }
    found.map(Ok)
}
