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
    /// It was further on, had been played for longer, or had a result or a quicker time.
    Updated,
    /// Each game has moves that the other lacks. The one here stands.
    Parted,
    /// It was solved there and is under way here. The result is taken, and the game here stands.
    SolvedThere,
    /// It is solved here and was under way there. The result stands, and no game is taken.
    SolvedHere,
}

impl Record {
    /// Takes in the same puzzle's record from another browser. No move made here is lost.
    pub fn merge(&mut self, other: &Self) -> Merged {
        let before = self.clone();
        self.take_result(other);
        let newly_solved = before.solved.is_none() && other.solved.is_some();
        match (before.started(), other.started()) {
            (Some(ours), Some(theirs)) if ours.leads_to(theirs) => {
                self.progress.insert(theirs.clone()).assisted |= ours.assisted;
            }
            (Some(ours), Some(theirs)) if !ours.covers(theirs) => return Merged::Parted,
            (None, Some(_)) if before.solved.is_some() && other.solved.is_none() => {
                return Merged::SolvedHere;
            }
            (None, Some(theirs)) => self.progress = Some(theirs.clone()),
            (Some(_), None) if newly_solved => return Merged::SolvedThere,
            (None, None) if newly_solved => self.progress = None,
            _ => {}
        }
        if *self == before {
            Merged::Kept
        } else if before.solved.is_none() && !before.is_started() {
            Merged::Added
        } else {
            Merged::Updated
        }
    }

    /// Puts the game of `other`, or none, in place of this one. No result or best time is lost.
    pub fn take_game(&mut self, other: &Self) {
        self.take_result(other);
        self.progress = other.started().cloned();
    }

    /// Whether `other` has nothing that this record lacks.
    pub fn holds(&self, other: &Self) -> bool {
        self.clone().merge(other) == Merged::Kept
    }

    fn take_result(&mut self, other: &Self) {
        let best = quicker(self.best(), other.best());
        self.solved = self.solved.or(other.solved).map(|solved| Solved { best, ..solved });
    }

    fn started(&self) -> Option<&Progress> {
        self.progress.as_ref().filter(|progress| progress.has_moves())
    }
}

impl Progress {
    /// Whether `other` is this game at a later time. Where the moves are the same, the clock tells.
    fn leads_to(&self, other: &Self) -> bool {
        match self.has_same_moves(other) {
            true => self.clock.milliseconds < other.clock.milliseconds,
            false => other.continues(self),
        }
    }

    /// Whether this game has all the moves of `other`, and has not merely undone more or fewer.
    fn covers(&self, other: &Self) -> bool {
        match self.has_same_moves(other) {
            true => self.undone == other.undone,
            false => self.continues(other),
        }
    }
}
