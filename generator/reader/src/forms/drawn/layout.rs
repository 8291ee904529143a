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
    let mut found: Option<Vec<usize>> = None;
    for start in first.saturating_sub(size - 1)..=first {
        for between_boxes in 0..=1 {
            for between_grids in 0..=WIDEST_SPACE {
                let Some(lines) = fit(in_use, start, (size, band), between_boxes, between_grids)
                else {
                    continue;
                };
                if *found.get_or_insert_with(|| lines.clone()) != lines {
                    return Some(Err(Fault::UnclearEdges));
                }
            }
        }
    }
    found.map(Ok)
}

fn fit(
    in_use: &[bool],
    start: usize,
    (size, band): (usize, usize),
    between_boxes: usize,
    between_grids: usize,
) -> Option<Vec<usize>> {
    let last = in_use.iter().rposition(|&used| used)?;
    let starts = (start..=last).step_by(size + (size / band - 1) * between_boxes + between_grids);
    let lines: Vec<usize> = starts
        .flat_map(|start| (0..size).map(move |n| start + n + n / band * between_boxes))
        .collect();
    let used = |lines: &[usize]| lines.iter().filter(|&&line| in_use[line]).count();
    let holds_all = *lines.last()? < in_use.len()
        && used(&lines) == in_use.iter().filter(|&&used| used).count();
    // A puzzle with two empty lines in one band has several solutions.
    (holds_all && lines.chunks(band).all(|lines| used(lines) + 1 >= band)).then_some(lines)
}
