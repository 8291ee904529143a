//! Notes that come back, box notes, colours, several cells at once, and their saves.

use super::*;
use sudoku_press_runtime::game::NoteKind;
use sudoku_press_runtime::save::{Clock, Record};

fn write(index: usize, digit: u8) -> Action {
    Action::Replace(candidate(index, digit))
}

fn clear(indexes: &[usize]) -> Action {
    Action::Clear(cells(indexes))
}

fn mark(kind: NoteKind, digit: u8, indexes: &[usize]) -> Action {
    Action::Mark(kind, Digit::new(digit).unwrap(), cells(indexes))
}

fn colour(colour: u8, indexes: &[usize]) -> Action {
    Action::Colour(Digit::new(colour), cells(indexes))
}

fn box_notes_at(game: &Game, index: usize) -> Vec<u8> {
    game.position().box_notes[index].iter().map(Digit::get).collect()
}

fn noted() -> Game {
    played(game(), [Action::FillNotes, mark(NoteKind::Box, 2, &[2, 11])])
}

fn record(game: &Game) -> Record {
    let mut record = Record::default();
    record.update(game, Clock::default());
    record
}

fn replayed(saved: &str) -> Option<Game> {
    Record::load(saved).unwrap().progress?.replay::<Narrow>()
}

#[test]
fn a_typo_that_is_erased_replaced_or_hinted_over_costs_no_note() {
    let notes = |game: Game| (game.position().notes, game.position().box_notes);
    let typo = played(noted(), [write(2, 2)]);
    assert_eq!((notes_at(&typo, 11), box_notes_at(&typo, 11)), (vec![4, 7], vec![]));
    assert_eq!(notes(played(typo.clone(), [clear(&[2])])), notes(noted()));
    for mend in [write(2, 4), Action::Correct(cell(2))] {
        assert_eq!(notes(played(typo.clone(), [mend])), notes(played(noted(), [write(2, 4)])));
    }
    assert!(played(typo, [Action::Correct(cell(2))]).is_assisted());
}

#[test]
fn a_note_comes_back_only_when_no_digit_rules_it_out() {
    let game = played(noted(), [write(2, 2), write(15, 2), clear(&[2])]);
    assert_eq!((notes_at(&game, 11), notes_at(&game, 3)), (vec![4, 7], vec![2, 6]));
    assert_eq!(notes_at(&played(game, [clear(&[15])]), 11), [2, 4, 7]);
}

#[test]
fn notes_that_the_player_took_out_stay_out() {
    let game = played(noted(), [note(11, 2), write(2, 2), clear(&[3]), clear(&[2])]);
    assert_eq!((notes_at(&game, 11), notes_at(&game, 3)), (vec![4, 7], vec![]));
}

#[test]
fn erasing_a_cell_that_shows_nothing_is_no_move() {
    let mut game = played(game(), [note(11, 2), write(2, 2)]);
    assert!(!game.play(clear(&[0, 11])) && !game.play(write(2, 2)));
}

#[test]
fn the_moves_of_version_one_still_give_no_note_back() {
    for mend in ["x02", "e024", "h02"] {
        let body = format!("||0,0,{},0;{GIVENS};;fe022{mend}", u8::from(mend == "h02"));
        let game = replayed(&format!("1{body}")).unwrap();
        assert_eq!((notes_at(&game, 3), record(&game).save()), (vec![6], format!("4{body}")));
        assert_eq!(notes_at(&played(game, [write(78, 1), clear(&[78])]), 3), [6]);
    }
}

#[test]
fn a_note_goes_to_all_the_empty_cells_and_leaves_once_they_all_have_it() {
    let all = || mark(NoteKind::Candidate, 4, &[0, 2, 3]);
    let mut game = played(game(), [note(2, 4), all()]);
    assert_eq!([0, 2, 3].map(|index| notes_at(&game, index)), [vec![], vec![4], vec![4]]);
    assert_eq!(played(game.clone(), [all()]).position(), game.opening());
    game.undo();
    assert_eq!([2, 3].map(|index| notes_at(&game, index)), [vec![4], vec![]]);
}

#[test]
fn erasing_several_cells_is_one_step_and_spares_givens_and_colours() {
    let before = played(noted(), [write(40, 5), colour(1, &[2])]);
    let mut game = played(before.clone(), [clear(&[0, 2, 40])]);
    assert_eq!((digit_at(&game, 0), digit_at(&game, 40)), (Some(5), None));
    assert_eq!((notes_at(&game, 2), box_notes_at(&game, 2)), (vec![], vec![]));
    assert_eq!(game.position().colours, before.position().colours);
    game.undo();
    assert_eq!(game.position(), before.position());
}

#[test]
fn box_notes_are_no_candidates() {
    let game = played(game(), [mark(NoteKind::Box, 4, &[2, 11])]);
    assert_eq!(game.position().notes, game.opening().notes);
    assert_eq!(box_notes_at(&played(game, [Action::FillNotes]), 2), [4]);
}

#[test]
fn a_cell_has_one_colour_which_outlasts_its_digit() {
    let colours =
        |game: &Game| [0, 2].map(|at| game.position().colours.get(cell(at)).map(Digit::get));
    let game = played(game(), [colour(1, &[0, 2]), colour(7, &[2]), write(2, 4)]);
    assert_eq!(colours(&game), [Some(1), Some(7)]);
    assert_eq!(colours(&played(game.clone(), [colour(7, &[2])])), [Some(1), None]);
    let mut game = played(game, [colour(0, &[0, 2, 3])]);
    assert_eq!(colours(&game), [None, None]);
    assert!(!game.play(colour(0, &[0])));
}

#[test]
fn the_moves_of_version_three_are_written_and_read_as_documented() {
    let marks = [mark(NoteKind::Candidate, 2, &[2, 3]), mark(NoteKind::Box, 4, &[2, 11])];
    let typos = [write(2, 2), write(2, 1), Action::Correct(cell(2)), clear(&[2, 3])];
    let game = played(played(played(game(), marks), typos), [colour(5, &[0, 40]), colour(0, &[0])]);
    let saved = format!("4||0,0,1,0;{GIVENS};;N20203B40211E022E021H02X0203C50040C000");
    assert_eq!(record(&game).save(), saved);
    assert_eq!(replayed(&saved).as_ref(), Some(&game));
    let released = format!("3||0,0,1,0;{GIVENS};;N20203B40211e022E021H02X0203C50040C000");
    assert_eq!(replayed(&released).unwrap().position(), game.position());
    for moves in ["X", "X0", "X81", "N002", "B1", "B1020", "C002", "E02", "H00", "Q"] {
        assert_eq!(replayed(&format!("3||0,0,0,0;{GIVENS};;{moves}")), None, "{moves}");
    }
}
