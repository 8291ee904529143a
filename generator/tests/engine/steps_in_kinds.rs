//! The explained steps under every kind's rules.

use crate::kinds::named;
use crate::rater::{assert_sound, first_uses, path_of};
use crate::series::{all_series, puzzles};
use std::collections::BTreeSet;
use sudoku_press_generator::{Cage, Candidate, Candidates, Cell, Digit, Grid, Kind, Level};
use sudoku_press_generator::{Numbered, NumberedAt, Rules, Solutions, Sudoku, Technique};

/// The same puzzle made as hard as it can be: with no given to spare, and some cages joined.
fn hardened(Numbered { mut sudoku, solution, .. }: NumberedAt) -> (Sudoku, Grid) {
    let is_proper = |sudoku: &Sudoku| sudoku.solve() == Ok(Solutions::One(solution));
    for cell in sudoku.givens.filled().iter() {
        let mut fewer = sudoku.clone();
        fewer.givens.set(cell, None);
        sudoku = if is_proper(&fewer) { fewer } else { sudoku };
    }
    for index in (1..sudoku.rules.cages().len().min(12)).rev() {
        let mut cages = sudoku.rules.cages().to_vec();
        let (one, other) = (cages.remove(index), cages.remove(index - 1));
        cages.push(Cage::new(one.cells() | other.cells(), one.sum() + other.sum()));
        let joined = Rules::killer(&cages).map(|rules| Sudoku::new(rules, sudoku.givens));
        sudoku = joined.ok().filter(is_proper).unwrap_or(sudoku);
    }
    (sudoku, solution)
}

/// Every technique is asked, not only the easiest, so that the rare ones are met too.
#[test]
fn no_step_removes_the_true_digit_in_any_kind() {
    for &kind in &Kind::ALL[1..=Kind::Killer as usize] {
        let hardest = all_series().filter(|series| series.kind() == kind).last().unwrap();
        let mut met = BTreeSet::new();
        for (sudoku, solution) in puzzles(hardest, 1..=30).map(hardened) {
            for (position, step) in path_of(&sudoku) {
                assert_sound(&step, &position, &solution);
                let is_stuck = Level::needing(step.technique) > Level::Easy;
                for found in is_stuck.then(|| first_uses(&position)).into_iter().flatten() {
                    assert_sound(&found, &position, &solution);
                    met.insert(found.technique);
                }
            }
        }
        assert!(kind.size() < 9 || met.len() >= 18, "{kind} met only {met:?}");
        let uniqueness = [Technique::UniqueRectangle, Technique::BugPlusOne];
        assert!(kind.size() < 9 || !uniqueness.iter().any(|one| met.contains(one)), "{kind}");
        assert!(kind != Kind::Jigsaw || !met.contains(&Technique::FinnedXWing));
    }
}

#[test]
fn numbered_killers_use_every_cage_technique() {
    let names = (1..=5).map(|number| format!("killer-hard-{number}"));
    let used: BTreeSet<_> =
        names.flat_map(|name| named(&name).sudoku.steps()).map(|step| step.technique).collect();
    let for_cages = Technique::LADDER
        .iter()
        .filter(|one| one.applies_to(Kind::Killer) && !one.applies_to(Kind::Classic));
    assert_eq!(for_cages.clone().count(), 5);
    assert!(for_cages.into_iter().all(|one| used.contains(one)), "{used:?}");
}

#[test]
fn a_unique_rectangle_is_found_though_its_roof_has_lost_a_digit() {
    let at = |row, column, digit| Candidate {
        cell: Cell::at(row, column).unwrap(),
        digit: Digit::new(digit).unwrap(),
    };
    let mut position = Candidates::under(&Rules::classic(), &Grid::EMPTY);
    for (row, column) in [(0, 0), (0, 3), (1, 0)] {
        (3..=9).for_each(|digit| position.remove(at(row, column, digit)));
    }
    position.remove(at(1, 3, 2));
    assert_eq!(Technique::UniqueRectangle.find(&position).unwrap().remove, [at(1, 3, 1)]);
    position.remove(at(1, 3, 1));
    assert_eq!(Technique::UniqueRectangle.find(&position), None);
}
