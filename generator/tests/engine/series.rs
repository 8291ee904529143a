//! Numbered puzzles of every kind and level keep their promises, and never change.

use crate::plain::board::{Board, CLASSIC, Cells, is_connected};
use crate::plain::rungs::Rung;
use crate::plain::{self, values};
use std::collections::{BTreeSet, HashSet};
use sudoku_press_generator::{
    CellSet, Kind, Level, Name, NameError, Narrow, Number, Numbered, NumberedAt, Rules, Series,
    Solutions, Symmetry, Technique,
};

pub fn is_main(series: &Series) -> bool {
    series.kind() == Kind::Classic && series.level().is_main()
}

/// The series from Classic to Killer. `more_kinds` tests the others.
pub fn of_first_kinds() -> impl Iterator<Item = Series> {
    Series::all().filter(|series| series.kind() <= Kind::Killer)
}

/// All but the classic game's main four levels, which have tests of their own.
pub fn all_series() -> impl Iterator<Item = Series> {
    of_first_kinds().filter(|series| !is_main(series))
}

pub fn puzzles(
    series: Series,
    numbers: impl IntoIterator<Item = u32>,
) -> impl Iterator<Item = NumberedAt> {
    numbers.into_iter().map(move |number| {
        series.name(Number::new(number).unwrap()).generate_at::<Narrow>().unwrap()
    })
}

pub fn any_puzzles(
    series: Series,
    numbers: impl IntoIterator<Item = u32>,
) -> impl Iterator<Item = Numbered> {
    numbers.into_iter().map(move |number| series.name(Number::new(number).unwrap()).generate())
}

fn of_kind(kind: Kind, count: u32) -> impl Iterator<Item = NumberedAt> {
    all_series()
        .filter(move |series| series.kind() == kind)
        .flat_map(move |one| puzzles(one, 1..=count))
}

fn listed(cells: CellSet) -> Cells {
    cells.iter().map(|cell| cell.index()).collect()
}

/// Only a layout is taken from the crate: the other houses are the plain board's own.
pub fn plain_board(rules: &Rules) -> Board {
    match rules.kind() {
        Kind::Jigsaw => {
            Board::with_regions(rules.blocks().iter().map(|r| listed(r.cells())).collect())
        }
        Kind::Killer => {
            Board::with_cages(rules.cages().iter().map(|c| (listed(c.cells()), c.sum())).collect())
        }
        kind => Board::of(kind.name()),
    }
}

#[test]
fn the_plain_generator_makes_the_same_puzzles() {
    for series in all_series() {
        let count = if series.level() < Level::Medium { 6 } else { 2 };
        for Numbered { name, sudoku, .. } in puzzles(series, (1..=count).chain([999_999])) {
            let (board, givens) = plain::rounds::generate(name);
            let ours = plain_board(&sudoku.rules);
            assert_eq!((ours.houses, ours.cages), (board.houses, board.cages), "{name}");
            assert_eq!(sudoku.givens, plain::grid(&givens), "{name}");
        }
    }
}

#[test]
fn a_puzzle_has_one_solution_and_is_exactly_at_its_level() {
    for Numbered { name, sudoku, solution, is_fallback, .. } in
        all_series().flat_map(|one| puzzles(one, 1..=12))
    {
        let (board, givens) = (plain_board(&sudoku.rules), values(&sudoku.givens));
        assert_eq!(board.solutions(&givens), [values(&solution)], "{name}");
        assert_eq!(sudoku.solve(), Ok(Solutions::One(solution)), "{name}");
        let rungs =
            [Rung::Easy, Rung::Medium, Rung::Hard, Rung::Expert, Rung::Master, Rung::Extreme];
        let easiest = rungs.into_iter().find(|&rung| board.finishes(&givens, rung)).unwrap();
        let expected = if name.level() < Level::Medium { Level::Easy } else { name.level() };
        assert_eq!(format!("{easiest:?}"), format!("{expected:?}"), "{name}");
        assert!(name.level() != Level::Beginner || board.boxes_finish(&givens), "{name}");
        assert!(!is_fallback, "{name}");
    }
}

#[test]
fn the_rater_gives_each_puzzle_the_level_in_its_name() {
    for Numbered { name, sudoku, .. } in of_first_kinds().flat_map(|one| puzzles(one, 1..=60)) {
        let assessment = sudoku.rate();
        assert_eq!(Level::of(&sudoku, assessment), Some(name.level()), "{name}");
        assert_eq!(assessment.rating, name.level().rating(), "{name}");
    }
}

#[test]
fn most_extreme_puzzles_need_a_chain() {
    let extreme = Series::new(Kind::Classic, Level::Extreme, Symmetry::Symmetric).unwrap();
    let hardest = puzzles(extreme, 1..=60).map(|puzzle| puzzle.sudoku.rate().technique.unwrap());
    let chains =
        hardest.filter(|technique| (Technique::XChain..=Technique::Aic).contains(technique));
    assert!(chains.count() > 40);
}

#[test]
fn a_small_grid_has_fewer_givens_at_each_level_of_singles() {
    for kind in [Kind::FourByFour, Kind::SixBySix] {
        let [beginner, easy, mild] = [Level::Beginner, Level::Easy, Level::Mild].map(|level| {
            let series = all_series().filter(|one| (one.kind(), one.level()) == (kind, level));
            let made = series.flat_map(|one| puzzles(one, 1..=30));
            BTreeSet::from_iter(made.map(|puzzle| puzzle.sudoku.givens.filled().len()))
        });
        assert!(beginner.first() > easy.last() && easy.first() > mild.last(), "{kind:?}");
    }
}

#[test]
fn givens_have_the_promised_count_and_symmetry() {
    for Numbered { name, sudoku, .. } in all_series().flat_map(|one| puzzles(one, 1..=30)) {
        let promised = match (name.kind(), name.level()) {
            (Kind::Classic, Level::Beginner) => 46..=52,
            (Kind::Classic, Level::Mild) => 17..=30,
            (Kind::Killer, Level::Easy) => 10..=11,
            (Kind::Killer, _) => 0..=0,
            _ => 4..=36,
        };
        assert!(promised.contains(&sudoku.givens.filled().len()), "{name}");
        let given: Vec<bool> = sudoku.cells().chars().map(|cell| cell != '.').collect();
        let is_symmetric = given.iter().eq(given.iter().rev());
        assert_eq!(is_symmetric, name.symmetry() == Symmetry::Symmetric, "{name}");
    }
}

#[test]
fn a_diagonal_needs_its_diagonals() {
    for Numbered { name, sudoku, .. } in of_kind(Kind::Diagonal, 30) {
        assert_eq!(CLASSIC.solutions(&values(&sudoku.givens)).len(), 2, "{name}");
    }
}

#[test]
fn a_jigsaws_regions_are_its_own_and_none_is_plain() {
    let mut seen = HashSet::new();
    for Numbered { name, sudoku, .. } in of_kind(Kind::Jigsaw, 30) {
        for region in plain_board(&sudoku.rules).blocks() {
            let spans =
                |line: fn(&usize) -> usize| region.iter().map(line).collect::<HashSet<_>>().len();
            assert!(is_connected(region) && spans(|c| c / 9) * spans(|c| c % 9) > 9, "{name}");
        }
        assert!(seen.insert(sudoku.rules.to_string()), "{name}");
    }
}

#[test]
fn a_killers_cages_are_connected_and_have_two_to_five_cells_but_for_one() {
    for Numbered { name, sudoku, .. } in of_kind(Kind::Killer, 30) {
        let cages = plain_board(&sudoku.rules).cages;
        let largest = if name.level() == Level::Hard { 5 } else { 4 };
        assert!(
            cages.iter().all(|(cells, _)| is_connected(cells) && cells.len() <= largest),
            "{name}"
        );
        assert!(cages.iter().filter(|(cells, _)| cells.len() == 1).count() <= 1, "{name}");
    }
}

#[test]
fn the_first_288_small_grids_of_each_level_all_differ() {
    for series in all_series().filter(|series| series.kind() == Kind::FourByFour) {
        let solutions: HashSet<_> =
            puzzles(series, 1..=288).map(|puzzle| puzzle.solution).collect();
        assert_eq!(solutions.len(), 288, "{series}");
    }
}

#[test]
fn at_the_limit_a_proper_puzzle_is_owned_up_to() {
    for series in Series::all().filter(|it| !is_main(it) && it.level() >= Level::Medium) {
        let made = (1..=20).filter_map(Number::new).map(|n| series.name(n).generate_within(1));
        let fallbacks: Vec<Numbered> = made.filter(|puzzle| puzzle.is_fallback).collect();
        assert!(!fallbacks.is_empty(), "{series}");
        for Numbered { name, sudoku, solution, .. } in fallbacks {
            assert_eq!(sudoku.solve(), Ok(Solutions::One(solution)), "{name}");
            assert_eq!(sudoku.kind(), name.kind());
        }
    }
}

#[test]
fn names_read_back_and_a_bad_one_is_told_why() {
    for name in Series::all().map(|series| series.name(Number::MAX)) {
        assert_eq!(name.to_string().parse(), Ok(name));
    }
    let read = |text: &str| text.parse::<Name>().map(|name| name.to_string());
    assert_eq!(read("Killer-HARD-17").unwrap(), "killer-hard-000017");
    assert_eq!(read("4×4-easy-17").unwrap(), "4x4-easy-000017");
    assert_eq!(read("classic-master-17-asym").unwrap(), "master-000017-asym");
    assert_eq!(read("tough-1"), Err(NameError::Level));
    assert_eq!(read("renban-easy-1"), Err(NameError::Kind));
    assert_eq!(read("killer-easy-0"), Err(NameError::Number));
    assert_eq!(read("jigsaw-easy-1-asym"), Err(NameError::Asymmetric));
    let lacking = read("4x4-hard-1").unwrap_err().to_string();
    assert_eq!(lacking, "4x4 has no hard level; its levels are beginner, easy and mild");
}
