//! Which candidates the player knows to be false, read from the moves that stand.
//!
//! To repeat a step costs less than to skip one, so only two things count:
//!
//! - A note struck from a *list*: a cell's notes that *Fill notes* or Explain wrote, or that held
//!   all its candidates while every empty cell had notes. Other notes are jottings, and prove
//!   nothing, whether they stand or are rubbed out. Nor do box notes and colours.
//! - An elimination whose reasoning Explain has shown, once the player has gone on from it.

use crate::game::{Action, Game, Notes, Position};
use sudoku_press_generator::{Candidate, Candidates, Cell, DigitSet, Rules};

/// For each cell whose notes are a list, what that leaves out.
type Lists = [Option<DigitSet>; 81];

/// The board, and what the player knows of it.
pub(super) struct Knowledge<'a> {
    rules: &'a Rules,
    position: &'a Position,
    lists: Lists,
    /// What Explain has shown to be false.
    shown: [DigitSet; 81],
    /// What it has shown about this very board. The player may have left to read the lesson.
    pending: [DigitSet; 81],
}

impl<'a> Knowledge<'a> {
    /// After all the moves that stand.
    pub fn of(game: &'a Game) -> Self {
        let mut known = Self::at_opening(game);
        // Each board before the present one, to recall when the player goes back to it.
        let mut trail: Vec<(&Position, Lists)> = Vec::new();
        for (action, after) in game.moves() {
            let (before, lists) = (known.position, known.lists);
            known.position = after;
            if let Action::Shown(candidates) = action {
                add(&mut known.shown, candidates);
            }
            if look_alike(before, after) {
                continue;
            }
            let reach = if action.goes_back() { trail.len() } else { 1 };
            match trail.iter().rev().take(reach).find(|board| look_alike(board.0, after)) {
                Some(&(_, recalled)) if !writes_lists(action) => known.lists = recalled,
                _ => known.follow(before, action),
            }
            trail.push((before, lists));
        }
        known.hold_back_pending(game);
        known
    }

    /// Before any move. A game that opens with notes in every empty cell opens with lists.
    pub fn at_opening(game: &'a Game) -> Self {
        let (rules, position, none) = (game.rules(), game.opening(), [DigitSet::EMPTY; 81]);
        let mut known = Self { rules, position, lists: [None; 81], shown: none, pending: none };
        if known.is_noted_throughout() {
            known.empty_cells().for_each(|cell| known.take_as_list(cell));
        }
        known
    }

    /// Takes in what `action` did to the notes of `before`.
    fn follow(&mut self, before: &Position, action: &Action) {
        // The notes that a digit clears or gives back are not the player's doing.
        let is_entry = before.digits != self.position.digits;
        let is_noted_throughout = self.is_noted_throughout();
        for cell in self.empty_cells() {
            let (was, now) = (before.notes[cell.index()], self.notes(cell));
            if was != now && !is_entry {
                let gone = (was - now) & self.unseen(cell);
                let list = &mut self.lists[cell.index()];
                // To wipe a cell is to tidy up, and what is written there next starts afresh.
                let is_kept = !was.is_empty() && !now.is_empty();
                *list = list.filter(|_| is_kept).map(|struck| (struck | gone) - now);
            }
            let is_written = match action {
                Action::Step { notes, .. } => notes.iter().any(|&(noted, _)| noted == cell),
                _ => writes_lists(action),
            };
            let is_whole = || self.fresh_list(cell).is_subset(now);
            let is_jotting = self.lists[cell.index()].is_none();
            if is_written || is_noted_throughout && is_jotting && is_whole() {
                self.take_as_list(cell);
            }
        }
    }

    /// The same board gets the same step, until the player applies a step or asks for the next.
    fn hold_back_pending(&mut self, game: &Game) {
        for (action, board) in game.moves().iter().rev() {
            match action {
                Action::Step { .. } => break,
                Action::Shown(candidates) if candidates.is_empty() => break,
                Action::Shown(candidates) if look_alike(board, self.position) => {
                    add(&mut self.pending, candidates);
                }
                _ => {}
            }
        }
        self.shown.iter_mut().zip(self.pending).for_each(|(shown, pending)| *shown -= pending);
    }

    fn take_as_list(&mut self, cell: Cell) {
        self.lists[cell.index()] = Some(self.unseen(cell) - self.notes(cell));
    }

    /// The candidates that the digits allow, less those that are ruled out.
    pub fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::under(self.rules, &self.position.digits);
        for cell in candidates.unsolved().iter() {
            let ruled_out = self.ruled_out(cell).iter();
            ruled_out.for_each(|digit| candidates.remove(Candidate { cell, digit }));
        }
        candidates
    }

    /// What an argument may take for granted. A note that still stands is never among it.
    pub fn ruled_out(&self, cell: Cell) -> DigitSet {
        let struck = self.lists[cell.index()].filter(|_| self.is_listed(cell));
        (struck.unwrap_or(DigitSet::EMPTY) | self.shown[cell.index()]) - self.notes(cell)
    }

    /// Whether Explain must record that it has shown this candidate false. It need not if it has
    /// done so before.
    pub fn needs_record_of(&self, Candidate { cell, digit }: Candidate) -> bool {
        !(self.shown[cell.index()] | self.pending[cell.index()]).contains(digit)
    }

    /// Whether Explain has shown this candidate false while the board looked as it does now.
    pub fn is_pending(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.pending[cell.index()].contains(digit)
    }

    pub fn is_listed(&self, cell: Cell) -> bool {
        self.lists[cell.index()].is_some() && !self.notes(cell).is_empty()
    }

    /// What *Fill notes* would write in `cell`, less what Explain has shown to be false.
    pub fn fresh_list(&self, cell: Cell) -> DigitSet {
        self.position.legal_at(self.rules, cell) - self.shown[cell.index()]
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.position.notes[cell.index()]
    }

    pub fn all_notes(&self) -> &[DigitSet; 81] {
        &self.position.notes
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (self.rules.cells() - self.position.digits.filled()).iter()
    }

    fn is_noted_throughout(&self) -> bool {
        self.empty_cells().all(|cell| !self.notes(cell).is_empty())
    }

    /// The digits that no peer of `cell` holds.
    fn unseen(&self, cell: Cell) -> DigitSet {
        self.rules.digits() - self.position.seen_from(self.rules, cell)
    }
}

/// Whether the notes that it writes are all their cells' candidates.
fn writes_lists(action: &Action) -> bool {
    matches!(action, Action::FillNotes | Action::FillCandidates | Action::Step { .. })
}

fn look_alike(one: &Position, other: &Position) -> bool {
    one.digits == other.digits && one.notes == other.notes
}

fn add(digits: &mut [DigitSet; 81], candidates: &Notes) {
    candidates.iter().for_each(|&(cell, more)| digits[cell.index()] |= more);
}
