//! Which numbered puzzles go on a worksheet, and in what order.

use sudoku_press_generator::{Name, Number, Series};

/// A run of numbers at one or more levels, for one pupil or many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    /// Each pupil's levels, with their kind and symmetry, in the order of printing. A pupil takes
    /// up the numbers where the last left off, so a change of level changes no one else's puzzles.
    pub pupils: Vec<Vec<Series>>,
    /// The first number of each level.
    pub first: Number,
    /// How many puzzles of each level a pupil gets.
    pub count: usize,
}

/// Why a selection cannot be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SelectionError {
    /// It holds no puzzle.
    Empty,
    /// It holds more than the limit.
    TooMany,
    /// It runs past [`Number::MAX`].
    PastLastNumber,
}

impl Selection {
    /// How many puzzles it holds.
    pub fn total(&self) -> usize {
        self.pupils.iter().map(Vec::len).sum::<usize>().saturating_mul(self.count)
    }

    /// The puzzles, pupil by pupil and then level by level, if there are at most `limit`.
    pub fn names(&self, limit: usize) -> Result<Vec<Name>, SelectionError> {
        match self.total() {
            0 => return Err(SelectionError::Empty),
            total if total > limit => return Err(SelectionError::TooMany),
            _ => {}
        }
        let mut names = Vec::with_capacity(self.total());
        for (pupil, levels) in self.pupils.iter().enumerate() {
            for &series in levels {
                for offset in pupil * self.count..(pupil + 1) * self.count {
                    let number = Number::new(self.first.get() + offset as u32);
                    let number = number.ok_or(SelectionError::PastLastNumber)?;
                    names.push(series.name(number));
                }
            }
        }
        Ok(names)
    }
}
