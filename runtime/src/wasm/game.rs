//! The game, for the page. Cells are indexes from 0 to 80, and times are milliseconds.

use crate::game::{Action, Game, Notes};
use crate::save::{Clock, Record, Solved};
use sudoku_press_generator::{Candidate, Cell, Digit, DigitSet, Number};
use wasm_bindgen::prelude::wasm_bindgen;

/// One puzzle's game and record. Each move returns whether it changed anything.
#[wasm_bindgen]
pub struct Table {
    game: Game,
    record: Record,
}

#[wasm_bindgen]
impl Table {
    /// The game in `saved`, or else a fresh one of `givens` with `notes` as in [`Table::step`].
    /// Nothing, if the puzzle is not proper or the save is not sound.
    pub fn open(givens: &str, notes: &[u32], saved: &str) -> Option<Table> {
        let record = if saved.is_empty() { Record::default() } else { Record::load(saved).ok()? };
        let game = match &record.progress {
            Some(progress) => progress.replay()?,
            None => Game::new(&givens.parse().ok()?, &cell_notes(notes))?,
        };
        Some(Self { game, record })
    }

    /// Writes a digit, or toggles it as a note.
    pub fn write(&mut self, cell: usize, digit: u8, as_note: bool) -> bool {
        let action = if as_note { Action::Note } else { Action::Enter };
        let candidate = Cell::new(cell).zip(Digit::new(digit));
        self.play(candidate.map(|(cell, digit)| action(Candidate { cell, digit })))
    }

    /// Empties a cell.
    pub fn erase(&mut self, cell: usize) -> bool {
        self.play(Cell::new(cell).map(Action::Erase))
    }

    /// Writes all legal candidates.
    #[wasm_bindgen(js_name = fillNotes)]
    pub fn fill_notes(&mut self) -> bool {
        self.play(Some(Action::FillNotes))
    }

    /// Takes a hint. `selected` is out of range if no cell is.
    pub fn hint(&mut self, selected: usize) -> bool {
        self.play(self.game.hint_target(Cell::new(selected)).map(Action::Hint))
    }

    /// Counts an explanation as a hint.
    pub fn consult(&mut self) -> bool {
        self.play(Some(Action::Consult))
    }

    /// Applies an explained step. `notes` are pairs of a cell and its digits, with bit 0 for a 1.
    /// `place` is out of range if the step fills no cell.
    pub fn step(&mut self, place: usize, notes: &[u32]) -> bool {
        self.play(Some(Action::Step { notes: cell_notes(notes), place: Cell::new(place) }))
    }

    /// Returns to the latest board with no wrong entry.
    pub fn rewind(&mut self) -> bool {
        self.play(Some(Action::Rewind))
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

    /// What to draw, in the order that web/game/view.js reads it. A figure kept secret is -1.
    pub fn view(&self, highlight_mistakes: bool) -> Vec<i32> {
        let (game, over) = (&self.game, self.is_over());
        let view = game.view(highlight_mistakes);
        let mut values = Vec::new();
        for cell in Cell::all() {
            let shown = if over { game.solution() } else { &game.position().digits };
            let digit = |digit: Option<Digit>| digit.map_or(0, |digit| digit.get().into());
            values.extend_from_slice(&[
                digit(shown.get(cell)),
                digit(game.solution().get(cell)),
                if over { 0 } else { game.position().notes[cell.index()].bits().into() },
                game.opening().digits.get(cell).is_some().into(),
                view.wrong.contains(cell).into(),
                view.conflicts.contains(cell).into(),
                view.completed.contains(cell).into(),
            ]);
        }
        values.extend_from_slice(&view.remaining.map(|count| if over { 0 } else { count as i32 }));

        let clock =
            self.record.progress.as_ref().map(|progress| progress.clock).unwrap_or_default();
        let result = self.record.solved.filter(|_| over);
        let hints = game.position().tally.hints as i32;
        values.extend_from_slice(&match (result, view.tally) {
            (Some(Solved { milliseconds, score, mistakes, hints, .. }), _) => {
                [milliseconds as i32, score as i32, mistakes as i32, hints as i32]
            }
            (None, Some(tally)) => {
                [clock.milliseconds as i32, tally.score as i32, tally.mistakes as i32, hints]
            }
            (None, None) => [clock.milliseconds as i32, -1, -1, hints],
        });
        let moves = game.actions().count();
        let flags = [
            clock.paused,
            over,
            view.full_but_wrong,
            game.is_assisted() || result.is_some_and(|solved| solved.best.is_none()),
            !over && moves > game.undone(),
            !over && game.undone() > 0,
        ];
        values.extend_from_slice(&flags.map(i32::from));
        values
    }
}

impl Table {
    /// Whether the record holds a result and nothing since.
    fn is_over(&self) -> bool {
        self.record.solved.is_some() && self.record.progress.is_none()
    }

    fn play(&mut self, action: Option<Action>) -> bool {
        !self.is_over() && action.is_some_and(|action| self.game.play(action))
    }
}

/// The puzzle number that a person typed, or 0.
#[wasm_bindgen(js_name = puzzleNumber)]
pub fn puzzle_number(typed: &str) -> u32 {
    typed.parse().map_or(0, Number::get)
}

fn cell_notes(pairs: &[u32]) -> Notes {
    let notes = |&[cell, bits]: &[u32; 2]| {
        Some((Cell::new(cell as usize)?, DigitSet::from_bits(bits as u16)))
    };
    pairs.as_chunks().0.iter().filter_map(notes).collect()
}
