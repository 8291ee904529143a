//! Play and saves under the rules of the other kinds.

use super::properties::seeded;
use super::*;
use proptest::prelude::*;
use sudoku_press_generator::{DigitSet, Kind, Name, Narrow, Number, Series, Sudoku};
use sudoku_press_runtime::game::{AREA_POINTS, CELL_POINTS, CageState, puzzle};
use sudoku_press_runtime::save::{Clock, Record, SaveError};

const FOUR: &str = "12.43..22..34.21";

fn game_of(sudoku: &Sudoku) -> Game {
    Game::new(sudoku, &Vec::new()).unwrap()
}

fn named(name: &str) -> Game {
    game_of(&name.parse::<Name>().unwrap().generate_at::<Narrow>().unwrap().sudoku)
}

fn four() -> Game {
    game_of(&puzzle::read(FOUR, "4x4").unwrap())
}

/// The easiest series of each kind.
fn one_of_each_kind() -> Vec<Game> {
    let first = |&kind: &Kind| Series::all().find(|series| series.kind() == kind).unwrap();
    let game = |series: Series| {
        game_of(&series.name(Number::new(1).unwrap()).generate_at::<Narrow>().unwrap().sudoku)
    };
    Kind::ALL.iter().filter(|kind| !kind.is_wide()).map(first).map(game).collect()
}

fn solved(mut game: Game) -> Game {
    let solution = *game.solution();
    solution
        .entries()
        .for_each(|(cell, digit)| _ = game.play(Action::Enter(Candidate { cell, digit })));
    game
}

fn saved(game: &Game) -> String {
    let mut record = Record::default();
    record.update(game, Clock { milliseconds: 61_500, paused: false });
    record.save()
}

/// A Killer of the tests' solution. Its top row has cages of 3, 2 and 4 cells, which make 12, 13
/// and 20, and no givens. Every other cell is a cage of its own.
fn killer() -> Game {
    let rest = (9..81).map(|index| if index % 2 == 0 { 'x' } else { 'y' });
    let sums: Vec<_> = SOLUTION[9..].chars().map(String::from).collect();
    let rules = format!("killer:aaabbcccc{}:12-13-20-{}", String::from_iter(rest), sums.join("-"));
    game_of(&puzzle::read(&".".repeat(81), &rules).unwrap())
}

/// The state of the cage at this place, with its combinations as solvers write them.
fn cage(game: &Game, place: usize) -> (Option<u32>, String) {
    let CageState { left, combinations, .. } = game.cages().remove(place);
    let written = |set: &DigitSet| String::from_iter(set.iter().map(|d| d.get().to_string()));
    (left, combinations.iter().map(written).collect::<Vec<_>>().join(" "))
}

#[test]
fn notes_that_a_cage_ruled_out_come_only_when_the_digit_in_that_cage_goes() {
    let all = played(killer(), [Action::FillCandidates]);
    let game = played(killer(), [enter(3, 9), answer(80), Action::FillCandidates]);
    let game = played(game, [Action::Clear(cells(&[80]))]);
    assert_eq!(notes_at(&game, 4), [4]);
    assert_eq!(played(game, [Action::Clear(cells(&[3]))]).position().notes, all.position().notes);
}

#[test]
fn every_house_that_the_givens_leave_open_pays_once() {
    for game in one_of_each_kind() {
        let (rules, givens) = (game.rules().clone(), game.opening().digits.filled());
        let open = rules.houses().iter().filter(|house| !house.cells().is_subset(givens)).count();
        let cells = (rules.cells() - givens).len();
        let game = solved(game);
        assert!(game.is_finished());
        let score = game.position().tally.score;
        assert_eq!(score, CELL_POINTS * cells as u32 + AREA_POINTS * open as u32, "{rules}");
    }
}

#[test]
fn a_digit_clears_the_notes_of_its_peers_and_conflicts_with_them_and_no_others() {
    for fresh in one_of_each_kind() {
        let rules = fresh.rules();
        let empty = rules.cells() - fresh.opening().digits.filled();
        let one = |cell| Candidate { cell, digit: Digit::new(1).unwrap() };
        let noted = played(fresh.clone(), empty.iter().map(|cell| Action::Note(one(cell))));
        for cell in empty.iter() {
            let game = played(noted.clone(), [Action::Enter(one(cell))]);
            let is_cleared = |other: &Cell| game.position().notes[other.index()].is_empty();
            let cleared: CellSet = empty.iter().filter(is_cleared).collect();
            assert_eq!(cleared, (rules.peers(cell) & empty) | cell.into(), "{rules}");
            if rules.constraints().is_empty() {
                let repeats =
                    rules.peers(cell) & game.position().digits.cells_with(one(cell).digit);
                assert_eq!(game.view(false).conflicts - cell.into(), repeats, "{rules}");
            }
        }
    }
}

#[test]
fn filled_notes_are_exactly_the_digits_that_would_make_no_conflict() {
    for fresh in one_of_each_kind() {
        let noted = played(fresh.clone(), [Action::FillNotes]);
        for cell in Cell::all() {
            let is_legal = |&digit: &Digit| {
                let mut game = fresh.clone();
                game.play(Action::Enter(Candidate { cell, digit }))
                    && game.view(false).conflicts.is_empty()
            };
            let legal: DigitSet = Digit::all().filter(is_legal).collect();
            assert_eq!(noted.position().notes[cell.index()], legal, "{}", fresh.rules());
        }
    }
}

#[test]
fn a_small_grid_takes_only_its_own_cells_and_digits() {
    let mut game = four();
    for action in [enter(2, 5), note(2, 5), enter(4, 1), note(36, 1), Action::Hint(cell(80))] {
        assert!(!game.play(action.clone()), "{action:?}");
    }
    assert_eq!(game.hint_target(Some(cell(4))), Some(cell(2)));
    assert_eq!(game.view(true).remaining[..5], [2, 0, 2, 2, 0]);
    let full = played(game, [2, 10, 11, 19, 20, 28].map(|index| enter(index, 1)));
    assert!(full.view(false).full_but_wrong);
}

#[test]
fn a_cage_that_cannot_make_its_sum_is_a_conflict() {
    let conflicts =
        |game: &Game| Vec::from_iter(game.view(false).conflicts.iter().map(Cell::index));
    assert_eq!(conflicts(&played(killer(), [enter(3, 9), enter(4, 4)])), [0usize; 0]);
    assert_eq!(conflicts(&played(killer(), [enter(3, 9), enter(4, 5)])), [3, 4]);
    assert_eq!(conflicts(&played(killer(), [enter(3, 3)])), [3]);
}

#[test]
fn a_cage_offers_the_combinations_that_the_digits_on_the_board_leave() {
    assert_eq!(cage(&killer(), 0), (Some(12), "129 138 147 156 237 246 345".into()));
    assert_eq!(cage(&played(killer(), [enter(0, 5)]), 0), (Some(7), "16 34".into()));
    assert_eq!(
        cage(&played(killer(), [enter(8, 1), enter(9, 6)]), 0),
        (Some(12), "237 345".into())
    );
    // Either digit has a place, but it is the same one.
    let crowded = played(killer(), [enter(30, 4), enter(39, 9)]);
    assert_eq!(cage(&crowded, 1), (Some(13), "58 67".into()));
    assert_eq!(cage(&played(killer(), [answer(3), answer(4)]), 1), (Some(0), String::new()));
    assert_eq!(cage(&played(killer(), [enter(3, 3)]), 1), (None, String::new()));
    assert_eq!(cage(&played(killer(), [note(3, 4)]), 1), cage(&killer(), 1));
}

#[test]
fn cells_have_a_sum_where_the_cages_give_it() {
    let sum = |game: &Game, indexes: &[usize]| game.sum_of(cells(indexes));
    assert_eq!(sum(&killer(), &[0, 1, 2, 3, 4]), Some(25));
    assert_eq!(sum(&killer(), &[0, 1, 3, 4]), None);
    let game = played(killer(), [enter(2, 4)]);
    assert_eq!((sum(&game, &[0, 1, 3, 4]), sum(&game, &[2, 3, 4])), (Some(21), Some(17)));
    assert_eq!(sum(&played(game, [enter(1, 9)]), &[0, 3, 4]), None);
    assert_eq!(sum(&super::game(), &[2, 3]), None);
}

#[test]
fn an_erased_digit_leaves_the_notes_as_they_were() {
    for fresh in one_of_each_kind() {
        let noted = played(fresh, [Action::FillNotes]);
        for cell in (noted.rules().cells() - noted.opening().digits.filled()).iter() {
            let typo = Action::Replace(Candidate { cell, digit: Digit::new(2).unwrap() });
            let game = played(noted.clone(), [typo, Action::Clear(cell.into())]);
            assert_eq!(game.position().notes, noted.position().notes, "{}", game.rules());
        }
    }
}

#[test]
fn a_variant_is_written_as_documented_and_read_from_version_two() {
    let game = played(four(), [enter(2, 3), note(10, 4)]);
    let body = format!("||61500,0,0,0;{FOUR} 4x4;;e023n104");
    assert_eq!(saved(&game), format!("4{body}"));
    assert_eq!(
        Record::load(&format!("2{body}")).unwrap().progress.unwrap().replay::<Narrow>(),
        Some(game)
    );
    assert_eq!(saved(&solved(four())), "4|61500,2530,0,0,61500 4x4|");
}

#[test]
fn every_kind_is_saved_in_the_current_version() {
    for game in [one_of_each_kind(), vec![named("extreme-000001")]].concat() {
        for text in [saved(&game), saved(&solved(game))] {
            assert!(text.starts_with("4|"), "{text}");
            assert_eq!(Record::load(&text).unwrap().save(), text);
        }
    }
}

#[test]
fn an_unknown_kind_is_newer_and_rules_that_do_not_fit_are_damaged() {
    for text in ["2|9,9,0,0 sandwich|", "2||0,0,0,0;1... sandwich:abc;;"] {
        assert_eq!(Record::load(text), Err(SaveError::Newer), "{text}");
    }
    for puzzle in [format!("{FOUR} 6x6"), format!("{GIVENS} killer"), format!("{GIVENS} jigsaw:1")]
    {
        let record = Record::load(&format!("2||0,0,0,0;{puzzle};;")).unwrap();
        assert_eq!(record.progress.unwrap().replay::<Narrow>(), None, "{puzzle}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_of_any_series_survives_save_and_load(
        series in prop::sample::select(Vec::from_iter(Series::all().filter(|series| !series.kind().is_wide()))),
        moves in prop::collection::vec((0..81usize, 1..10u8, 0..12u8), 0..60),
    ) {
        let mut game = game_of(&series.name(Number::new(2).unwrap()).generate_at::<Narrow>().unwrap().sudoku);
        for (at, digit, sort) in moves {
            _ = match sort {
                0 => game.undo(),
                1 => game.play(Action::FillNotes),
                2 => game.play(Action::Hint(cell(at))),
                3 => game.play(Action::Erase(cell(at))),
                4..8 => game.play(note(at, digit)),
                _ => game.play(enter(at, digit)),
            };
        }
        let progress = Record::load(&saved(&game)).unwrap().progress;
        let expected = Some(game).filter(|game| !game.is_finished());
        prop_assert_eq!(progress.and_then(|progress| progress.replay::<Narrow>()), expected);
    }
}
