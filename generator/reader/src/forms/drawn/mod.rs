//! Grids that are drawn in rows, in a text or on a sheet.
//!
//! The gaps between rows show where each grid ends, so that a missing row spoils its own grid and
//! does not borrow from the next.

mod grid;
mod layout;
mod margins;
mod row;

pub use grid::Row;
pub use margins::inside;
pub use row::{Fields, Line, classify, whole_puzzle};

use crate::Fault;
use crate::said::Reading;
use grid::box_height;
use layout::grid_lines;
use std::ops::Range;
use sudoku_press_generator::Rules;

/// The most rows held at once: a whole number of grids of any size, even with a cell on each line.
pub const MOST_ROWS: usize = 81 * 16 * 7;

/// A blank line sets rows further apart than rules do, which count 1 each.
pub const BLANK_GAP: usize = 4;

/// Wider gaps all count the same.
pub const WIDEST_GAP: usize = 4 * BLANK_GAP;

pub fn read(rows: &[Row], shape: &Rules) -> Option<Vec<Reading>> {
    let first = rows.iter().find(|row| row.written(shape.size()) > 0)?;
    let rows = match without_spacers(rows, shape) {
        Ok(rows) => rows,
        Err(fault) => return Some(vec![(first.line, Err(fault))]),
    };
    let read = |group: Range<usize>| match grid::grid(&rows[group.clone()], shape) {
        Ok(grid) => (rows[group.start].line, Ok(grid)),
        Err(error) => (error.line, Err(error.fault)),
    };
    Some(groups(&rows, shape.size(), box_height(shape)).into_iter().map(read).collect())
}

/// Takes from a run the rows of its last grid.
pub fn split_off_last(rows: &mut Vec<Row>, shape: &Rules) -> Vec<Row> {
    // Where bare rows cannot be part of a grid, they must not be counted off as if they were.
    if !leaves_cells_empty(rows, shape.size()) {
        *rows = without_spacers(rows, shape).unwrap_or_default();
    }
    rows.iter_mut().for_each(|row| row.gap = row.gap.min(WIDEST_GAP));
    let last = groups(rows, shape.size(), box_height(shape))
        .pop()
        .filter(|last| last.len() < MOST_ROWS / 2);
    rows.split_off(last.map_or(rows.len(), |last| last.start))
}

fn leaves_cells_empty(rows: &[Row], size: usize) -> bool {
    rows.iter().any(|row| (1..size).contains(&row.written(size)))
}

/// Drops each row of bare separators or dashes that is not an empty row of a puzzle.
fn without_spacers(rows: &[Row], shape: &Rules) -> Result<Vec<Row>, Fault> {
    let size = shape.size();
    // Like an empty row, a heading is part of a grid only where the layout needs it.
    let in_use: Vec<bool> =
        rows.iter().map(|row| row.written(size) > 0 && !row.may_be_heading(size)).collect();
    let layout =
        leaves_cells_empty(rows, size).then(|| grid_lines(&in_use, size, box_height(shape)));
    let layout = layout.flatten().transpose()?;
    let is_kept = |index, row: &Row| {
        layout.as_ref().map_or(row.written(size) > 0, |kept| kept.binary_search(&index).is_ok())
    };
    let (mut kept, mut gap) = (Vec::new(), 0);
    for (index, row) in rows.iter().enumerate() {
        gap += row.gap;
        if is_kept(index, row) {
            kept.push(Row { gap: std::mem::take(&mut gap).min(WIDEST_GAP), ..row.clone() });
        } else {
            gap += BLANK_GAP;
        }
    }
    Ok(kept)
}

/// Cuts at the widest gaps first, and joins small pieces up to a grid's height of `size`.
pub fn groups(rows: &[Row], size: usize, box_height: usize) -> Vec<Range<usize>> {
    let widest = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    let is_even = rows.len().is_multiple_of(size);
    let is_band = |band: &[Row]| band[1..].iter().all(|row| row.gap == 0);
    if widest == 0 || rows.len() <= size || is_even && rows.chunks(box_height).all(is_band) {
        let step = if is_even { size } else { rows.len() };
        return (0..rows.len()).step_by(step).map(|start| start..start + step).collect();
    }
    let mut found: Vec<Range<usize>> = Vec::new();
    for piece in rows.chunk_by(|_, next| next.gap < widest) {
        let start = found.last().map_or(0, |last| last.end);
        let shifted = |inner: Range<usize>| start + inner.start..start + inner.end;
        match found.last_mut() {
            Some(last) if last.len() + piece.len() <= size => last.end += piece.len(),
            _ => found.extend(groups(piece, size, box_height).into_iter().map(shifted)),
        }
    }
    // Ten rows in three bands are one bad grid, not two.
    if rows.len() < 2 * size && found.iter().all(|group| group.len() != size) {
        found.splice(.., std::iter::once(0..rows.len()));
    }
    found
}
