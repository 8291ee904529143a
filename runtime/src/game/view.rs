//! What the player may see of a game. Secrets are kept here, so the page cannot let one slip.

use super::{Game, Tally};
use sudoku_press_generator::{CellSet, Digit};

/// The feedback on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// Entries that differ from the solution, if mistakes are shown.
    pub wrong: CellSet,
    /// Cells whose digit is repeated in their row, column or box.
    pub conflicts: CellSet,
    /// The rows, columns and boxes that the last move completed, if mistakes are shown.
    pub completed: CellSet,
    /// The counters, if mistakes are shown or the game is over.
    pub tally: Option<Tally>,
    /// How many of each digit are still to be placed.
    pub remaining: [usize; 9],
    /// Every cell is filled, and the board is not right.
    pub full_but_wrong: bool,
}

impl Game {
    /// The feedback, with *Highlight mistakes* on or off.
    pub fn view(&self, highlight_mistakes: bool) -> View {
        let now = self.position();
        let before = self.past().nth(1).unwrap_or(&self.opening);
        let reveal = highlight_mistakes || self.is_finished();
        let revealed = |cells| if reveal { cells } else { CellSet::EMPTY };
        let wrong = revealed(now.wrong(&self.solution));
        let mut remaining = [0; 9];
        for digit in Digit::all() {
            let placed = now.digits.cells_with(digit) - wrong;
            remaining[digit.index()] = 9usize.saturating_sub(placed.len());
        }
        View {
            wrong,
            conflicts: now.digits.conflicts(),
            completed: revealed(now.tally.completed_since(&before.tally)),
            tally: reveal.then_some(now.tally),
            remaining,
            full_but_wrong: now.digits.filled() == CellSet::ALL && !self.is_finished(),
        }
    }
}
