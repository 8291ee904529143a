//! The end of a game at one press, when only a few singles are left.

use super::{Action, Game};
use sudoku_press_generator::{CellSet, Width};

/// The end is near once only one in this many of the cells to fill is still empty.
const LAST_SHARE: usize = 4;

impl<W: Width> Game<W> {
    /// Whether to offer [`Game::finish`]. While mistakes are a secret it depends on the count of
    /// empty cells alone, since an offer would otherwise say that the board is right.
    pub fn offers_finish(&self, highlight_mistakes: bool) -> bool {
        self.is_near_the_end() && (!highlight_mistakes || self.singles_finish())
    }

    /// Fills the last cells, if singles do it. That counts as one hint, and earns nothing.
    pub fn finish(&mut self) -> bool {
        let finishes = self.is_near_the_end() && self.singles_finish();
        if finishes {
            self.play(Action::Consult);
            for cell in self.empty_cells().iter() {
                self.play(Action::Step { notes: Vec::new(), place: Some(cell) });
            }
        }
        finishes
    }

    fn empty_cells(&self) -> CellSet<W> {
        self.rules.cells() - self.position().digits.filled()
    }

    /// The very last digit is left to the player.
    fn is_near_the_end(&self) -> bool {
        let to_fill = self.rules.cells() - self.opening.digits.filled();
        (2..=to_fill.len() / LAST_SHARE).contains(&self.empty_cells().len())
    }

    /// Whether the solution is reached by filling, again and again, a cell that takes only one digit.
    fn singles_finish(&self) -> bool {
        let mut position = self.position().clone();
        let mut filled = CellSet::EMPTY;
        while filled != position.digits.filled() {
            filled = position.digits.filled();
            for cell in (self.rules.cells() - filled).iter() {
                let digits = position.legal_at(&self.rules, cell);
                position.digits.set(cell, digits.first().filter(|_| digits.len() == 1));
            }
        }
        position.digits == self.solution
    }
}
