//! What holds for any sequence of actions, and for any saved text.

use super::*;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use sudoku_press_generator::{DigitSet, Solutions, solve};
use sudoku_press_runtime::game::{AREA_POINTS, CELL_POINTS, NoteKind, Rotation};
use sudoku_press_runtime::save::{Clock, Record};

pub fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1979);
    ProptestConfig { cases: 96, rng_seed, failure_persistence: None, ..Default::default() }
}

#[derive(Clone, Debug)]
enum Input {
    Play(Action),
    Undo,
    Redo,
}

fn input() -> impl Strategy<Value = Input> {
    // The top band only, so that cells are hit twice and areas get completed.
    let index = || 0..27usize;
    let notes = (index(), 0..512u16).prop_map(|(at, bits)| (cell(at), DigitSet::from_bits(bits)));
    let step = (prop::collection::vec(notes, 0..3), prop::option::of(index().prop_map(cell)));
    let some = || prop::collection::vec(index(), 0..4).prop_map(|indexes| cells(&indexes));
    let kind = prop::sample::select(vec![NoteKind::Candidate, NoteKind::Box]);
    let mark = |(kind, digit, cells)| Action::Mark(kind, Digit::new(digit).unwrap(), cells);
    let action = prop_oneof![
        2 => (index(), 1..10u8).prop_map(|(at, digit)| Action::Replace(candidate(at, digit))),
        1 => index().prop_map(cell).prop_map(Action::Correct),
        2 => some().prop_map(Action::Clear),
        2 => (kind, 1..10u8, some()).prop_map(mark),
        1 => (0..10u8, some()).prop_map(|(colour, cells)| Action::Colour(Digit::new(colour), cells)),
        8 => index().prop_map(answer),
        2 => (index(), 1..10u8).prop_map(|(at, digit)| enter(at, digit)),
        2 => (index(), 1..10u8).prop_map(|(at, digit)| note(at, digit)),
        2 => index().prop_map(cell).prop_map(Action::Erase),
        1 => index().prop_map(cell).prop_map(Action::Hint),
        1 => step.prop_map(|(notes, place)| Action::Step { notes, place }),
        1 => prop::sample::select(vec![Action::FillNotes, Action::Consult, Action::Rewind]),
        2 => prop::sample::select(vec![Action::FillCandidates, Action::SetCheckpoint, Action::ToCheckpoint]),
        1 => index().prop_map(|at| Action::Shown(vec![(cell(at), DigitSet::from_bits(5))])),
    ];
    prop_oneof![8 => action.prop_map(Input::Play), 2 => Just(Input::Undo), 1 => Just(Input::Redo)]
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    prop::collection::vec(input(), 0..150)
}

fn give(game: &mut Game, input: Input) -> bool {
    match input {
        Input::Play(action) => game.play(action),
        Input::Undo => game.undo(),
        Input::Redo => game.redo(),
    }
}

fn after(mut game: Game, inputs: Vec<Input>) -> Game {
    inputs.into_iter().for_each(|input| _ = give(&mut game, input));
    game
}

fn saved(game: &Game, clock: Clock) -> String {
    let mut record = Record::default();
    record.update(game, clock);
    record.save()
}

/// Whatever loads must save and load to the same game.
fn load_anything(text: &str) {
    let _ = Rotation::load(text).map(|mut rotation| rotation.draw(5, &[], 3));
    let Ok(record) = Record::load(text) else { return };
    assert_eq!(Record::load(&record.save()).as_ref(), Ok(&record));
    if let Some(game) = record.progress.and_then(|progress| progress.replay::<Narrow>()) {
        game.view(true);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_has_the_solution_that_the_engine_finds(
        changes in prop::collection::vec((0..81usize, 0..30u8), 0..12),
    ) {
        let mut givens: Grid = GIVENS.parse().unwrap();
        for (at, digit) in changes {
            // Most changes empty a cell, and the rest write any digit.
            givens.set(cell(at), Digit::new(digit));
            let expected = match solve(&givens) {
                Solutions::One(solution) => Some(solution),
                _ => None,
            };
            prop_assert_eq!(classic(givens).map(|game| *game.solution()), expected);
        }
    }

    #[test]
    fn undo_and_redo_are_exact(inputs in inputs()) {
        let mut game = game();
        // The board after each move on it. Asides move only the count of hints.
        let board = |game: &Game| {
            let mut position = game.position().clone();
            position.tally.hints -= game.moves().iter().filter(|made| made.0 == Action::Consult).count() as u32;
            position
        };
        let (mut boards, mut done) = (vec![board(&game)], 0usize);
        let to_start_and_back = [vec![Input::Undo; 150], vec![Input::Redo; 150]].concat();
        for input in inputs.into_iter().chain(to_start_and_back) {
            let changed = give(&mut game, input.clone());
            let now = game.moves().iter().filter(|made| !made.0.is_aside()).count();
            match (changed, input) {
                (true, Input::Play(action)) if !action.is_aside() => {
                    boards.truncate(done + 1);
                    boards.push(board(&game));
                }
                // Only asides that came before any move are undone by themselves.
                (true, Input::Undo) => prop_assert_eq!(now, done.saturating_sub(1)),
                (true, Input::Redo) => prop_assert!(now == done + 1 || now == 0),
                (false, Input::Undo) => prop_assert!(game.moves().is_empty()),
                (false, Input::Redo) => prop_assert_eq!(done + 1, boards.len()),
                (_, Input::Play(_)) => {}
            }
            done = now;
            prop_assert_eq!(&board(&game), &boards[done]);
        }
    }

    #[test]
    fn any_game_survives_save_and_load(inputs in inputs(), milliseconds: u32, paused: bool) {
        let (game, clock) = (after(game(), inputs), Clock { milliseconds, paused });
        let progress = Record::load(&saved(&game, clock)).unwrap().progress.unwrap();
        prop_assert_eq!((progress.clock, progress.replay::<Narrow>()), (clock, Some(game)));
    }

    #[test]
    fn filled_notes_hold_every_candidate_whatever_entries_stood_and_went(
        entries in prop::collection::vec((0..81usize, 1..10u8), 0..12),
    ) {
        let mut tried = game();
        for &(at, digit) in &entries {
            tried.play(Action::Replace(candidate(at, digit)));
        }
        tried.play(Action::FillCandidates);
        for &(at, _) in &entries {
            tried.play(Action::Clear(cells(&[at]) & tried.position().digits.filled()));
            let mut afresh = tried.clone();
            afresh.play(Action::FillNotes);
            prop_assert_eq!(tried.position().notes, afresh.position().notes);
        }
    }

    #[test]
    fn the_score_has_a_ceiling(inputs in inputs(), few_cells: bool) {
        let fresh = if few_cells { game_lacking(&[0, 1, 13, 26, 80]) } else { game() };
        let givens = fresh.position().digits.filled();
        let open_areas = fresh.rules().houses().iter().filter(|house| !house.cells().is_subset(givens)).count() as u32;
        let ceiling = CELL_POINTS * (81 - givens.len() as u32) + AREA_POINTS * open_areas;
        prop_assert!(finished(after(fresh, inputs)).position().tally.score <= ceiling);
    }

    #[test]
    fn the_loader_never_panics_on_any_text(any_text: String, likely in "[1-5]\\|[0-9,|;: a-zA-Z.é]{0,40}") {
        load_anything(&any_text);
        load_anything(&likely);
    }

    #[test]
    fn the_loader_never_panics_on_a_damaged_save(
        inputs in inputs(),
        damage in prop::collection::vec((any::<Index>(), "[0-9,|;a-zA-Z.é]{0,2}"), 8),
    ) {
        let saved = saved(&after(game(), inputs), Clock::default());
        for (at, patch) in damage {
            let (head, tail) = saved.split_at(at.index(saved.len()));
            load_anything(head);
            load_anything(&format!("{head}{patch}{}", &tail[1..]));
        }
    }
}
