//! The verdict on an exercise.

use super::*;
use std::collections::BTreeSet;
use sudoku_press_generator::{Deduction, Narrow, Sudoku, next_step};
use sudoku_press_runtime::tutor::{Verdict, verdict};

/// An exercise at the first use of each technique in a puzzle, with every use in that position.
fn exercises(name: &str) -> Vec<(Game, Vec<Deduction>)> {
    let mut position =
        name.parse::<Name>().unwrap().generate_at::<Narrow>().unwrap().sudoku.candidates();
    let (mut met, mut exercises) = (BTreeSet::new(), Vec::new());
    while let Some(step) = next_step(&position) {
        if met.insert(step.technique) {
            let notes = Cell::all().map(|cell| (cell, position.digits_at(cell))).collect();
            let sudoku = Sudoku::new(position.rules().clone(), *position.grid());
            let uses = step.technique.uses(&position);
            assert!(uses.contains(&step));
            exercises.push((Game::new(&sudoku, &notes).unwrap(), uses));
        }
        step.apply(&mut position);
    }
    exercises
}

fn after(game: &Game, actions: impl IntoIterator<Item = Action>) -> Game {
    let mut game = game.clone();
    actions.into_iter().for_each(|action| _ = game.play(action));
    game
}

#[test]
fn exactly_the_uses_in_the_position_are_accepted() {
    for name in ["expert-1", "master-1", "extreme-1", "killer-hard-1"] {
        for (game, uses) in exercises(name) {
            let technique = uses[0].technique;
            let is_answer = |one: Candidate| game.solution().get(one.cell) == Some(one.digit);
            assert_eq!(verdict(&game, technique), Verdict::Untried);
            for step in &uses {
                assert!(
                    step.place.is_none_or(is_answer) && !step.remove.iter().copied().any(is_answer)
                );
            }
            for step in uses.iter().take(5) {
                let moves = step.remove.iter().copied().map(Action::Note);
                let made = after(&game, moves.chain(step.place.map(Action::Enter)));
                assert_eq!(verdict(&made, technique), Verdict::Done, "{name} {technique:?}");
            }
            let noted = |cell: Cell| {
                game.opening().notes[cell.index()]
                    .iter()
                    .map(move |digit| Candidate { cell, digit })
            };
            for one in Cell::all().flat_map(noted).step_by(5) {
                let places = uses[0].place.is_some();
                let tried =
                    after(&game, [if places { Action::Enter(one) } else { Action::Note(one) }]);
                let having = uses.iter().filter(|step| step.remove.contains(&one));
                let expected = match having.map(|step| step.remove.len() - 1).min() {
                    _ if uses.iter().any(|step| step.place == Some(one)) => Verdict::Done,
                    _ if places => Verdict::StrayDigit(one),
                    None => Verdict::StrayNote(one),
                    Some(0) => Verdict::Done,
                    Some(left) => Verdict::Partial(left),
                };
                assert_eq!(verdict(&tried, technique), expected, "{name} {technique:?}");
            }
        }
    }
}

#[test]
fn a_guess_or_a_hint_is_not_the_step() {
    for (game, uses) in exercises("expert-1") {
        let step = &uses[0];
        let cell = step.place.unwrap_or_else(|| step.remove[0]).cell;
        assert_eq!(verdict(&after(&game, [Action::Hint(cell)]), step.technique), Verdict::Handed);
        if step.place.is_none() {
            let guess = Candidate { cell, digit: game.solution().get(cell).unwrap() };
            let guessed = after(&game, [Action::Enter(guess)]);
            assert_eq!(verdict(&guessed, step.technique), Verdict::Entered);
            let explained = after(&game, [applied(next(&game))]);
            assert_eq!(verdict(&explained, step.technique), Verdict::Applied);
        }
    }
}

#[test]
fn a_step_stays_made_as_the_player_plays_on() {
    let (game, uses) =
        exercises("expert-1").into_iter().find(|it| it.1[0].technique == Technique::XWing).unwrap();
    let mut game = after(&game, uses[0].remove.iter().copied().map(Action::Note));
    for _ in 0..5 {
        game.play(applied(next(&game)));
        assert_eq!(verdict(&game, Technique::XWing), Verdict::Done);
    }
}
