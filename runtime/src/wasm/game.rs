//! The game, for the page. Cells are indexes among those in play, and times are milliseconds.

use super::Sheet;
use super::cells::cell_at;
use super::json::Json;
use super::view::View;
use crate::game::{Action, Game, NoteKind, Notes, puzzle};
use crate::save::{Clock, Record};
use sudoku_press_generator::{Candidate, Cell, CellSet, Digit, Rules, Width};
use wasm_bindgen::prelude::wasm_bindgen;

/// One puzzle's game and record. Each move returns whether it changed anything.
#[wasm_bindgen]
pub struct Table {
    game: Game<Sheet>,
    record: Record,
}

#[wasm_bindgen]
impl Table {
    /// The game in `saved`, or else a fresh one of `givens` under `rules`, with `notes` as in
    /// [`Table::step`]. Nothing, if the puzzle is not proper or the save is not sound.
    pub fn open(givens: &str, rules: &str, notes: &[u32], saved: &str) -> Option<Table> {
        let record = if saved.is_empty() { Record::default() } else { Record::load(saved).ok()? };
        let game = match &record.progress {
            Some(progress) => progress.replay()?,
            None => {
                let sudoku = puzzle::read(givens, rules)?;
                Game::new(&sudoku, &cell_notes(&sudoku.rules, notes))?
            }
        };
        Some(Self { game, record })
    }

    /// Whether the game is of this puzzle. One from a save may be of another.
    pub fn plays(&self, givens: &str, rules: &str) -> bool {
        puzzle::read::<Sheet>(givens, rules).is_some_and(|sudoku| {
            let (ours, theirs) = (self.game.rules(), &sudoku.rules);
            sudoku.givens == self.game.opening().digits
                && puzzle::rules_text(ours) == puzzle::rules_text(theirs)
        })
    }

    /// Writes a digit in `cells`, or erases for 0. `pen` is 0 for a final digit, 1 for a note, 2 for
    /// a box note and 3 for a colour. In several cells at once, a final digit becomes a note.
    pub fn write(&mut self, pen: u8, digit: u8, cells: &[u32]) -> bool {
        let cells = self.cells(cells);
        self.play(Some(match (pen, Sheet::digit(digit), cells.only()) {
            (3, ..) => Action::Colour(Digit::new(digit), cells),
            (_, None, _) => Action::Clear(cells),
            (2, Some(digit), _) => Action::Mark(NoteKind::Box, digit, cells),
            (0, Some(digit), Some(cell)) => Action::Replace(Candidate { cell, digit }),
            (_, Some(digit), _) => Action::Mark(NoteKind::Candidate, digit, cells),
        }))
    }

    /// Writes all legal candidates.
    #[wasm_bindgen(js_name = fillNotes)]
    pub fn fill_notes(&mut self) -> bool {
        self.play(Some(Action::FillCandidates))
    }

    /// Takes a hint. `selected` is out of range if no cell is.
    pub fn hint(&mut self, selected: usize) -> bool {
        self.play(self.game.hint_target(self.cell(selected)).map(Action::Correct))
    }

    /// Counts an explanation as a hint.
    pub fn consult(&mut self) -> bool {
        self.play(Some(Action::Consult))
    }

    /// Records that Explain has shown why these candidates go. They are pairs as in [`Table::step`].
    pub fn shown(&mut self, candidates: &[u32]) -> bool {
        self.play(Some(Action::Shown(cell_notes(self.game.rules(), candidates))))
    }

    /// Applies an explained step. `notes` are pairs of a cell and its digits, with bit 0 for a 1.
    /// `place` is out of range if the step fills no cell.
    pub fn step(&mut self, place: usize, notes: &[u32]) -> bool {
        let notes = cell_notes(self.game.rules(), notes);
        self.play(Some(Action::Step { notes, place: self.cell(place) }))
    }

    /// Returns to the latest board with no wrong entry.
    pub fn rewind(&mut self) -> bool {
        self.play(Some(Action::Rewind))
    }

    /// Marks this board as the one to return to.
    pub fn checkpoint(&mut self) -> bool {
        self.play(Some(Action::SetCheckpoint))
    }

    /// Returns to the checkpoint.
    pub fn back(&mut self) -> bool {
        self.play(Some(Action::ToCheckpoint))
    }

    /// Makes the moves so far another player's.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&mut self) -> bool {
        self.play(Some(Action::TakeOver))
    }

    /// Fills the last cells, if singles do it.
    pub fn finish(&mut self) -> bool {
        !self.is_over() && self.game.finish()
    }

    /// Takes back a move.
    pub fn undo(&mut self) -> bool {
        !self.is_over() && self.game.undo()
    }

    /// Makes an undone move again.
    pub fn redo(&mut self) -> bool {
        !self.is_over() && self.game.redo()
    }

    /// Begins the puzzle afresh. Its solved mark and best time stay.
    pub fn restart(&mut self) {
        self.game.restart();
        self.record.update(&self.game, Clock::default());
    }

    /// The text to save, with this reading of the clock. A finished game keeps its result.
    pub fn save(&mut self, milliseconds: u32, paused: bool) -> String {
        if !self.is_over() {
            self.record.update(&self.game, Clock { milliseconds, paused });
        }
        self.record.save()
    }

    /// What to draw: the JSON of a `View`.
    pub fn view(&self, highlight_mistakes: bool) -> String {
        View::of(&self.game, &self.record, highlight_mistakes).text()
    }
}

impl Table {
    #[cfg(feature = "variants")]
    pub(super) fn game(&self) -> &Game<Sheet> {
        &self.game
    }

    fn cell(&self, index: usize) -> Option<Cell<Sheet>> {
        cell_at(self.game.rules(), index)
    }

    pub(super) fn cells(&self, indexes: &[u32]) -> CellSet<Sheet> {
        let numbered = self.game.rules().cells().iter().zip(0..);
        numbered.filter(|(_, index)| indexes.iter().any(|it| it == index)).map(|it| it.0).collect()
    }

    fn is_over(&self) -> bool {
        self.record.result().is_some()
    }

    fn play(&mut self, action: Option<Action<Sheet>>) -> bool {
        !self.is_over() && action.is_some_and(|action| self.game.play(action))
    }
}

fn cell_notes(rules: &Rules<Sheet>, pairs: &[u32]) -> Notes<Sheet> {
    let notes = |&[cell, bits]: &[u32; 2]| {
        Some((cell_at(rules, cell as usize)?, Sheet::digit_set(bits as u16)))
    };
    pairs.as_chunks().0.iter().filter_map(notes).collect()
}
