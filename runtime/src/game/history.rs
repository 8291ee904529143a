//! The moves of a game, and how undo and redo walk through them.

use super::{Action, Position};

/// Each action with the position that it led to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    moves: Vec<(Action, Position)>,
    /// The moves past this many are undone.
    done: usize,
}

impl History {
    /// The moves that stand, latest first.
    pub fn past(&self) -> impl Iterator<Item = &(Action, Position)> {
        self.moves[..self.done].iter().rev()
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.moves.iter().map(|(action, _)| action)
    }

    pub fn undone(&self) -> usize {
        self.moves.len() - self.done
    }

    pub fn push(&mut self, action: Action, position: Position) {
        self.moves.truncate(self.done);
        self.moves.push((action, position));
        self.done += 1;
    }

    pub fn undo(&mut self) -> bool {
        let stop = (0..self.done).rfind(|&count| self.can_stop_after(count));
        stop.map(|count| self.done = count).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let stop = (self.done + 1..self.moves.len() + 1).find(|&count| self.can_stop_after(count));
        stop.map(|count| self.done = count).is_some()
    }

    /// Asking for an explanation leaves the board alone, so to undo only that would seem to do
    /// nothing. It goes with the advice that was then applied, or else with the move before.
    fn can_stop_after(&self, count: usize) -> bool {
        let action = |index| self.moves.get(index).map(|(action, _)| action);
        let is_consult = |index| matches!(action(index), Some(Action::Consult));
        let is_advice = |index| matches!(action(index), Some(Action::Step { .. } | Action::Rewind));
        match count {
            0 => true,
            _ if is_consult(count) => is_advice(count + 1),
            _ => !(is_consult(count - 1) && is_advice(count)),
        }
    }
}
