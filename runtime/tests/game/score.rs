//! What pays, and what does not.

use super::*;

fn score(game: Game, actions: impl IntoIterator<Item = Action>) -> u32 {
    played(game, actions).position().tally.score
}

#[test]
fn a_right_digit_earns_five_and_a_wrong_one_nothing() {
    assert_eq!(score(game(), [answer(2), enter(3, 2), note(5, 8)]), 5);
}

#[test]
fn one_move_earns_each_area_that_it_completes_and_none_that_the_givens_fill() {
    assert_eq!(score(game_lacking(&[0, 1, 80]), [answer(0)]), 5 + 250);
    assert_eq!(score(game_lacking(&[0, 8, 80]), [answer(0)]), 5 + 500);
    assert_eq!(score(game_lacking(&[0, 80]), [answer(0)]), 5 + 750);
}

#[test]
fn a_full_area_with_a_wrong_digit_pays_only_once_it_is_right() {
    let game = played(game_lacking(&[0, 1, 80]), [enter(1, 9), answer(0)]);
    assert_eq!(game.position().tally.score, 5 + 250);
    assert_eq!(score(game, [answer(1)]), 10 + 1000);
}

#[test]
fn erasing_and_retyping_earns_nothing() {
    let again = [answer(0), Action::Erase(cell(0)), answer(0), enter(0, 1), answer(0)];
    assert_eq!(score(game_lacking(&[0, 80]), again), 755);
}

#[test]
fn what_a_hint_fills_or_completes_never_pays() {
    let retyped = [Action::Hint(cell(0)), Action::Erase(cell(0)), answer(0)];
    assert_eq!(score(game_lacking(&[0, 80]), retyped), 0);
    let neighbour = [answer(0), Action::Hint(cell(1)), Action::Erase(cell(0)), answer(0)];
    assert_eq!(score(game_lacking(&[0, 1, 80]), neighbour), 5 + 250);
}

#[test]
fn an_area_with_a_hinted_cell_pays_when_the_player_completes_it() {
    assert_eq!(score(game_lacking(&[0, 1, 80]), [Action::Hint(cell(0)), answer(1)]), 5 + 750);
}

#[test]
fn undo_takes_the_points_back_and_lets_them_be_earned_again() {
    let mut game = played(game_lacking(&[0, 80]), [answer(0)]);
    game.undo();
    assert_eq!(game.position().tally.score, 0);
    assert_eq!(score(game, [answer(0)]), 755);
}

#[test]
fn a_game_without_hints_earns_every_point() {
    assert_eq!(finished(game()).position().tally.score, 51 * 5 + 27 * 250);
}
