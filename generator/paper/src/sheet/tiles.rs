//! The pictures that a grid lacks, as tiles to cut out and lay on it.
//!
//! Tiles share their edges, so that one straight cut parts many. They go under the grid or
//! beside it, whichever leaves its cells larger.

use super::figure::{Figure, THIN};
use super::{Drawing, Ink, Length, Mark, Square};
use sudoku_press_generator::{Grid, Wide};

/// Where a grid's tiles are.
#[derive(Clone, Copy)]
pub struct Tray {
    /// The first tile.
    first: Square,
    columns: Length,
}

impl Tray {
    /// A grid of `across` cells that are `cell` wide, and a tray for `count` tiles, in the middle
    /// of `width` and at the top of `height`. None if they do not fit.
    pub fn with_grid(
        (width, height): (Length, Length),
        (across, cell): (Length, Length),
        count: usize,
    ) -> Option<(Square, Self)> {
        // A tile that was cut by a child must still lie inside its cell.
        let (side, tile, gap) = (across * cell, cell * 9 / 10, 30 + cell / 6);
        let lines = |length: Length| count.div_ceil(length.max(1) as usize) as Length;
        let placed = |grid_x, x, y, columns| {
            let first = Square { x, y, side: tile };
            Some((Square { x: grid_x, y: 0, side }, Self { first, columns }))
        };
        if side > width.min(height) {
            return None;
        }
        let rows = lines(width / tile);
        if side + gap + rows * tile <= height {
            let columns = lines(rows);
            return placed((width - side) / 2, (width - columns * tile) / 2, side + gap, columns);
        }
        let columns = lines(side / tile);
        let x = (width - side - gap - columns * tile) / 2;
        placed(x, x + side + gap, 0, columns).filter(|_| x >= 0)
    }

    pub fn moved(self, right: Length, down: Length) -> Self {
        Self { first: self.first.moved(right, down), ..self }
    }

    /// The tiles go by picture, since the order of their cells would give the answer away.
    pub fn draw(self, marks: &mut Vec<Mark>, figure: Figure, givens: Grid<Wide>) {
        let Self { first, columns } = self;
        let missing = figure.rules.digits().iter().flat_map(|digit| {
            let given = givens.cells_with(digit).len();
            std::iter::repeat_n(digit, figure.rules.size().saturating_sub(given))
        });
        // A side is a whole number of dashes, so that every corner is marked.
        let (dash, gap, span) = (14, 10, 240);
        let stroke = (THIN + 1) * span / first.side;
        let ink = Ink::Dashes { stroke, dash, gap };
        let mut cuts = Drawing { square: first, span, ink, steps: Vec::new() };
        for (digit, place) in missing.zip(0..) {
            let (column, row) = (place % columns, place / columns);
            figure.picture(marks, digit, first.moved(column * first.side, row * first.side), false);
            let (left, top) = (column * span, row * span);
            let (right, bottom) = (left + span, top + span);
            cuts.line([(right, top), (right, bottom), (left, bottom)]);
            if row == 0 {
                cuts.line([(left, top), (right, top)]);
            }
            if column == 0 {
                cuts.line([(left, top), (left, bottom)]);
            }
        }
        marks.extend((!cuts.steps.is_empty()).then_some(Mark::Drawing(cuts)));
    }
}
