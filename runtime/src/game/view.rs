//! What the player may see of a game. Secrets are kept here, so the page cannot let one slip.

use super::{Game, Tally};
use sudoku_press_generator::{CellSet, Narrow, Width};

/// The feedback on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<W: Width = Narrow> {
    /// Entries that differ from the solution, if mistakes are shown.
    pub wrong: CellSet<W>,
    /// Cells whose digit a peer repeats, or whose constraint cannot be met.
    pub conflicts: CellSet<W>,
    /// The houses that the last move completed, if mistakes are shown.
    pub completed: CellSet<W>,
    /// The counters, if mistakes are shown or the game is over.
    pub tally: Option<Tally<W>>,
    /// How many of each digit are still to be placed.
    pub remaining: W::ByDigit<usize>,
    /// Every cell is filled, and the board is not right.
    pub full_but_wrong: bool,
}

impl<W: Width> Game<W> {
    /// The feedback, with *Highlight mistakes* on or off.
    pub fn view(&self, highlight_mistakes: bool) -> View<W> {
        let (rules, now) = (&self.rules, self.position());
        let before = self.past().nth(1).unwrap_or(&self.opening);
        let reveal = highlight_mistakes || self.is_finished();
        let revealed = |cells| if reveal { cells } else { CellSet::EMPTY };
        let wrong = revealed(now.wrong(&self.solution));
        let mut remaining = W::by_digit(|_| 0);
        for digit in rules.digits().iter() {
            let placed = now.digits.cells_with(digit) - wrong;
            remaining[digit.index()] = rules.blocks().len().saturating_sub(placed.len());
        }
        View {
            wrong,
            conflicts: rules.conflicts(&now.digits),
            completed: revealed(now.tally.completed_since(rules, &before.tally)),
            tally: reveal.then_some(now.tally),
            remaining,
            full_but_wrong: now.digits.filled() == rules.cells() && !self.is_finished(),
        }
    }
}
