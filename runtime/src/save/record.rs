//! All that is kept about one puzzle: how it was solved, and the game under way.

use super::{Clock, Progress, SaveError, kind, text, version};
use crate::SAVE_VERSION;
use crate::game::{Game, Tally};
use sudoku_press_generator::{Kind, Width};

/// The result of the latest finish. It is all that a finished game leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    /// Active play.
    pub milliseconds: u32,
    /// Points earned.
    pub score: u32,
    /// Wrong digits entered.
    pub mistakes: u32,
    /// Hints used.
    pub hints: u32,
    /// Whether it had help, if only a hint that was undone.
    pub assisted: bool,
    /// The quickest of all this puzzle's finishes without a hint.
    pub best: Option<u32>,
    /// The kind of its puzzle.
    pub kind: Kind,
}

impl Solved {
    fn push_to(&self, saved: &mut String) {
        let Self { milliseconds, score, mistakes, hints, best, kind, .. } = *self;
        let numbers = [milliseconds, score, mistakes, hints, best.unwrap_or(0), 1];
        let count = 4 + usize::from(best.is_some()) + usize::from(self.hides_help());
        text::push_numbers(saved, &numbers[..count]);
        kind::push_rules(saved, if kind == Kind::Classic { "" } else { kind.name() });
    }

    fn read(saved: &str) -> Result<Self, SaveError> {
        let (numbers, name) = kind::split(saved);
        let numbers = text::numbers(numbers);
        let Some(&[milliseconds, score, mistakes, hints, ref rest @ ..]) = numbers.as_deref()
        else {
            return Err(SaveError::Damaged);
        };
        let (best, assisted) = match *rest {
            [] => (None, true),
            [best] => (Some(best), hints > 0),
            [best, 1] => (Some(best), true),
            _ => return Err(SaveError::Damaged),
        };
        Ok(Self { milliseconds, score, mistakes, hints, assisted, best, kind: kind::of(name)? })
    }

    /// Whether it had help that neither its hints nor a missing best time would tell of.
    fn hides_help(&self) -> bool {
        self.assisted && self.hints == 0 && self.best.is_some()
    }
}

/// One puzzle's save. A solved puzzle that is being played again has both parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The latest finish.
    pub solved: Option<Solved>,
    /// The unfinished game.
    pub progress: Option<Progress>,
}

impl Record {
    /// Brings the record up to date with `game`.
    pub fn update<W: Width>(&mut self, game: &Game<W>, clock: Clock) {
        if !game.is_finished() {
            self.progress = Some(Progress::of(game, clock));
            return;
        }
        let Tally { score, mistakes, hints, .. } = game.position().tally;
        let (milliseconds, assisted) = (clock.milliseconds, game.is_assisted());
        let best = quicker(self.best(), (!assisted).then_some(milliseconds));
        let kind = game.rules().kind();
        let solved = Solved { milliseconds, score, mistakes, hints, assisted, best, kind };
        *self = Self { solved: Some(solved), progress: None };
    }

    /// The latest finish, unless a game has begun since.
    pub fn result(&self) -> Option<Solved> {
        self.solved.filter(|_| self.progress.is_none())
    }

    /// Whether there is an unfinished game with a move in it.
    pub fn is_started(&self) -> bool {
        self.progress.as_ref().is_some_and(Progress::has_moves)
    }

    /// Whether either part is of a kind other than Classic.
    pub fn is_variant(&self) -> bool {
        self.solved.is_some_and(|solved| solved.kind != Kind::Classic)
            || self.progress.as_ref().is_some_and(|progress| progress.kind != Kind::Classic)
    }

    /// The saved form.
    pub fn save(&self) -> String {
        let mut saved = version::header(SAVE_VERSION);
        if let Some(solved) = &self.solved {
            solved.push_to(&mut saved);
        }
        saved.push('|');
        if let Some(progress) = &self.progress {
            progress.push_to(&mut saved);
        }
        saved
    }

    /// Reads what [`Record::save`] wrote. The moves are checked only by [`Progress::replay`].
    pub fn load(saved: &str) -> Result<Self, SaveError> {
        let body = version::body(saved)?;
        let (solved, progress) = text::split(body, b'|').ok_or(SaveError::Damaged)?;
        Ok(Self {
            solved: (!solved.is_empty()).then(|| Solved::read(solved)).transpose()?,
            progress: (!progress.is_empty()).then(|| Progress::read(progress)).transpose()?,
        })
    }

    pub(super) fn best(&self) -> Option<u32> {
        self.solved?.best
    }
}

pub(super) fn quicker(one: Option<u32>, other: Option<u32>) -> Option<u32> {
    one.into_iter().chain(other).min()
}
