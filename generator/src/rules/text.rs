//! Grids as text, with a character for each cell that the rules have.

use super::Rules;
use crate::{Digit, Grid, Width};

impl<W: Width> Rules<W> {
    /// `grid` in reading order: `1` to `9`, `A` to `G` for 10 to 16, and `.` for an empty cell.
    pub fn write_grid(&self, grid: &Grid<W>) -> String {
        // With room for the line's end, since long lists are printed through here.
        let mut text = Vec::with_capacity(self.cells().len() + 1);
        if self.cells().bits() == W::SHEET {
            text.extend(grid.0.as_ref().iter().map(|&value| Grid::<W>::symbol(value)));
        } else {
            text.extend(self.cells().iter().map(|cell| Grid::<W>::symbol(grid.0[cell.index()])));
        }
        String::from_utf8(text).unwrap_or_default()
    }

    /// The grid that `text` gives, if it is written that way. An empty cell may also be `0`.
    pub fn read_grid(&self, text: &str) -> Option<Grid<W>> {
        let mut grid = Grid::EMPTY;
        for (cell, byte) in self.cells().iter().zip(text.bytes()) {
            let digit = match byte {
                b'.' | b'0' => continue,
                b'A'..=b'G' if W::DIGITS.len() > 9 => W::digits().nth(usize::from(byte - b'A') + 9),
                _ => Digit::new(byte.wrapping_sub(b'0')),
            };
            grid.set(cell, Some(digit.filter(|&digit| self.digits().contains(digit))?));
        }
        (text.len() == self.cells().len()).then_some(grid)
    }
}
