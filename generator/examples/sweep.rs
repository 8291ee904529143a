//! Makes numbers 1 to N of every series, or of those named, checks each, and prints their spread.
//!
//! `cargo run --release -p sudoku-press-generator --example sweep -- 20000 [killer-hard ...]`

use std::collections::HashSet;
use std::error::Error;
use sudoku_press_generator::{
    Assessment, Number, Numbered, Series, Solutions, Technique, at_its_width,
};

/// What is counted of each puzzle.
#[derive(Default)]
struct Tally {
    givens: Vec<usize>,
    hard_steps: Vec<usize>,
    attempts: Vec<usize>,
    different: HashSet<String>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let last: Number = arguments.next().ok_or("give the last number")?.parse()?;
    let wanted: Vec<String> = arguments.collect();
    println!("| Puzzles | Givens | Steps above singles | Attempts | Different |");
    println!("|---|---|---|---|---|");
    for series in Series::all().filter(|one| wanted.is_empty() || wanted.contains(&one.to_string()))
    {
        let mut tally = Tally::default();
        for name in (1..=last.get()).filter_map(Number::new).map(|number| series.name(number)) {
            let puzzle = name.generate();
            tally.count(&puzzle).map_err(|fault| format!("{name} {fault}"))?;
        }
        let spreads = [tally.givens, tally.hard_steps, tally.attempts].map(spread).join(" | ");
        println!("| `{series}` | {spreads} | {} |", tally.different.len());
    }
    Ok(())
}

impl Tally {
    fn count(&mut self, puzzle: &Numbered) -> Result<(), &'static str> {
        let Numbered { name, sudoku, solution, .. } = puzzle;
        if puzzle.is_fallback {
            return Err("met the attempt limit");
        } else if sudoku.solve() != Ok(Solutions::One(*solution)) {
            return Err("is not proper");
        }
        let (techniques, is_finished) = at_its_width!(sudoku, |it| {
            let mut position = it.candidates();
            let steps = it.steps().inspect(|step| step.apply(&mut position));
            (Vec::from_iter(steps.map(|step| step.technique)), position.unsolved().is_empty())
        });
        let hardest = techniques.iter().copied().max().filter(|_| is_finished);
        let hardest = hardest.ok_or("is not finished by the steps")?;
        let assessment = Assessment { rating: hardest.rating(), technique: Some(hardest) };
        if sudoku.level(assessment) != Some(name.level()) {
            return Err("is rated at another level");
        }
        self.hard_steps.push(techniques.iter().filter(|&&it| it > Technique::HiddenSingle).count());
        self.givens.push(sudoku.given_count());
        self.attempts.push(puzzle.attempts as usize);
        self.different.insert(sudoku.to_string());
        Ok(())
    }
}

/// The least, the median and the most.
fn spread(mut values: Vec<usize>) -> String {
    values.sort_unstable();
    [0, values.len() / 2, values.len() - 1].map(|at| values[at].to_string()).join(", ")
}
