//! Grids that are written with one cell on each line.

use super::drawn::Row;
use crate::said::Reading;
use crate::text::signs;
use sudoku_press_generator::Rules;

pub fn read(rows: &[Row], shape: &Rules) -> Option<Vec<Reading>> {
    let cells: Vec<u8> = rows.iter().map(Row::lone_cell).collect::<Option<_>>()?;
    let whole = shape.size().pow(2);
    let together = if cells.len().is_multiple_of(whole) { whole } else { cells.len() };
    let runs = rows.chunks(together).zip(cells.chunks(together));
    // A few are only the numbers of puzzles.
    let runs = runs.filter(|_| cells.len() >= whole / 3);
    Some(runs.map(|(rows, cells)| (rows[0].line, signs::grid(cells, shape.size()))).collect())
}
