//! The outline of a set of cells, from which every box, region and cage is drawn.

use crate::{Cell, CellSet, Set, Width};

/// A point where an outline turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    /// How many cells from the grid's left edge.
    pub x: i32,
    /// How many cells from its top edge.
    pub y: i32,
    /// Which way, as ±1 across and down, the corner moves when the outline is drawn inside the cells.
    pub inward: (i32, i32),
}

/// Right, down, left and up. An outline runs with its cells on the right hand.
const HEADINGS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The closed loops around `cells`: one for each connected piece, and one for each hole.
///
/// The first starts at the top left of the first cell, and heads right.
pub fn outline<W: Width>(cells: CellSet<W>) -> Vec<Vec<Corner>> {
    let cell_at = |x: i32, y: i32| Cell::at(y as usize, x as usize).filter(|&c| cells.contains(c));
    // Of the four cells that meet at a point, the one ahead and to the right.
    let ahead = |x: i32, y: i32, heading: usize| {
        let ((along_x, along_y), (side_x, side_y)) =
            (HEADINGS[heading], HEADINGS[(heading + 1) % 4]);
        cell_at(x + (along_x + side_x - 1) / 2, y + (along_y + side_y - 1) / 2)
    };
    // Every loop passes along the top of some cell.
    let mut tops = cells - Set(cells.bits() << W::SIDE);
    let mut loops = Vec::new();
    while let Some(first) = tops.first() {
        let start = (first.column() as i32, first.row() as i32, 0);
        let (mut x, mut y, mut heading) = start;
        let mut corners = Vec::new();
        while corners.is_empty() || (x, y, heading) != start {
            if let (0, Some(cell)) = (heading, cell_at(x, y)) {
                tops.remove(cell);
            }
            (x, y) = (x + HEADINGS[heading].0, y + HEADINGS[heading].1);
            let turned = match (ahead(x, y, heading), ahead(x, y, (heading + 3) % 4)) {
                (None, _) => (heading + 1) % 4,
                (Some(_), Some(_)) => (heading + 3) % 4,
                (Some(_), None) => continue,
            };
            let [from, to] = [heading, turned].map(|heading| HEADINGS[(heading + 1) % 4]);
            corners.push(Corner { x, y, inward: (from.0 + to.0, from.1 + to.1) });
            heading = turned;
        }
        corners.rotate_right(1);
        loops.push(corners);
    }
    loops
}
