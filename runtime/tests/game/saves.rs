//! The save format, Best Times and merging.

use super::*;
use sudoku_press_generator::DigitSet;
use sudoku_press_runtime::save::{Clock, Merged, Record, SaveError, Statistics};

fn updated(mut record: Record, game: &Game, milliseconds: u32) -> Record {
    record.update(game, Clock { milliseconds, paused: false });
    record
}

fn record(game: &Game, milliseconds: u32) -> Record {
    updated(Record::default(), game, milliseconds)
}

fn hinted() -> Game {
    played(game(), [Action::Hint(cell(2))])
}

#[test]
fn the_moves_of_version_one_are_written_and_read_as_documented() {
    let step = Action::Step { notes: vec![(cell(6), DigitSet::from_bits(257))], place: None };
    let moves = [answer(2), note(3, 6), Action::Erase(cell(3)), Action::FillNotes];
    let help = [Action::Hint(cell(40)), enter(5, 2), Action::Consult, Action::Rewind, step];
    let mut game = played(played(game(), moves), help);
    game.undo();
    let body = format!("||61500,0,1,1;{GIVENS};;e024n036x03fh40e052crs9906257");
    assert_eq!(record(&game, 61_500).save(), format!("4{body}"));
    for version in 1..=4 {
        let progress = Record::load(&format!("{version}{body}")).unwrap().progress.unwrap();
        assert_eq!(progress.replay::<Narrow>().as_ref(), Some(&game));
    }
}

#[test]
fn a_finished_game_shrinks_to_its_result() {
    let game = finished(played(game(), [enter(2, 1)]));
    assert_eq!(record(&game, 754_000).save(), "4|754000,7005,1,0,754000|");
}

#[test]
fn damage_is_told_from_a_newer_version() {
    assert_eq!(Record::load("5|anything"), Err(SaveError::Newer));
    for saved in ["", "1", "1|", "0||", "x||", "1|1,2|", "1|1,2,3,4,5,6|", "1||1,2,0,0;", "{}"] {
        assert_eq!(Record::load(saved), Err(SaveError::Damaged), "{saved}");
    }
}

#[test]
fn moves_that_play_cannot_make_do_not_replay() {
    let replay = |undone, moves: &str| {
        Record::load(&format!("1||0,0,0,{undone};{GIVENS};;{moves}"))
            .unwrap()
            .progress?
            .replay::<Narrow>()
    };
    assert!(replay(1, "e024").is_some());
    assert_eq!(replay(2, "e024"), None);
    assert_eq!(replay(1, "e024c"), None);
    let open = GIVENS.match_indices('.');
    let to_the_end: String = open.map(|(at, _)| format!("h{at:02}")).collect();
    assert_eq!(replay(0, &to_the_end), None);
    for moves in ["cc", "e001", "e024e024", "e814", "e020", "e02", "q", "024", "s0203512", "é"] {
        assert_eq!(replay(0, moves), None, "{moves}");
    }
}

#[test]
fn a_best_time_allows_mistakes_but_no_hint_even_undone() {
    let best = |game| record(&finished(game), 900).solved.unwrap().best;
    let mut undone = hinted();
    undone.undo();
    let reloaded =
        record(&played(undone, [answer(3)]), 0).progress.unwrap().replay::<Narrow>().unwrap();
    assert_eq!(best(played(game(), [enter(2, 1)])), Some(900));
    assert_eq!((best(hinted()), best(reloaded)), (None, None));
}

#[test]
fn playing_again_keeps_the_solved_mark_and_the_best_time() {
    let restarted = updated(record(&finished(game()), 900), &game(), 0);
    assert!(restarted.solved.is_some() && restarted.progress.is_some());
    for (game, time, best) in [(game(), 1000, 900), (game(), 800, 800), (hinted(), 5, 900)] {
        let solved = updated(restarted.clone(), &finished(game), time).solved.unwrap();
        assert_eq!((solved.milliseconds, solved.best), (time, Some(best)));
    }
}

#[test]
fn a_result_remembers_an_undone_hint_beside_an_earlier_best_time() {
    let mut undone = hinted();
    undone.undo();
    let clean = record(&finished(game()), 900);
    let helped = updated(clean.clone(), &finished(undone), 1000);
    assert_eq!(helped.save(), "4|1000,7005,0,0,900,1|");
    for (record, assisted) in [(clean, false), (helped, true)] {
        assert_eq!(record.solved.unwrap().assisted, assisted);
        assert_eq!(Record::load(&record.save()), Ok(record));
    }
}

#[test]
fn statistics_average_all_games_and_take_the_best_of_the_unassisted() {
    let mut statistics = Statistics::default();
    assert_eq!((statistics.best, statistics.average()), (None, None));
    for (game, time) in [(game(), 900), (hinted(), 100), (game(), 500)] {
        statistics.add(&record(&finished(game), time).solved.unwrap());
    }
    assert_eq!(
        (statistics.solved, statistics.best, statistics.average()),
        (3, Some(500), Some(500))
    );
}

#[test]
fn a_merge_takes_a_game_that_is_further_on_and_never_chooses_between_two() {
    let short = record(&played(game(), [answer(2)]), 9000);
    let long = record(&played(game(), [answer(2), answer(3)]), 2000);
    let other = record(&played(game(), [answer(40)]), 5000);
    let untouched = record(&game(), 99_000);
    let solved = record(&finished(game()), 900);
    for (ours, theirs, kept, outcome) in [
        (&short, &long, &long, Merged::Updated),
        (&long, &short, &long, Merged::Kept),
        (&long, &other, &long, Merged::Parted),
        (&other, &long, &other, Merged::Parted),
        (&untouched, &short, &short, Merged::Added),
        (&short, &untouched, &short, Merged::Kept),
        (&untouched, &solved, &solved, Merged::Added),
        (&solved, &short, &solved, Merged::SolvedHere),
    ] {
        let mut merged = ours.clone();
        assert_eq!((merged.merge(theirs), &merged), (outcome, kept));
        assert!(merged.holds(ours));
    }
    assert!(!long.holds(&other) && !short.holds(&long));
}

#[test]
fn a_merge_keeps_the_quicker_best_and_tells_once_of_a_finish_elsewhere() {
    let mut solved = record(&finished(game()), 900);
    assert_eq!(solved.merge(&record(&finished(game()), 700)), Merged::Updated);
    assert_eq!(solved.save(), "4|900,7005,0,0,700|");

    let started = record(&played(game(), [answer(2)]), 10);
    let mut merged = started.clone();
    assert_eq!([merged.merge(&solved), merged.merge(&solved)], [Merged::SolvedThere, Merged::Kept]);
    assert_eq!(merged, Record { solved: solved.solved, progress: started.progress });
    merged.take_game(&solved);
    assert_eq!(merged, solved);
}

#[test]
fn with_the_same_moves_the_longer_time_tells_which_game_is_later() {
    let whole = played(game(), [answer(2), answer(3)]);
    let mut undone = whole.clone();
    undone.undo();
    let ours = record(&whole, 2000);
    for (theirs, outcome) in [
        (record(&whole, 3000), Merged::Updated),
        (record(&undone, 3000), Merged::Updated),
        (record(&whole, 1000), Merged::Kept),
        (record(&undone, 2000), Merged::Parted),
    ] {
        let mut merged = ours.clone();
        assert_eq!(merged.merge(&theirs), outcome);
        assert_eq!(&merged, if outcome == Merged::Updated { &theirs } else { &ours });
    }
}

#[test]
fn a_first_attempt_from_elsewhere_is_weighed_against_a_second_one_here() {
    let solved = record(&finished(game()), 900);
    let mut again = updated(solved, &played(game(), [answer(2)]), 10);
    assert_eq!(again.merge(&record(&played(game(), [answer(40)]), 20)), Merged::Parted);
}

#[test]
fn each_copy_of_a_game_keeps_its_own_help() {
    let (helped, unhelped) = (record(&hinted(), 10), record(&played(game(), [answer(40)]), 20));
    let mut ours = helped.clone();
    for other in [unhelped, helped] {
        ours.take_game(&other);
        assert_eq!(ours, other);
    }
}

#[test]
fn a_game_that_went_on_elsewhere_keeps_a_hint_that_was_played_over_here() {
    let mut overplayed = hinted();
    overplayed.undo();
    let mut ours = record(&played(overplayed, [answer(3)]), 10);
    ours.merge(&record(&played(game(), [answer(3), answer(40)]), 20));
    let game = ours.progress.unwrap().replay::<Narrow>().unwrap();
    assert!(game.is_assisted() && game.moves().len() == 2);
}
