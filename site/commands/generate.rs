//! `generate`: numbered puzzles on standard output.

use super::rules_fields::RulesFields;
use crate::load::settings::NumberRange;
use rayon::prelude::*;
use serde::Serialize;
use std::io::{self, Write};
use std::process::ExitCode;
use sudoku_press_generator::{Kind, Level, Name, Numbered, Series, Symmetry, Technique};

/// Print numbered puzzles, in order
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press generate --level hard --numbers 4217
  sudoku-press generate --level easy --numbers 1-500 --format csv > easy.csv
  sudoku-press generate --kind killer --level medium --numbers 1-20 --format json")]
pub struct Generate {
    /// classic, 4x4, 6x6, diagonal, jigsaw or killer
    #[arg(long, default_value_t)]
    kind: Kind,

    /// beginner, easy, mild, medium, hard, expert, master or extreme; only classic has them all
    #[arg(long, value_parser = one_level)]
    level: Level,

    /// Which puzzles, from 1 to 999999
    #[arg(long, value_name = "A-B", allow_hyphen_values = true)]
    numbers: NumberRange,

    /// Place a classic puzzle's givens freely, not in 180° pairs
    #[arg(long)]
    asymmetric: bool,

    /// How to print each puzzle
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A character a cell, with . for an empty one; then the rules, unless it is classic
    Line,
    /// One object a line: id, puzzle, solution, givens, rating, technique, level, kind
    Json,
    /// A table with a header
    Csv,
}

fn one_level(text: &str) -> Result<Level, String> {
    let note = if text.contains(',') { ", and this command takes just one" } else { "" };
    text.parse().map_err(|error| format!("{error}{note}"))
}

/// Enough puzzles at a time that no thread idles for long between batches.
const BATCH_PER_THREAD: usize = 512;

impl Generate {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let symmetry = if self.asymmetric { Symmetry::Asymmetric } else { Symmetry::Symmetric };
        let series = Series::new(self.kind, self.level, symmetry).map_err(super::wrong_call)?;
        let mut names = self.numbers.iter().map(|number| series.name(number));
        let mut out = io::stdout().lock();
        if self.format == Format::Csv {
            writeln!(out, "{}", CSV_COLUMNS[..csv_width(self.kind)].join(","))?;
        }
        loop {
            let batch: Vec<Name> =
                names.by_ref().take(BATCH_PER_THREAD * rayon::current_num_threads()).collect();
            if batch.is_empty() {
                return Ok(ExitCode::SUCCESS);
            }
            let lines =
                batch.par_iter().with_max_len(4).map(|name| self.format.line(&name.generate()));
            out.write_all(lines.collect::<anyhow::Result<Vec<_>>>()?.concat().as_bytes())?;
        }
    }
}

impl Format {
    fn line(self, puzzle: &Numbered) -> anyhow::Result<String> {
        let line = match self {
            Self::Line => puzzle.sudoku.to_string(),
            Self::Json => serde_json::to_string(&Record::new(puzzle))?,
            Self::Csv => Record::new(puzzle).to_csv(puzzle),
        };
        Ok(line + "\n")
    }
}

#[derive(Serialize)]
struct Record {
    id: String,
    puzzle: String,
    solution: String,
    givens: usize,
    rating: &'static str,
    technique: Option<&'static str>,
    level: Option<&'static str>,
    #[serde(flatten)]
    rules: RulesFields,
}

const CSV_COLUMNS: [&str; 9] =
    ["id", "puzzle", "solution", "givens", "rating", "technique", "level", "kind", "rules"];

/// A classic table keeps its first columns, and only a kind with a layout needs the last.
fn csv_width(kind: Kind) -> usize {
    match (kind, kind.layout()) {
        (Kind::Classic, _) => 6,
        (_, None) => 8,
        _ => 9,
    }
}

impl Record {
    fn new(Numbered { name, sudoku, solution, .. }: &Numbered) -> Self {
        let assessment = sudoku.rate();
        Self {
            id: name.to_string(),
            puzzle: sudoku.cells(),
            solution: sudoku.rules.write_grid(solution),
            givens: sudoku.givens.filled().len(),
            rating: assessment.rating.name(),
            technique: assessment.technique.map(Technique::name),
            level: Level::of(sudoku, assessment).map(Level::name),
            rules: RulesFields::of(&sudoku.rules),
        }
    }

    /// No field can hold a comma or a quote, so none needs quoting.
    fn to_csv(&self, Numbered { name, sudoku, .. }: &Numbered) -> String {
        let Self { id, puzzle, solution, givens, rating, technique, level, .. } = self;
        let [technique, level] = [technique, level].map(|name| name.unwrap_or_default());
        let (givens, kind, rules) = (givens.to_string(), name.kind(), sudoku.rules.to_string());
        let fields =
            [id, puzzle, solution, &givens, *rating, technique, level, kind.name(), &rules];
        fields[..csv_width(kind)].join(",")
    }
}
