//! Play and saves on the wide sheet, which has room for every kind.

use super::GIVENS;
use sudoku_press_generator::{Candidate, Cell, Digit, Kind, Narrow, Number, Series, Wide, Width};
use sudoku_press_runtime::game::{AREA_POINTS, Action, CELL_POINTS, Game, NoteKind, puzzle};
use sudoku_press_runtime::save::{Clock, Record};

fn game_of(givens: &str, rules: &str) -> Game<Wide> {
    Game::new(&puzzle::read(givens, rules).unwrap(), &Vec::new()).unwrap()
}

/// A 16×16 whose rows are one row, shifted. Only its last row is empty.
fn sixteen() -> Game<Wide> {
    let symbol = |at: usize| char::from(b"123456789ABCDEFG"[(at + at / 16 * 4 + at / 64) % 16]);
    game_of(&((0..240).map(symbol).collect::<String>() + &".".repeat(16)), "16x16")
}

fn one_of_each_kind() -> impl Iterator<Item = Game<Wide>> {
    Kind::ALL.iter().map(|&kind| {
        let easiest = Series::all().find(|series| series.kind() == kind).unwrap();
        Game::new(&easiest.name(Number::MIN).generate().sudoku.widened(), &Vec::new()).unwrap()
    })
}

fn saved<W: Width>(game: &Game<W>) -> String {
    let mut record = Record::default();
    record.update(game, Clock::default());
    record.save()
}

fn loaded(text: &str) -> Option<Game<Wide>> {
    Record::load(text).unwrap().progress?.replay()
}

fn at(row: usize, column: usize, digit: u8) -> Candidate<Wide> {
    Candidate { cell: Cell::at(row, column).unwrap(), digit: Wide::digit(digit).unwrap() }
}

#[test]
fn a_large_grid_is_written_with_longer_fields() {
    let (mut game, last) = (sixteen(), at(15, 15, 16));
    for action in [
        Action::Replace(at(15, 0, 16)),
        Action::Mark(NoteKind::Box, last.digit, last.cell.into()),
        Action::Colour(Digit::new(9), last.cell.into()),
        Action::Step { notes: vec![(last.cell, Wide::DIGITS)], place: None },
    ] {
        assert!(game.play(action));
    }
    let text = saved(&game);
    assert!(text.ends_with(" 16x16;;E31516B16330C09330s99933065535"), "{text}");
    assert_eq!(loaded(&text), Some(game));
    assert_eq!(Record::load(&text).unwrap().progress.unwrap().replay::<Narrow>(), None);
    // A digit past 16, a cell off the grid, one off the sheet, a short field and a mask too large.
    for moves in ["E31517", "E33101", "E44101", "E3151", "s99933065536"] {
        assert_eq!(loaded(&(saved(&sixteen()) + moves)), None, "{moves}");
    }
}

#[test]
fn a_small_grid_is_saved_alike_at_either_width() {
    for rules in ["", " mixed:c1314s10-o11-t2313"] {
        let text = format!("4||0,0,1,0;{GIVENS}{rules};;FE024N103B57879C380s9910002");
        let progress = Record::load(&text).unwrap().progress.unwrap();
        let expected = Some(text);
        assert_eq!(progress.replay::<Narrow>().map(|game| saved(&game)), expected);
        assert_eq!(progress.replay::<Wide>().map(|game| saved(&game)), expected);
    }
}

#[test]
fn every_kind_is_played_to_its_end_saved_on_the_way_and_paid_for_each_house() {
    for mut game in one_of_each_kind() {
        let (rules, solution) = (game.rules().clone(), *game.solution());
        let empty = rules.cells() - game.opening().digits.filled();
        assert_eq!(game.view(true).remaining.iter().sum::<usize>(), empty.len(), "{rules}");
        game.play(Action::FillCandidates);
        for cell in empty.iter() {
            let digit = solution.get(cell).unwrap();
            assert!(game.position().notes[cell.index()].contains(digit), "{rules}");
            if Some(cell) == empty.last() {
                assert_eq!(loaded(&saved(&game)).as_ref(), Some(&game), "{rules}");
            }
            game.play(Action::Replace(Candidate { cell, digit }));
        }
        let open = rules.houses().iter().filter(|it| !(it.cells() & empty).is_empty()).count();
        let result = Record::load(&saved(&game)).unwrap().solved.unwrap();
        assert_eq!(result.score, CELL_POINTS * empty.len() as u32 + AREA_POINTS * open as u32);
        assert_eq!(result.kind, rules.kind());
    }
}

#[test]
fn a_broken_line_or_dot_is_a_conflict_and_is_left_out_of_filled_notes() {
    // Row 1, column 3 takes 1, 2 or 4 by its houses. It is beside a 3.
    for (rules, fitting) in [("thermo:t1213", vec![4]), ("kropki:w1213", vec![2, 4])] {
        let mut game = game_of(GIVENS, rules);
        game.play(Action::FillCandidates);
        let one = at(0, 2, 1);
        let notes = game.position().notes[one.cell.index()];
        assert_eq!(Vec::from_iter(notes.iter().map(Digit::get)), fitting);
        game.play(Action::Replace(one));
        let conflicts = Vec::from_iter(game.view(false).conflicts.iter().map(Cell::column));
        assert_eq!(conflicts, [1, 2]);
    }
}
