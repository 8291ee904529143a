//! Hints, and the actions behind Explain.

use super::*;
use sudoku_press_generator::DigitSet;
use sudoku_press_runtime::save::{Clock, Progress, Record};

#[test]
fn a_hint_takes_the_selected_cell_if_it_is_empty_or_wrong() {
    assert_eq!(game().hint_target(Some(cell(40))), Some(cell(40)));
    assert_eq!(played(game(), [enter(40, 1)]).hint_target(Some(cell(40))), Some(cell(40)));
}

#[test]
fn otherwise_a_hint_takes_the_first_empty_or_wrong_cell() {
    let game = played(game(), [answer(2), enter(3, 2)]);
    for selected in [None, Some(cell(0)), Some(cell(2))] {
        assert_eq!(game.hint_target(selected), Some(cell(3)));
    }
    assert_eq!(digit_at(&played(game, [Action::Hint(cell(3))]), 3), Some(6));
}

#[test]
fn undoing_a_hint_lowers_the_counter_but_the_game_stays_assisted() {
    let mut game = played(game(), [Action::Hint(cell(2))]);
    assert_eq!(game.position().tally.hints, 1);
    game.undo();
    let game = played(game, [answer(2)]);
    assert_eq!((game.position().tally.hints, game.is_assisted()), (0, true));
}

#[test]
fn an_explanation_counts_as_one_hint_and_its_step_is_one_undo() {
    let notes = vec![(cell(3), DigitSet::from_bits(0b10_1010)), (cell(0), DigitSet::ALL)];
    let step = Action::Step { notes, place: Some(cell(2)) };
    let mut game = played(game(), [Action::Consult, step]);
    let tally = game.position().tally;
    assert_eq!((tally.hints, tally.score, game.is_assisted()), (1, 0, true));
    assert_eq!(digit_at(&game, 2), Some(4));
    assert_eq!((notes_at(&game, 3), notes_at(&game, 0)), (vec![2, 6], vec![]));
    game.undo();
    assert_eq!(game.position(), game.opening());
    assert!(game.is_assisted());
    game.redo();
    assert_eq!((game.position().tally, digit_at(&game, 2)), (tally, Some(4)));
}

#[test]
fn undo_after_an_explanation_takes_back_the_last_move_on_the_board() {
    let before = played(game(), [answer(2)]);
    let asked = played(before.clone(), [enter(3, 2), Action::Consult]);
    let mut game = played(asked.clone(), [answer(3)]);
    for expected in [&asked, &before] {
        game.undo();
        assert_eq!(game.position(), expected.position());
    }
    game.redo();
    assert_eq!(game.position(), asked.position());
}

#[test]
fn asking_keeps_what_can_be_redone_even_across_a_reload() {
    let step = Action::Step { notes: Vec::new(), place: Some(cell(2)) };
    for moves in [vec![answer(2)], vec![Action::Consult, step]] {
        let mut game = played(game(), moves);
        game.undo();
        let game = played(game, [Action::Consult]);
        let mut game = Progress::of(&game, Clock::default()).replay::<Narrow>().unwrap();
        assert_eq!((digit_at(&game, 2), game.position().tally.hints), (None, 1));
        assert!(game.redo());
        assert_eq!((digit_at(&game, 2), game.position().tally.hints), (Some(4), 1));
    }
}

#[test]
fn what_explain_has_shown_is_saved() {
    let shown = Action::Shown(vec![(cell(3), DigitSet::from_bits(0b10))]);
    let mut record = Record::default();
    record.update(&played(game(), [Action::Consult, shown]), Clock::default());
    assert_eq!(record.save(), format!("4||0,0,1,0;{GIVENS};;ck03002"));
}

#[test]
fn asking_twice_about_one_board_is_one_hint() {
    let mut game = played(game(), [Action::Consult]);
    assert!(!game.play(Action::Consult));
    assert_eq!(played(game, [answer(2), Action::Consult]).position().tally.hints, 2);
}

#[test]
fn rewind_returns_to_the_last_right_board_and_keeps_the_tally() {
    let sound = played(game(), [enter(2, 1), answer(2), note(5, 8)]);
    let astray = played(sound.clone(), [enter(3, 2), answer(5)]);
    let mut game = played(astray.clone(), [Action::Rewind]);
    assert_eq!(game.position().digits, sound.position().digits);
    assert_eq!((notes_at(&game, 5), game.position().tally), (vec![8], astray.position().tally));
    game.undo();
    assert_eq!(game.position(), astray.position());
}

#[test]
fn restart_returns_to_the_opening_notes() {
    let notes = vec![(cell(2), DigitSet::from_bits(0b1001))];
    let mut game =
        played(Game::new(&GIVENS.parse::<Grid>().unwrap().into(), &notes).unwrap(), [answer(2)]);
    game.restart();
    assert_eq!(notes_at(&game, 2), [1, 4]);
}
