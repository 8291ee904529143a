//! All that the page draws of a game, under the names that its scripts use.

use super::Sheet;
use super::json::json_struct;
use crate::game::Game;
use crate::save::Record;
use sudoku_press_generator::Digit;

json_struct! {
    /// One cell.
    struct CellView {
        /// 0 if it is empty.
        digit: u32,
        answer: u32,
        /// Bit 0 stands for a 1.
        notes: u32,
        box_notes: u32,
        /// From 1, or 0 for none.
        colour: u32,
        given: bool,
        wrong: bool,
        conflict: bool,
        /// The last move completed one of its houses.
        completed: bool,
    }
}

json_struct! {
    /// A game under way, or its result on the finished board.
    struct View {
        /// Those in play.
        cells: Vec<CellView>,
        /// How many of each digit are still to be placed.
        remaining: Vec<u32>,
        /// Nothing while it is a secret, as is `mistakes`.
        score: Option<u32>,
        mistakes: Option<u32>,
        hints: u32,
        saved_milliseconds: u32,
        saved_paused: bool,
        finished: bool,
        full_but_wrong: bool,
        assisted: bool,
        can_undo: bool,
        can_redo: bool,
        has_checkpoint: bool,
        at_checkpoint: bool,
        offers_finish: bool,
    }
}

impl View {
    pub(super) fn of(game: &Game<Sheet>, record: &Record, highlight_mistakes: bool) -> Self {
        let (now, feedback) = (game.position(), game.view(highlight_mistakes));
        let result = record.result();
        let finished = result.is_some();
        let clock = record.progress.as_ref().map(|progress| progress.clock).unwrap_or_default();
        let shown = if finished { game.solution() } else { &now.digits };
        let value = |digit: Option<Digit>| digit.map_or(0, |digit| digit.get().into());
        let in_play = |value: u32| if finished { 0 } else { value };
        let cell_view = |cell| CellView {
            digit: value(shown.get(cell)),
            answer: value(game.solution().get(cell)),
            notes: in_play(now.notes[cell.index()].bits().into()),
            box_notes: in_play(now.box_notes[cell.index()].bits().into()),
            colour: in_play(value(now.colours.get(cell))),
            given: game.opening().digits.get(cell).is_some(),
            wrong: feedback.wrong.contains(cell),
            conflict: feedback.conflicts.contains(cell),
            completed: feedback.completed.contains(cell),
        };
        let left = |&count: &usize| in_play(count as u32);
        Self {
            cells: game.rules().cells().iter().map(cell_view).collect(),
            remaining: feedback.remaining.iter().take(game.rules().size()).map(left).collect(),
            score: result.map(|it| it.score).or(feedback.tally.map(|it| it.score)),
            mistakes: result.map(|it| it.mistakes).or(feedback.tally.map(|it| it.mistakes)),
            hints: result.map_or(now.tally.hints, |it| it.hints),
            saved_milliseconds: result.map_or(clock.milliseconds, |it| it.milliseconds),
            saved_paused: clock.paused,
            finished,
            full_but_wrong: feedback.full_but_wrong,
            assisted: game.is_assisted() || result.is_some_and(|it| it.assisted),
            can_undo: !finished && game.can_undo(),
            can_redo: !finished && game.undone() > 0,
            has_checkpoint: game.checkpoint().is_some(),
            at_checkpoint: game.is_at_checkpoint(),
            offers_finish: game.offers_finish(highlight_mistakes),
        }
    }
}
