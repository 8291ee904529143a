//! A game under way, saved as its own puzzle and its moves.

use super::moves::Format;
use super::{SaveError, kind, text};
use crate::game::{Game, Playable, puzzle};
use sudoku_press_generator::{Kind, Width};

/// What the page's clock read when a game was saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Active play so far.
    pub milliseconds: u32,
    /// Whether the player had paused.
    pub paused: bool,
}

/// An unfinished game in its saved form. Lists of games can read this without replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The clock.
    pub clock: Clock,
    /// The kind of its puzzle.
    pub kind: Kind,
    pub(super) assisted: bool,
    pub(super) undone: u32,
    /// Puzzle, opening notes and moves, with `;` between them.
    play: String,
}

impl Progress {
    /// The saved form of `game`.
    pub fn of<W: Width>(game: &Game<W>, clock: Clock) -> Self {
        let mut play = String::new();
        let (rules, opening) = (game.rules(), game.opening());
        let format = Format::of(rules);
        rules.cells().iter().for_each(|cell| play.push(opening.digits.symbol_at(cell)));
        kind::push_rules(&mut play, &puzzle::rules_text(rules));
        play.push(';');
        for cell in rules.cells().iter() {
            let notes = opening.notes[cell.index()];
            if !notes.is_empty() {
                format.push_notes(&mut play, cell, notes);
            }
        }
        play.push(';');
        game.actions().for_each(|action| format.push_action(&mut play, action));
        let (assisted, undone) = (game.is_assisted(), game.undone() as u32);
        Self { clock, kind: rules.kind(), assisted, undone, play }
    }

    /// Whether any move was made.
    pub fn has_moves(&self) -> bool {
        self.play.as_bytes().last() != Some(&b';')
    }

    /// The game again, unless the text holds something that play cannot lead to, or a grid that is
    /// too large for this width.
    pub fn replay<W: Playable>(&self) -> Option<Game<W>> {
        let (sudoku, rest) = text::split(&self.play, b';')?;
        let (givens, rules) = kind::split(sudoku);
        let (notes, actions) = text::split(rest, b';')?;
        let sudoku = puzzle::read(givens, rules)?;
        let format = Format::of(&sudoku.rules);
        let mut game = Game::new(&sudoku, &format.notes(notes)?)?;
        for action in format.actions(actions) {
            game.play(action?).then_some(())?;
        }
        if self.assisted {
            game.mark_assisted();
        }
        // A finished game is saved as its result, never as moves.
        game.leave_undone(self.undone as usize).then_some(game)
    }

    /// Whether this game holds all the moves of `other`.
    pub(super) fn continues(&self, other: &Self) -> bool {
        // A digit would be more of the last move, such as another cell.
        let rest = self.play.as_bytes().strip_prefix(other.play.as_bytes());
        rest.is_some_and(|rest| !rest.first().is_some_and(u8::is_ascii_digit))
    }

    /// Whether both have the same moves, counting the undone ones.
    pub(super) fn has_same_moves(&self, other: &Self) -> bool {
        self.play == other.play
    }

    pub(super) fn push_to(&self, saved: &mut String) {
        let Clock { milliseconds, paused } = self.clock;
        let numbers = [milliseconds, paused.into(), self.assisted.into(), self.undone];
        text::push_numbers(saved, &numbers);
        saved.push(';');
        saved.push_str(&self.play);
    }

    pub(super) fn read(saved: &str) -> Result<Self, SaveError> {
        let (numbers, play) = text::split(saved, b';').ok_or(SaveError::Damaged)?;
        let Some(&[milliseconds, paused @ 0..=1, assisted @ 0..=1, undone]) =
            text::numbers(numbers).as_deref()
        else {
            return Err(SaveError::Damaged);
        };
        let kind = kind::of(kind::split(text::before(play, b';')).1)?;
        let clock = Clock { milliseconds, paused: paused == 1 };
        Ok(Self { clock, kind, assisted: assisted == 1, undone, play: play.into() })
    }
}
