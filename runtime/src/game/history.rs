//! The moves of a game, and how undo and redo walk through them.

use super::{Action, Position};
use sudoku_press_generator::Width;

/// Each action with the position that it led to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History<W: Width> {
    moves: Vec<(Action<W>, Position<W>)>,
    /// The moves past this many are undone.
    done: usize,
}

impl<W: Width> History<W> {
    /// The moves that stand, in order.
    pub fn standing(&self) -> &[(Action<W>, Position<W>)] {
        &self.moves[..self.done]
    }

    /// The same, latest first.
    pub fn past(&self) -> impl Iterator<Item = &(Action<W>, Position<W>)> {
        self.standing().iter().rev()
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action<W>> {
        self.moves.iter().map(|(action, _)| action)
    }

    pub fn undone(&self) -> usize {
        self.moves.len() - self.done
    }

    /// A move takes the place of the undone ones. An aside goes in before them, unless
    /// it is a question that was undone there, which is then redone.
    pub fn push(&mut self, action: Action<W>, position: Position<W>) {
        if !action.is_aside() {
            self.moves.truncate(self.done);
        }
        let is_consult = |action: &Action<W>| matches!(action, Action::Consult);
        if !(is_consult(&action) && self.action(self.done).is_some_and(is_consult)) {
            for (_, undone) in self.moves.iter_mut().skip(self.done) {
                undone.tally.hints += u32::from(is_consult(&action));
            }
            self.moves.insert(self.done, (action, position));
        }
        self.done += 1;
    }

    /// Undoes the last `count` of all the moves, and says whether play could have left them so.
    pub fn leave_undone(&mut self, count: usize) -> bool {
        self.done = self.moves.len().saturating_sub(count);
        self.undone() == count && self.can_rest_after(self.done)
    }

    pub fn undo(&mut self) -> bool {
        let last_move = self.standing().iter().rposition(|(action, _)| !action.is_aside());
        let mut counts = (0..self.done).filter(|&count| count <= last_move.unwrap_or(0));
        let stop = counts.rfind(|&count| self.can_stop_after(count));
        stop.map(|count| self.done = count).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let stop = (self.done + 1..self.moves.len() + 1).find(|&count| self.can_stop_after(count));
        stop.map(|count| self.done = count).is_some()
    }

    fn action(&self, index: usize) -> Option<&Action<W>> {
        self.moves.get(index).map(|(action, _)| action)
    }

    /// An aside goes in before the undone moves, so play can also rest after any of those.
    fn can_rest_after(&self, count: usize) -> bool {
        self.can_stop_after(count) || self.action(count - 1).is_some_and(Action::is_aside)
    }

    /// Asides leave the board alone, so to undo only those would seem to do nothing.
    /// They go with the advice that was then applied, or else with the move before.
    fn can_stop_after(&self, count: usize) -> bool {
        let is_aside = |index| self.action(index).is_some_and(Action::is_aside);
        let next_move = self.actions().skip(count).find(|action| !action.is_aside());
        let is_advice = matches!(next_move, Some(Action::Step { .. } | Action::Rewind));
        match count {
            0 => true,
            _ if is_aside(count - 1) => !is_aside(count) && !is_advice,
            _ => !is_aside(count) || is_advice,
        }
    }
}
