//! What `solve` and `rate` share: files in, an answer for each puzzle out, in order.

use crate::load::puzzles::file::{garbled_labels, name_of, open, stream};
use anyhow::Result;
use rayon::prelude::*;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use sudoku_press_generator::{AnySudoku, Grid, Kind};
use sudoku_press_reader::Item;

#[derive(clap::Args)]
pub struct PuzzleFiles {
    /// Lines of cells, drawn grids, CSV, JSON, XML, links to f-puzzles, or other programs' files and codes; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// For puzzles whose data names no kind: classic, 4x4, 6x6, diagonal, jigsaw, windoku, 16x16, or samurai for five grids in turn
    #[arg(long, default_value_t)]
    kind: Kind,
}

/// Some items of the named file, or why no more of it can be read.
type Batch = Result<(String, Vec<Item>), String>;

impl PuzzleFiles {
    /// Prints the answers. What cannot be read is reported, and makes the status a failure.
    pub fn answer_each(
        &self,
        answer: impl Fn(&AnySudoku) -> Result<String> + Sync,
    ) -> Result<ExitCode> {
        // Reading runs a batch ahead, on a thread that need not end if the output is closed.
        let (sender, batches) = sync_channel(1);
        let (files, kind) = (self.files.clone(), self.kind);
        thread::Builder::new()
            .spawn(move || files.iter().for_each(|file| read(file, kind, &sender)))?;

        let mut status = ExitCode::SUCCESS;
        for batch in batches {
            let outcomes: Vec<Result<String, String>> = match batch {
                Ok((name, items)) => {
                    let outcome = |item: &Item| match item {
                        Ok(found) => answer(&found.sudoku)
                            .map_err(|cause| format!("{name}:{}: {cause}", found.line)),
                        Err(error) => Err(format!("{name}:{}: {}", error.line, error.fault)),
                    };
                    items.par_iter().map(outcome).collect()
                }
                Err(message) => vec![Err(message)],
            };
            for run in outcomes.split_inclusive(Result::is_err) {
                let answers: String = run.iter().flatten().map(String::as_str).collect();
                io::stdout().write_all(answers.as_bytes())?;
                if let Some(Err(message)) = run.last() {
                    // Answers still matter when nobody is reading the errors.
                    let _ = writeln!(io::stderr(), "error: {message}");
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }
}

fn read(path: &Path, kind: Kind, sender: &SyncSender<Batch>) {
    let name = name_of(path);
    let mut has_warned = false;
    let send = |items: Vec<Item>| {
        if !has_warned && let Some(warning) = garbled_labels(&name, &items) {
            has_warned = true;
            _ = writeln!(io::stderr(), "warning: {warning}");
        }
        // Sending fails only when the process is already on its way out.
        _ = sender.send(Ok((name.clone(), items)));
        ControlFlow::Continue(())
    };
    if let Err(error) = open(path).and_then(|input| stream(&name, input, kind, send)) {
        let is_puzzle = name.parse::<Grid>().is_ok();
        let mend = if is_puzzle { "; pipe a puzzle in, and name the file -" } else { "" };
        _ = sender.send(Err(format!("cannot read {name}: {error}{mend}")));
    }
}
