//! Explain alone finishes puzzles, within their level and whatever has been written on them.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_press_generator::{Grid, Kind, Level, Name, Narrow, Number, Series, Wide};
use sudoku_press_runtime::tutor::reach;

fn numbered(level: Level, number: u32) -> Grid {
    format!("{level}-{number}")
        .parse::<Name>()
        .unwrap()
        .generate_at::<Narrow>()
        .unwrap()
        .sudoku
        .givens
}

fn game_of(givens: &Grid) -> Game {
    Game::new(&(*givens).into(), &Vec::new()).unwrap()
}

/// Applies what Explain says until it has no more to say, and returns the hardest technique.
fn follow_explain(game: &mut Game) -> Option<Technique> {
    let mut hardest = None;
    for _ in 0..MOST_QUESTIONS {
        let action = match ask(game) {
            Advice::Nothing => return hardest,
            Advice::WrongEntries(_) => Action::Rewind,
            Advice::WrongNotes(notes) => Action::Step { notes, place: None },
            Advice::Step(next) => {
                hardest = hardest.max(Some(next.step.technique));
                read(game, &next);
                applied(*next)
            }
        };
        game.play(action);
    }
    panic!("Explain goes round in circles");
}

/// The puzzles that the lessons above X-Wing are drawn from.
fn lesson_puzzles() -> Vec<Grid> {
    let lessons = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../content/lessons"));
    let texts = lessons.unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let puzzles =
        |text: String| Vec::from_iter(text.split(' ').filter_map(|word| word.parse().ok()));
    texts.flat_map(puzzles).collect()
}

#[test]
fn explain_finishes_every_series_within_its_level() {
    for series in Series::all().filter(|series| !series.kind().is_wide()) {
        for name in (1..=3).filter_map(Number::new).map(|number| series.name(number)) {
            let mut game = game(&name.to_string());
            let hardest = follow_explain(&mut game).unwrap();
            assert!(game.is_finished(), "{name}");
            assert!(Level::needing(hardest) <= series.level().max(Level::Easy), "{name}");
        }
    }
}

#[test]
fn explain_finishes_the_large_grids() {
    for name in ["16x16-medium-1", "samurai-medium-1"] {
        let puzzle = name.parse::<Name>().unwrap().generate_at::<Wide>().unwrap();
        let mut game = Game::new(&puzzle.sudoku, &Vec::new()).unwrap();
        assert_eq!(reach(&game), (game.rules().cells() - puzzle.sudoku.givens.filled()).len());
        while let Advice::Step(next) = advice(&game, Question::default()) {
            let place = next.step.place.map(|entry| entry.cell);
            assert!(game.play(Action::Step { notes: next.notes, place }), "{name}");
        }
        assert!(game.is_finished(), "{name}");
    }
}

#[test]
fn explain_finishes_the_harder_puzzles_of_the_lessons() {
    let puzzles = lesson_puzzles();
    assert!(puzzles.len() >= 20);
    for givens in puzzles {
        let mut game = game_of(&givens);
        follow_explain(&mut game);
        assert!(game.is_finished(), "{givens}");
    }
}

/// Whether Explain finishes a game in which these cells got these digits, as an entry if the last is 0.
fn is_finished_after(mut game: Game, fill_notes: bool, scribbles: Vec<(usize, u8, u8)>) -> bool {
    if fill_notes {
        game.play(Action::FillCandidates);
    }
    for (cell, digit, kind) in scribbles {
        let mark = Candidate { cell: Cell::new(cell).unwrap(), digit: Digit::new(digit).unwrap() };
        game.play(if kind == 0 { Action::Enter(mark) } else { Action::Note(mark) });
    }
    follow_explain(&mut game);
    game.is_finished()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn explain_finishes_whatever_the_player_has_written(
        level in prop::sample::select(&Level::MAIN[1..]),
        number in 1..=30u32,
        fill_notes: bool,
        scribbles in prop::collection::vec((0..81usize, 1..=9u8, 0..30u8), 0..250),
    ) {
        prop_assert!(is_finished_after(game_of(&numbered(level, number)), fill_notes, scribbles));
    }

    #[test]
    fn so_it_does_in_every_variant(
        series in prop::sample::select(Vec::from_iter(Series::all().filter(|series| !series.kind().is_wide()).filter(|series| series.kind() != Kind::Classic))),
        number in 1..=30u32,
        fill_notes: bool,
        scribbles in prop::collection::vec((0..81usize, 1..=9u8, 0..30u8), 0..250),
    ) {
        let sudoku = series.name(Number::new(number).unwrap()).generate_at::<Narrow>().unwrap().sudoku;
        let game = Game::new(&sudoku, &Vec::new()).unwrap();
        prop_assert!(is_finished_after(game, fill_notes, scribbles));
    }
}
