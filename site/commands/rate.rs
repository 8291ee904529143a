//! `rate`: how hard each puzzle is, and on request how a person would solve it.

use super::puzzle_files::PuzzleFiles;
use super::rules_fields::{RulesFields, row_and_column};
use crate::load::input::Sources;
use crate::load::words::Strings;
use serde::Serialize;
use std::process::ExitCode;
use sudoku_press_generator::teaching::Wording;
use sudoku_press_generator::{AnySudoku, TooManyGuesses, Width, at_its_width};
use sudoku_press_generator::{Candidate, Compiled, Grid, Level, Solutions, Sudoku, Technique};

/// Print each puzzle's rating and the hardest technique that it needs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press rate newspaper.txt --steps
  sudoku-press rate collection.csv --format json > rated.jsonl")]
pub struct Rate {
    #[command(flatten)]
    files: PuzzleFiles,

    /// How to print each puzzle
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,

    /// Also print the steps that solve it
    #[arg(long)]
    steps: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The puzzle, then its rating and technique, or `none` or `multiple`
    Line,
    /// One object a line: puzzle, solutions, solution, rating, technique, level, effort, steps, kind, and any parts of its rules
    Json,
}

impl Rate {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let wording = Strings::load(&Sources::built_in())?.wording();
        let wording = self.steps.then_some(&wording);
        self.files.answer_each(|sudoku| {
            let record = at_its_width!(sudoku, |it| Record::new(it, self.format, wording))?;
            Ok(match self.format {
                Format::Line => record.to_lines(sudoku),
                Format::Json => serde_json::to_string(&record)? + "\n",
            })
        })
    }
}

#[derive(Serialize)]
struct Record {
    puzzle: String,
    /// 2 stands for any more than one.
    solutions: u8,
    #[serde(flatten)]
    proper: Option<Proper>,
    #[serde(flatten)]
    rules: RulesFields,
}

#[derive(Serialize)]
struct Proper {
    solution: String,
    rating: &'static str,
    technique: Option<&'static str>,
    level: Option<&'static str>,
    effort: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

#[derive(Serialize)]
struct Step {
    technique: &'static str,
    text: String,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
}

impl Record {
    /// Steps are given only with a `wording`.
    fn new<W: Compiled>(
        sudoku: &Sudoku<W>,
        format: Format,
        wording: Option<&Wording>,
    ) -> Result<Self, TooManyGuesses> {
        let proper = |solution: Grid<W>| {
            let (assessment, effort) = match format {
                Format::Json => sudoku.rate_with_effort(),
                _ => (sudoku.rate(), None),
            };
            Proper {
                solution: sudoku.rules.write_grid(&solution),
                rating: assessment.rating.name(),
                technique: assessment.technique.map(Technique::name),
                level: Level::of(sudoku, assessment).map(Level::name),
                effort,
                steps: wording.map(|wording| worded_steps(sudoku, wording)),
            }
        };
        let (solutions, proper) = match sudoku.solve()? {
            Solutions::None => (0, None),
            Solutions::One(solution) => (1, Some(proper(solution))),
            Solutions::Many(_) => (2, None),
        };
        Ok(Self {
            puzzle: sudoku.cells(),
            solutions,
            proper,
            rules: RulesFields::of(&sudoku.rules),
        })
    }

    fn to_lines(&self, sudoku: &AnySudoku) -> String {
        let Some(Proper { rating, technique, steps, .. }) = &self.proper else {
            let verdict = if self.solutions == 0 { "none" } else { "multiple" };
            return format!("{sudoku} {verdict}\n");
        };
        let puzzle = sudoku.to_string();
        let words: Vec<&str> = [&puzzle, *rating].into_iter().chain(*technique).collect();
        let steps = steps.iter().flatten().zip(1..);
        steps.fold(words.join(" ") + "\n", |lines, (Step { technique, text, .. }, number)| {
            lines + &format!("{number:4}. {technique}: {text}\n")
        })
    }
}

fn worded_steps<W: Compiled>(sudoku: &Sudoku<W>, wording: &Wording) -> Vec<Step> {
    let mut position = sudoku.candidates();
    let worded = sudoku.steps().map(|step| {
        let text = wording.text(&position, &step);
        step.apply(&mut position);
        Step {
            technique: step.technique.name(),
            text,
            place: step.place.iter().map(row_column_digit).collect(),
            remove: step.remove.iter().map(row_column_digit).collect(),
        }
    });
    worded.collect()
}

fn row_column_digit<W: Width>(&Candidate { cell, digit }: &Candidate<W>) -> [usize; 3] {
    let [row, column] = row_and_column(cell);
    [row, column, digit.get().into()]
}
