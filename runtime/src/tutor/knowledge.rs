//! Which candidates the player knows to be false, read from the moves that stand.
//!
//! To repeat a step costs less than to skip one, so only two things count:
//!
//! - A note struck from a *list*: a cell's notes that *Fill notes* or Explain wrote, or that held
//!   all its candidates while every empty cell had notes. Other notes are jottings, and prove
//!   nothing, whether they stand or are rubbed out. Nor do box notes and colours.
//! - An elimination whose reasoning Explain has shown, once the player has gone on from it.

use crate::game::{Action, Game, Notes, Position};
use sudoku_press_generator::{Candidate, Candidates, Cell, DigitSet, Rules, Width};

/// For each cell whose notes are a list, what that leaves out.
type Lists<W> = <W as Width>::ByCell<Option<DigitSet>>;

/// The board, and what the player knows of it.
pub(super) struct Knowledge<'a, W: Width> {
    rules: &'a Rules<W>,
    position: &'a Position<W>,
    lists: Lists<W>,
    /// What Explain has shown to be false.
    shown: W::ByCell<DigitSet>,
    /// What it has shown about this very board. The player may have left to read the lesson.
    pending: W::ByCell<DigitSet>,
}

impl<'a, W: Width> Knowledge<'a, W> {
    /// After all the moves that stand.
    pub fn of(game: &'a Game<W>) -> Self {
        let mut known = Self::at_opening(game);
        // Each board before the present one, to recall when the player goes back to it.
        let mut trail: Vec<(&Position<W>, Lists<W>)> = Vec::new();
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
    pub fn at_opening(game: &'a Game<W>) -> Self {
        let (rules, position, none) = (game.rules(), game.opening(), W::by_cell(DigitSet::EMPTY));
        let mut known =
            Self { rules, position, lists: W::by_cell(None), shown: none, pending: none };
        if known.is_noted_throughout() {
            known.empty_cells().for_each(|cell| known.take_as_list(cell));
        }
        known
    }

    /// Takes in what `action` did to the notes of `before`.
    fn follow(&mut self, before: &Position<W>, action: &Action<W>) {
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
    fn hold_back_pending(&mut self, game: &Game<W>) {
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
        let pairs = self.shown.as_mut().iter_mut().zip(self.pending.as_ref());
        pairs.for_each(|(shown, &pending)| *shown -= pending);
    }

    fn take_as_list(&mut self, cell: Cell<W>) {
        self.lists[cell.index()] = Some(self.unseen(cell) - self.notes(cell));
    }

    /// The candidates that the digits allow, less those that are ruled out.
    pub fn candidates(&self) -> Candidates<W> {
        let mut candidates = Candidates::under(self.rules, &self.position.digits);
        for cell in candidates.unsolved().iter() {
            let ruled_out = self.ruled_out(cell).iter();
            ruled_out.for_each(|digit| candidates.remove(Candidate { cell, digit }));
        }
        candidates
    }

    /// What an argument may take for granted. A note that still stands is never among it.
    pub fn ruled_out(&self, cell: Cell<W>) -> DigitSet {
        let struck = self.lists[cell.index()].filter(|_| self.is_listed(cell));
        (struck.unwrap_or(DigitSet::EMPTY) | self.shown[cell.index()]) - self.notes(cell)
    }

    /// Whether Explain must record that it has shown this candidate false. It need not if it has
    /// done so before.
    pub fn needs_record_of(&self, Candidate { cell, digit }: Candidate<W>) -> bool {
        !(self.shown[cell.index()] | self.pending[cell.index()]).contains(digit)
    }

    /// Whether Explain has shown this candidate false while the board looked as it does now.
    pub fn is_pending(&self, Candidate { cell, digit }: Candidate<W>) -> bool {
        self.pending[cell.index()].contains(digit)
    }

    pub fn is_listed(&self, cell: Cell<W>) -> bool {
        self.lists[cell.index()].is_some() && !self.notes(cell).is_empty()
    }

    /// What *Fill notes* would write in `cell`, less what Explain has shown to be false.
    pub fn fresh_list(&self, cell: Cell<W>) -> DigitSet {
        self.position.legal_at(self.rules, cell) - self.shown[cell.index()]
    }

    pub fn notes(&self, cell: Cell<W>) -> DigitSet {
        self.position.notes[cell.index()]
    }

    pub fn all_notes(&self) -> &[DigitSet] {
        self.position.notes.as_ref()
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell<W>> + use<W> {
        (self.rules.cells() - self.position.digits.filled()).iter()
    }

    fn is_noted_throughout(&self) -> bool {
        self.empty_cells().all(|cell| !self.notes(cell).is_empty())
    }

    /// The digits that no peer of `cell` holds.
    fn unseen(&self, cell: Cell<W>) -> DigitSet {
        self.rules.digits() - self.position.seen_from(self.rules, cell)
    }
}

/// Whether the notes that it writes are all their cells' candidates.
fn writes_lists<W: Width>(action: &Action<W>) -> bool {
    matches!(action, Action::FillNotes | Action::FillCandidates | Action::Step { .. })
}

fn look_alike<W: Width>(one: &Position<W>, other: &Position<W>) -> bool {
    one.digits == other.digits && one.notes == other.notes
}

fn add<W: Width>(digits: &mut W::ByCell<DigitSet>, candidates: &Notes<W>) {
    candidates.iter().for_each(|&(cell, more)| digits[cell.index()] |= more);
}
