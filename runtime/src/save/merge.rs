//! Two records of one puzzle, from two browsers. Where both cannot stand, the player chooses.

use super::record::quicker;
use super::{Progress, Record, Solved};

/// What became of the other browser's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    /// It had nothing new.
    Kept,
    /// The puzzle was neither started nor solved here.
    Added,
    /// It was further on, or had a result or a quicker time.
    Updated,
    /// Each game has moves that the other lacks. The one here stands.
    Parted,
    /// It was solved there and is under way here. The result is taken, and the game here stands.
    SolvedThere,
}

impl Record {
    /// Takes in the same puzzle's record from another browser. No move made here is lost.
    pub fn merge(&mut self, other: &Self) -> Merged {
        let before = self.clone();
        let newly_solved = self.solved.is_none() && other.solved.is_some();
        let best = quicker(self.best(), other.best());
        self.solved = self.solved.or(other.solved).map(|solved| Solved { best, ..solved });

        // A first attempt is out of date once the puzzle is solved.
        let theirs = other.started().filter(|_| before.solved.is_none() || other.solved.is_some());
        match (before.started(), theirs) {
            (Some(ours), Some(theirs)) if ours.continues(theirs) => {}
            (Some(ours), Some(theirs)) if !theirs.continues(ours) => return Merged::Parted,
            (_, Some(_)) => self.take_game(other),
            (Some(_), None) if newly_solved => return Merged::SolvedThere,
            (None, None) if newly_solved => self.progress = None,
            (_, None) => {}
        }
        if *self == before {
            Merged::Kept
        } else if before.solved.is_none() && !before.is_started() {
            Merged::Added
        } else {
            Merged::Updated
        }
    }

    /// Puts the game of `other`, or none, in place of this one. The result stays, and so does
    /// any help that was taken in the game that goes.
    pub fn take_game(&mut self, other: &Self) {
        let helped = self.started().is_some_and(|ours| ours.assisted);
        self.progress = other.started().cloned();
        if let Some(progress) = &mut self.progress {
            progress.assisted |= helped;
        }
    }

    /// Whether this record has every move of `other`.
    pub fn holds_game_of(&self, other: &Self) -> bool {
        let holds = |theirs| self.started().is_some_and(|ours| ours.continues(theirs));
        other.started().is_none_or(holds)
    }

    fn started(&self) -> Option<&Progress> {
        self.progress.as_ref().filter(|progress| progress.has_moves())
    }
}
