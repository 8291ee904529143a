//! A board that the player has marked, to try something and come back.

use super::{Action, Game, Position};
use sudoku_press_generator::Width;

impl<W: Width> Game<W> {
    /// The board at the latest checkpoint that has not been undone.
    pub fn checkpoint(&self) -> Option<&Position<W>> {
        let marked = self.history.past().find(|made| matches!(made.0, Action::SetCheckpoint));
        marked.map(|(_, position)| position)
    }

    /// Whether there is a checkpoint, and the board is as it was there.
    pub fn is_at_checkpoint(&self) -> bool {
        self.checkpoint().is_some_and(|marked| self.returned_to(marked) == *self.position())
    }
}
