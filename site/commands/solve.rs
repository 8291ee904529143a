//! `solve`: one line of output for each puzzle.

use super::puzzle_files::PuzzleFiles;
use std::process::ExitCode;
use sudoku_press_generator::{Solutions, at_its_width};

/// Print each puzzle's solution, or `none`, or `multiple`
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press solve newspaper.txt collection.csv
  sudoku-press generate --level hard --numbers 1-10 | sudoku-press solve -
  sudoku-press solve --kind 6x6 class.txt
  echo 'https://www.f-puzzles.com/?load=N4Ig…' | sudoku-press solve -")]
pub struct Solve {
    #[command(flatten)]
    files: PuzzleFiles,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        self.files.answer_each(|sudoku| {
            Ok(at_its_width!(sudoku, |it| match it.solve()? {
                Solutions::None => "none\n".into(),
                Solutions::One(solution) => it.rules.write_grid(&solution) + "\n",
                Solutions::Many(_) => "multiple\n".into(),
            }))
        })
    }
}
