//! Effort: how long a puzzle takes people.

use crate::series::puzzles;
use sudoku_press_generator::{Grid, Kind, Level, Name, Narrow, Series, Sudoku, Symmetry};

fn effort(sudoku: &Sudoku) -> Option<u32> {
    sudoku.rate_with_effort().1
}

#[test]
fn it_adds_up_the_empty_cells_of_each_look() {
    let solution =
        "easy-1".parse::<Name>().unwrap().generate_at::<Narrow>().unwrap().solution.to_string();
    let without = |count: usize| {
        Sudoku::from(
            format!("{}{}", ".".repeat(count), &solution[count..]).parse::<Grid>().unwrap(),
        )
    };
    // Each column of an empty row has one gap, so one look shows them all.
    assert_eq!([0, 1, 9].map(|count| effort(&without(count))), [Some(1), Some(1), Some(9)]);
}

#[test]
fn it_rises_with_the_level_in_every_kind_and_leaves_the_rating_alone() {
    for &kind in &Kind::ALL[..=Kind::Killer as usize] {
        // Medium to Extreme differ by a few hard steps, and overlap as their times do.
        let levels = kind
            .levels()
            .iter()
            .filter(|&&level| level <= Level::Medium || level == Level::Extreme);
        let medians = Vec::from_iter(levels.map(|&level| {
            let made = puzzles(Series::new(kind, level, Symmetry::Symmetric).unwrap(), 1..=31);
            let mut efforts = Vec::from_iter(made.map(|it| {
                assert_eq!(it.sudoku.rate_with_effort().0, it.sudoku.rate());
                effort(&it.sudoku).unwrap()
            }));
            efforts.sort_unstable();
            efforts[15]
        }));
        assert!(medians.is_sorted_by(|one, next| one < next), "{kind}: {medians:?}");
    }
}

/// Equal values share the middle of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |&value: &f64| {
        values.iter().map(|&other| f64::from(other < value) + f64::from(other <= value)).sum()
    };
    values.iter().map(rank).collect()
}

#[test]
#[ignore = "needs SUDOKU_TEST_DATA"]
fn it_follows_the_times_that_people_took() {
    let records = crate::public_data("human-times.txt");
    let (efforts, times): (Vec<f64>, Vec<f64>) = (records.lines())
        .map(|line| {
            let [puzzle, _, seconds] = Vec::from_iter(line.split_whitespace())[..] else {
                panic!("{line}")
            };
            let effort = effort(&Sudoku::from(puzzle.parse::<Grid>().unwrap()));
            (f64::from(effort.unwrap_or(u32::MAX)), seconds.parse::<f64>().unwrap())
        })
        .unzip();
    let centred = |values: &[f64]| {
        Vec::from_iter(ranks(values).iter().map(|rank| rank - values.len() as f64))
    };
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let (efforts, times) = (centred(&efforts), centred(&times));
    let spearman = dot(&efforts, &times) / (dot(&efforts, &efforts) * dot(&times, &times)).sqrt();
    println!("Spearman's correlation of effort with {} mean times: {spearman:.3}", times.len());
    assert!(spearman >= 0.65, "{spearman}");
}
