//! Makes a Samurai of its five grids: top left, top right, middle, bottom left and bottom right.

use crate::{Fault, Found, Item};
use sudoku_press_generator::{AnySudoku, Cell, Grid, Kind, Rules, Sudoku, Wide};

const GRIDS: usize = Kind::Samurai.geometry().corners.len();

/// A shared box may be written in both its grids, or left empty in one.
pub fn of_grids(grids: &[Grid]) -> Result<AnySudoku, Fault> {
    if grids.len() != GRIDS {
        return Err(Fault::SamuraiGrids(grids.len()));
    }
    let mut givens = Grid::<Wide>::EMPTY;
    for (grid, (top, left)) in grids.iter().zip(Kind::Samurai.geometry().corners) {
        for (cell, digit) in grid.entries() {
            let cell =
                Cell::at(top + cell.row(), left + cell.column()).ok_or(Fault::SamuraiShape)?;
            if givens.get(cell).is_some_and(|other| other != digit) {
                return Err(Fault::SharedBox);
            }
            givens.set(cell, Some(digit));
        }
    }
    Ok(Sudoku::new(Rules::of_any(Kind::Samurai)?, givens).into())
}

/// Joins the grids that have been read one at a time.
#[derive(Default)]
pub struct Joiner {
    /// A damaged grid keeps its place, so that its Samurai does not borrow from the next.
    parts: Vec<Item>,
}

impl Joiner {
    pub fn is_waiting(&self) -> bool {
        !self.parts.is_empty()
    }

    pub fn join(&mut self, items: Vec<Item>, is_last: bool) -> Vec<Item> {
        if !self.is_waiting() && !items.iter().flatten().any(|found| found.is_part_of_samurai) {
            return items;
        }
        let mut joined = Vec::new();
        for item in items {
            if item.as_ref().map_or(self.is_waiting(), |found| found.is_part_of_samurai) {
                self.parts.push(item);
                joined.extend(
                    (self.parts.len() == GRIDS).then(|| self.finish()).into_iter().flatten(),
                );
            } else {
                joined.extend(self.finish().into_iter().chain([item]));
            }
        }
        joined.extend(is_last.then(|| self.finish()).into_iter().flatten());
        joined
    }

    fn finish(&mut self) -> Vec<Item> {
        let parts = match self.parts.drain(..).collect::<Result<Vec<Found>, _>>() {
            Ok(parts) => parts,
            Err(error) => return vec![Err(error)],
        };
        let Some(Found { line, label, .. }) = parts.first().cloned() else { return Vec::new() };
        let grids = Vec::from_iter(parts.iter().map(|part| part.sudoku.givens().at_width()));
        match of_grids(&grids) {
            Ok(sudoku) => vec![Ok(Found { label, ..Found::new(line, sudoku) })],
            // The word was only in a title, above classic puzzles.
            Err(_) if parts.iter().all(|it| it.is_bare && it.is_proper()) => {
                parts.into_iter().map(Ok).collect()
            }
            Err(fault) => vec![Err(fault.at(line))],
        }
    }
}
