//! Boards to come back to: a checkpoint, and a position taken over from another player.

use super::*;
use sudoku_press_runtime::save::{Clock, Progress};

#[test]
fn a_checkpoint_brings_back_digits_and_notes_and_keeps_the_tally() {
    assert!(!game().play(Action::ToCheckpoint));
    let mut game = played(game(), [answer(2), note(3, 6), Action::SetCheckpoint]);
    assert!(!game.play(Action::SetCheckpoint) && !game.play(Action::ToCheckpoint));

    let mut game = played(game, [answer(3), enter(5, 2), Action::ToCheckpoint]);
    assert_eq!([2, 3, 5].map(|at| digit_at(&game, at)), [Some(4), None, None]);
    assert_eq!(notes_at(&game, 3), [6]);
    assert!(game.is_at_checkpoint() && !game.is_assisted());
    game.play(answer(3));
    assert_eq!((game.position().tally.score, game.position().tally.mistakes), (10, 1));
    assert!(game.undo() && game.undo());
    assert_eq!(digit_at(&game, 5), Some(2));
}

#[test]
fn the_latest_checkpoint_counts_until_it_is_undone() {
    let mut game = played(game(), [Action::SetCheckpoint, answer(2), Action::SetCheckpoint]);
    assert!(game.is_at_checkpoint() && game.undo() && game.play(Action::ToCheckpoint));
    assert_eq!(digit_at(&game, 2), None);
}

#[test]
fn a_position_that_is_taken_over_counts_only_what_follows() {
    let theirs = played(game(), [answer(2), enter(3, 2), Action::TakeOver]);
    let mut game = Progress::of(&theirs, Clock::default()).replay::<Narrow>().unwrap();
    assert_eq!((game.position().tally.score, game.position().tally.mistakes), (0, 0));
    assert!(!game.undo());
    assert!(game.play(answer(3)) && game.undo() && !game.undo());
    assert_eq!(digit_at(&game, 3), Some(2));
}
