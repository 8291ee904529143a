//! Every kind of lanes gives the same answers.

use super::climb::{Climb, Strike};
use super::guessing::Guess;
use super::lanes::{Kernel, run_on_every_path};
use super::{Marks, Prover};
use crate::rungs::Rung;
use crate::{CellSet, Name, Narrow};
use std::fmt::Debug;

fn agreed<K: Kernel<Output: PartialEq + Debug> + Copy>(kernel: K) -> K::Output {
    let mut outputs = run_on_every_path(kernel);
    let last = outputs.pop().unwrap();
    outputs.iter().for_each(|output| assert_eq!(*output, last));
    last
}

#[test]
fn every_path_gives_the_same_positions_and_solutions() {
    let (rungs, mut strikes) = ([Rung::Singles, Rung::Locked, Rung::Subsets, Rung::XWing], [0; 3]);
    for number in 1..=40 {
        let puzzle = format!("expert-{number}-asym")
            .parse::<Name>()
            .unwrap()
            .generate_at::<Narrow>()
            .unwrap();
        let (start, solution) = (&Prover::ANYTHING, &Marks::of_entries(&puzzle.solution));
        let all = puzzle.sudoku.givens.filled();
        for givens in all.iter().take(5).map(|cell| all - cell.into()).chain([all]) {
            agreed(Guess::WithEntries(&Marks::of_entries(&puzzle.sudoku.givens.keeping(givens))));
            for (pair, count) in rungs.windows(2).zip(&mut strikes) {
                let climb = Climb { start, solution, givens, top: pair[0], goal: CellSet::ALL };
                let stuck = &agreed(climb).unwrap();
                let struck = agreed(Strike { stuck, solution, rung: pair[1] });
                *count += struck.iter().count();
            }
        }
    }
    assert!(strikes.iter().all(|&count| count >= 40), "{strikes:?}");
}
