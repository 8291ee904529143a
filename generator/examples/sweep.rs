//! Makes numbers 1 to N of every level and symmetry, checks each, and prints their spread.
//!
//! `cargo run --release -p sudoku-press-generator --example sweep -- 100000`

use std::collections::HashSet;
use std::error::Error;
use sudoku_press_generator::{Grid, Level, Number, Puzzle, PuzzleId, Solutions, Symmetry, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let last: Number = std::env::args().nth(1).ok_or("give the last number")?.parse()?;
    let mut seen = HashSet::new();
    println!("| Puzzles | Givens: least, median, most | Attempts: mean, most |\n|---|---|---|");
    for (level, symmetry) in Level::ALL.iter().flat_map(|&l| Symmetry::ALL.map(|s| (l, s))) {
        let (mut givens, mut attempts) = (Vec::new(), Vec::new());
        for number in (1..=last.get()).filter_map(Number::new) {
            let puzzle = PuzzleId { level, number, symmetry }.generate();
            check(&puzzle, &mut seen).map_err(|fault| format!("{} {fault}", puzzle.id))?;
            givens.push(puzzle.givens.filled().len());
            attempts.push(puzzle.attempts);
        }
        givens.sort_unstable();
        let [least, median, most] = [0, givens.len() / 2, givens.len() - 1].map(|at| givens[at]);
        let mean = attempts.iter().copied().map(f64::from).sum::<f64>() / f64::from(last.get());
        let longest = attempts.iter().max().unwrap_or(&0);
        let kind = format!("{level}{}", symmetry.suffix());
        println!("| `{kind}` | {least}, {median}, {most} | {mean:.1}, {longest} |");
    }
    Ok(())
}

fn check(puzzle: &Puzzle, seen: &mut HashSet<Grid>) -> Result<(), &'static str> {
    if puzzle.is_fallback {
        Err("met the attempt limit")
    } else if solve(&puzzle.givens) != Solutions::One(puzzle.solution) {
        Err("is not proper")
    } else if puzzle.difficulty().rating != puzzle.id.level.rating() {
        Err("has another rating than its level")
    } else if !seen.insert(puzzle.solution) {
        Err("shares its solution with another number")
    } else {
        Ok(())
    }
}
