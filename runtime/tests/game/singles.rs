//! Finishing the last singles at one press.

use super::*;

/// The game with right digits in all but the first `count` of its 51 empty cells.
fn with_left(count: usize) -> Game {
    let empty = (0..81).filter(|&at| GIVENS.as_bytes()[at] == b'.');
    played(game(), empty.skip(count).map(answer))
}

#[test]
fn the_last_quarter_is_finished_for_one_hint_and_no_score() {
    for count in [1, 13, 51] {
        assert!(!with_left(count).offers_finish(true) && !with_left(count).finish(), "{count}");
    }
    let mut game = with_left(12);
    let score = game.position().tally.score;
    assert!(game.offers_finish(true) && game.finish());
    assert!(game.is_finished() && game.is_assisted());
    assert_eq!((game.position().tally.score, game.position().tally.hints), (score, 1));
}

#[test]
fn a_wrong_digit_stops_it_and_the_offer_gives_that_away_only_if_mistakes_are_shown() {
    let mut game = played(with_left(5), [enter(78, 2)]);
    assert!(!game.offers_finish(true) && game.offers_finish(false));
    let before = game.clone();
    assert!(!game.finish());
    assert_eq!(game, before);
}
