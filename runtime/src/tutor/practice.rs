//! Judges an attempt at an exercise: a game that opens where some technique is the next step.
//!
//! Any use of the technique in that opening position is right, and nothing else is.

use super::knowledge::Knowledge;
use crate::game::{Action, Game, Position};
use sudoku_press_generator::{
    Candidate, Cell, CellSet, Compiled, Deduction, Narrow, Technique, Width,
};

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<W: Width = Narrow> {
    /// There is nothing to judge yet.
    Untried,
    /// The player has made the step.
    Done,
    /// Explain has made it.
    Applied,
    /// A hint or *Fill notes* has made the last move.
    Handed,
    /// The notes struck out are right, and their pattern removes this many more.
    Partial(usize),
    /// The technique does not remove this note.
    StrayNote(Candidate<W>),
    /// The technique does not give this digit.
    StrayDigit(Candidate<W>),
    /// A cell was filled, though the step only removes notes.
    Entered,
}

/// The verdict on `game` as an exercise in `technique`. A step stays made as the player plays on.
pub fn verdict<W: Compiled>(game: &Game<W>, technique: Technique) -> Verdict<W> {
    let uses = technique.uses(&Knowledge::at_opening(game).candidates());
    let exercise = Exercise { cells: game.rules().cells(), opening: game.opening(), uses };
    let (mut verdict, mut before) = (Verdict::Untried, game.opening());
    let mut made: Vec<&Deduction<W>> = Vec::new();
    for (action, after) in game.moves() {
        let is_unchanged = before.digits == after.digits && before.notes == after.notes;
        before = after;
        if is_unchanged || made.iter().any(|step| is_made(step, after)) {
            continue;
        }
        verdict = match (exercise.judge(after), action) {
            (Verdict::Untried, _) => Verdict::Untried,
            (_, Action::Hint(_) | Action::Correct(_)) => Verdict::Handed,
            (Verdict::Done, Action::FillNotes | Action::FillCandidates) => Verdict::Handed,
            (Verdict::Done, Action::Step { .. }) => Verdict::Applied,
            // Notes do not make a hinted digit the player's own.
            (Verdict::Done, _) if verdict == Verdict::Handed => Verdict::Handed,
            (judged, _) => judged,
        };
        made.clear();
        if matches!(verdict, Verdict::Done | Verdict::Applied) {
            made.extend(exercise.uses.iter().filter(|step| is_made(step, after)));
        }
    }
    verdict
}

struct Exercise<'a, W: Width> {
    cells: CellSet<W>,
    opening: &'a Position<W>,
    uses: Vec<Deduction<W>>,
}

impl<W: Compiled> Exercise<'_, W> {
    /// The verdict on `now`, whoever made the moves.
    fn judge(&self, now: &Position<W>) -> Verdict<W> {
        let is_new = |entry: &Candidate<W>| self.opening.digits.get(entry.cell).is_none();
        let entries = now.digits.entries().map(|(cell, digit)| Candidate { cell, digit });
        let entries: Vec<Candidate<W>> = entries.filter(is_new).collect();
        match self.uses.iter().any(|step| step.place.is_some()) {
            true => self.judge_entries(&entries),
            false if entries.is_empty() => self.judge_notes(now),
            false => Verdict::Entered,
        }
    }

    fn judge_entries(&self, entries: &[Candidate<W>]) -> Verdict<W> {
        let is_given = |entry: Candidate<W>| self.uses.iter().any(|step| step.place == Some(entry));
        match entries.iter().find(|&&entry| !is_given(entry)) {
            Some(&stray) => Verdict::StrayDigit(stray),
            None if entries.is_empty() => Verdict::Untried,
            None => Verdict::Done,
        }
    }

    fn judge_notes(&self, now: &Position<W>) -> Verdict<W> {
        let struck_at = |cell: Cell<W>| {
            let digits = self.opening.notes[cell.index()] - now.notes[cell.index()];
            digits.iter().map(move |digit| Candidate { cell, digit })
        };
        let struck: Vec<Candidate<W>> = self.cells.iter().flat_map(struck_at).collect();
        let is_removed =
            |gone: &Candidate<W>| self.uses.iter().any(|step| step.remove.contains(gone));
        if let Some(&stray) = struck.iter().find(|gone| !is_removed(gone)) {
            return Verdict::StrayNote(stray);
        }
        let left_of = |step: &Deduction<W>| {
            let left = step.remove.iter().filter(|gone| !struck.contains(gone)).count();
            (left < step.remove.len()).then_some(left)
        };
        match self.uses.iter().filter_map(left_of).min() {
            None => Verdict::Untried,
            Some(0) => Verdict::Done,
            Some(left) => Verdict::Partial(left),
        }
    }
}

/// Whether `position` shows what `step` proves. A cell that was wiped shows nothing.
fn is_made<W: Compiled>(step: &Deduction<W>, position: &Position<W>) -> bool {
    let is_gone = |&Candidate { cell, digit }: &Candidate<W>| {
        let notes = position.notes[cell.index()];
        position.digits.get(cell).is_some() || !(notes.is_empty() || notes.contains(digit))
    };
    step.remove.iter().all(is_gone)
        && step.place.is_none_or(|entry| position.digits.get(entry.cell) == Some(entry.digit))
}
