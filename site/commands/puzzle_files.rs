//! What `solve` and `rate` share: files in, an answer for each puzzle out, in order.

use anyhow::Result;
use rayon::prelude::*;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use sudoku_press_generator::Grid;
use sudoku_press_generator::read::{Item, Reader};

/// About 3,000 puzzles: enough to keep every thread busy, and little to hold.
const CHUNK_BYTES: usize = 256 * 1024;

#[derive(clap::Args)]
pub struct PuzzleFiles {
    /// Lines of 81, drawn grids, CSV, .sdk, .sdm, .ss or OpenSudoku; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

/// Puzzles, and messages about what could not be read.
type Batch = Vec<Result<Grid, String>>;

impl PuzzleFiles {
    /// Prints the answers. What cannot be read is reported, and makes the status a failure.
    pub fn answer_each(&self, answer: impl Fn(&Grid) -> Result<String> + Sync) -> Result<ExitCode> {
        // Reading runs a batch ahead, on a thread that need not end if the output is closed.
        let (sender, batches) = sync_channel(1);
        let files = self.files.clone();
        thread::Builder::new().spawn(move || files.iter().for_each(|file| read(file, &sender)))?;

        let mut status = ExitCode::SUCCESS;
        for batch in batches {
            for run in batch.split_inclusive(Result::is_err) {
                let answers = run.par_iter().flatten().map(&answer).collect::<Result<Vec<_>>>()?;
                io::stdout().write_all(answers.concat().as_bytes())?;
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

fn read(path: &Path, sender: &SyncSender<Batch>) {
    let is_standard_input = path.as_os_str() == "-";
    let name = if is_standard_input { "<stdin>".into() } else { path.display().to_string() };
    // Sending fails only when the process is already on its way out.
    let send = |batch: Batch| drop(sender.send(batch));
    let send_items = |items: Vec<Item>| {
        let named = items.into_iter().map(|item| match item {
            Ok(found) => Ok(found.grid),
            Err(error) => Err(format!("{name}:{}: {}", error.line, error.fault)),
        });
        send(named.collect());
    };
    let outcome = if is_standard_input {
        stream(io::stdin().lock(), send_items)
    } else {
        File::open(path).and_then(|file| stream(file, send_items))
    };
    if let Err(error) = outcome {
        let mend = if name.parse::<Grid>().is_ok() {
            "; pipe a puzzle in, and name the file -"
        } else {
            ""
        };
        send(vec![Err(format!("cannot read {name}: {error}{mend}"))]);
    }
}

fn stream(mut input: impl Read, send: impl Fn(Vec<Item>)) -> io::Result<()> {
    let mut reader = Reader::default();
    let mut chunk = vec![0; CHUNK_BYTES];
    while !reader.has_given_up() {
        match input.read(&mut chunk) {
            Ok(0) => break,
            Ok(length) => send(reader.push(&chunk[..length])),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    send(reader.finish());
    Ok(())
}
