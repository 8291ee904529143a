//! The rules of play. Selection, input mode and the clock belong to the page, not to a game.

mod action;
mod cages;
mod checkpoint;
mod history;
mod marks;
mod position;
pub mod puzzle;
mod rotation;
mod singles;
mod solution;
mod tally;
mod view;

pub use action::{Action, Notes};
pub use cages::CageState;
pub use marks::NoteKind;
pub use position::Position;
pub use puzzle::Playable;
pub use rotation::Rotation;
pub use tally::{AREA_POINTS, CELL_POINTS, Tally};
pub use view::View;

use history::History;
use marks::Cleared;
use sudoku_press_generator::{Candidate, Cell, Grid, Narrow, Rules, Sudoku, Width};
use tally::Credit;

/// A puzzle, and the moves made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<W: Width = Narrow> {
    rules: Rules<W>,
    solution: Grid<W>,
    opening: Position<W>,
    history: History<W>,
    assisted: bool,
}

impl<W: Width> Game<W> {
    /// A fresh game, if `sudoku` has exactly one solution. It opens with `notes` written in.
    pub fn new(sudoku: &Sudoku<W>, notes: &Notes<W>) -> Option<Self>
    where
        W: Playable,
    {
        let solution = W::only_solution(sudoku)?;
        let (rules, opening) = (sudoku.rules.clone(), Position::opening(sudoku, notes));
        Some(Self { rules, solution, opening, history: History::default(), assisted: false })
    }

    /// What the finished grid must obey.
    pub fn rules(&self) -> &Rules<W> {
        &self.rules
    }

    /// The position before the first move.
    pub fn opening(&self) -> &Position<W> {
        &self.opening
    }

    /// The finished grid.
    pub fn solution(&self) -> &Grid<W> {
        &self.solution
    }

    /// The position now.
    pub fn position(&self) -> &Position<W> {
        self.past().next().unwrap_or(&self.opening)
    }

    /// Every action, the undone ones last.
    pub fn actions(&self) -> impl Iterator<Item = &Action<W>> {
        self.history.actions()
    }

    /// The actions that stand, in order, each with the position that it led to.
    pub fn moves(&self) -> &[(Action<W>, Position<W>)] {
        self.history.standing()
    }

    /// How many actions can be redone.
    pub fn undone(&self) -> usize {
        self.history.undone()
    }

    /// Whether the board is complete and right. A finished game takes no action, and no undo.
    pub fn is_finished(&self) -> bool {
        self.position().digits == self.solution
    }

    /// Whether a hint was ever taken, even one that was undone. It rules out a Best Time.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The cell that a hint fills: the selected one if it needs it, or else the first that does.
    pub fn hint_target(&self, selected: Option<Cell<W>>) -> Option<Cell<W>> {
        let open = self.rules.cells() - self.position().right(&self.solution);
        selected.filter(|&cell| open.contains(cell)).or(open.first())
    }

    /// Makes a move. One that changes nothing leaves no history, and returns false.
    pub fn play(&mut self, action: Action<W>) -> bool {
        let is_unseen =
            action.is_aside() || matches!(action, Action::SetCheckpoint | Action::TakeOver);
        let counts = |next: &Position<W>| is_unseen || next != self.position();
        let Some(next) = self.after(&action).filter(counts) else { return false };
        self.assisted |= matches!(
            action,
            Action::Hint(_)
                | Action::Correct(_)
                | Action::Consult
                | Action::Step { .. }
                | Action::Rewind
        );
        self.history.push(action, next);
        true
    }

    /// Whether the player has a move of their own to take back.
    pub fn can_undo(&self) -> bool {
        let last_move = self.history.past().find(|(action, _)| !action.is_aside());
        !(self.is_finished()
            || self.moves().is_empty()
            || matches!(last_move, Some((Action::TakeOver, _))))
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.history.undo()
    }

    /// Makes the last undone move again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.history.redo()
    }

    /// Begins the same puzzle afresh.
    pub fn restart(&mut self) {
        self.history = History::default();
        self.assisted = false;
    }

    /// Recalls a hint that was undone and then played over, so is no longer among the actions.
    pub(crate) fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Ends a replay by undoing `count` actions. False if play could not have left them undone.
    pub(crate) fn leave_undone(&mut self, count: usize) -> bool {
        !self.is_finished() && self.history.leave_undone(count)
    }

    /// The positions that moves led to, latest first.
    fn past(&self) -> impl Iterator<Item = &Position<W>> {
        self.history.past().map(|(_, position)| position)
    }

    /// An earlier board with today's tally, so that nothing pays twice and no hint is forgotten.
    fn returned_to(&self, earlier: &Position<W>) -> Position<W> {
        Position { tally: self.position().tally, ..earlier.clone() }
    }

    fn after(&self, action: &Action<W>) -> Option<Position<W>> {
        if self.is_finished() {
            return None;
        }
        let mut next = self.position().clone();
        let Self { rules, solution, .. } = self;
        let editable = rules.cells() - self.opening.digits.filled();
        let fate = match action {
            Action::Replace(_) | Action::Correct(_) | Action::Clear(_) => Cleared::ComeBack,
            _ => Cleared::StayLost,
        };
        let answer = |cell| Some(Candidate { cell, digit: solution.get(cell)? });
        match *action {
            Action::Enter(entry) | Action::Replace(entry) => {
                (editable.contains(entry.cell) && rules.digits().contains(entry.digit))
                    .then_some(())?;
                next.write(rules, entry, solution, Credit::Player, fate);
            }
            Action::Erase(cell) => next.erase(rules, editable & cell.into(), fate),
            Action::Clear(cells) => next.erase(rules, editable & cells, fate),
            Action::Hint(cell) | Action::Correct(cell) => {
                self.hint_target(Some(cell)).filter(|&target| target == cell)?;
                next.write(rules, answer(cell)?, solution, Credit::Hint, fate);
                next.tally.hints += 1;
            }
            Action::Note(Candidate { cell, digit }) => {
                next.mark(rules, NoteKind::Candidate, digit, cell.into());
            }
            Action::Mark(kind, digit, cells) => next.mark(rules, kind, digit, cells),
            Action::Colour(colour, cells) => next.colour(rules, colour, cells),
            Action::FillNotes => next.fill_notes(rules),
            Action::FillCandidates => {
                next.fill_notes(rules);
                next.withhold_notes(rules, &self.opening);
            }
            Action::SetCheckpoint => (!self.is_at_checkpoint()).then_some(())?,
            Action::ToCheckpoint => next = self.returned_to(self.checkpoint()?),
            Action::TakeOver => (next.tally.score, next.tally.mistakes) = (0, 0),
            Action::Consult if matches!(self.history.past().next(), Some((Action::Consult, _))) => {
                return None;
            }
            Action::Consult => next.tally.hints += 1,
            Action::Shown(_) => {}
            Action::Step { ref notes, place } => {
                next.set_notes(rules, notes);
                if let Some(cell) = place {
                    next.write(rules, answer(cell)?, solution, Credit::Hint, fate);
                }
            }
            Action::Rewind => {
                let sound = self.past().find(|past| past.wrong(solution).is_empty());
                next = self.returned_to(sound.unwrap_or(&self.opening));
            }
        }
        Some(next)
    }
}
