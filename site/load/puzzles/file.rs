//! A file of puzzles: its items as they are read, and its proper puzzles for printing.

use anyhow::{Context, Result, bail, ensure};
use rayon::iter::Either;
use rayon::prelude::*;
use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::{ControlFlow, Range};
use std::path::Path;
use sudoku_press_generator::{Grid, Kind, Wide};
use sudoku_press_reader::{Found, Item, Reader};

/// A file with more faults than this has them counted, not listed.
const MOST_LISTED: usize = 10;

/// About 3,000 puzzles: enough to keep every thread busy, and little to hold.
const CHUNK_BYTES: usize = 256 * 1024;

/// What a file holds, not yet checked.
pub struct PuzzleFile {
    /// What messages call it.
    pub name: String,
    pub items: Vec<Item>,
}

impl PuzzleFile {
    /// Reads until the file ends or proves to hold more than `enough`. `-` is standard input.
    pub fn read(path: &Path, kind: Kind, enough: usize) -> Result<Self> {
        let (name, mut items) = (name_of(path), Vec::new());
        let take = |more| {
            items.extend(more);
            if items.len() > enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let read = open(path).and_then(|input| stream(&name, input, kind, take));
        read.with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, items })
    }

    pub fn part(&self, run: Range<usize>) -> Self {
        Self { name: self.name.clone(), items: self.items[run].to_vec() }
    }

    /// Every puzzle with its solution, or an error with a line for each that has no single one.
    pub fn solved(self) -> Result<Vec<(Found, Grid<Wide>)>> {
        let Self { name, items } = self;
        let (puzzles, faults): (Vec<_>, Vec<_>) = items.into_par_iter().partition_map(|item| {
            let fault =
                |line: usize, cause: String| Either::Right(format!("{name}:{line}: {cause}"));
            match item.map(|found| (found.sudoku.examine(), found)) {
                Ok((Ok(solution), found)) => Either::Left((found, solution)),
                Ok((Err(flaw), found)) => fault(found.line, flaw),
                Err(error) => fault(error.line, error.fault.to_string()),
            }
        });
        let listed = faults[..faults.len().min(MOST_LISTED)].join("\n");
        if faults.len() > MOST_LISTED {
            bail!("{listed}\n{name}: and {} more", faults.len() - MOST_LISTED);
        }
        ensure!(faults.is_empty(), listed);
        Ok(puzzles)
    }
}

/// What messages call the file.
pub fn name_of(path: &Path) -> String {
    if path == "-" { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == "-" { Box::new(io::stdin().lock()) } else { Box::new(File::open(path)?) })
}

/// Gives `take` the items as they come, and then warns of any puzzle that a comment hid.
pub fn stream(
    name: &str,
    mut input: impl Read,
    kind: Kind,
    mut take: impl FnMut(Vec<Item>) -> ControlFlow<()>,
) -> io::Result<()> {
    let (mut reader, mut chunk) = (Reader::of_kind(kind), vec![0; CHUNK_BYTES]);
    loop {
        let length = match input.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            length => length?,
        };
        let is_last = length == 0 || reader.has_given_up();
        let mut items = if is_last { reader.finish() } else { reader.push(&chunk[..length]) };
        items.extend((length < CHUNK_BYTES).then(|| reader.pause()).flatten());
        if take(items).is_break() || is_last {
            break;
        }
    }
    if let Some(line) = reader.commented_puzzle() {
        _ = writeln!(io::stderr(), "warning: {name}:{line}: puzzles in comments are not read");
    }
    Ok(())
}

/// The warning for a file whose labels have lost letters, if these have.
pub fn garbled_labels(file: &str, items: &[Item]) -> Option<String> {
    let line = items.iter().flatten().find(|found| found.has_garbled_label())?.line;
    Some(format!(
        "{file}:{line}: some letters of this label cannot be read; save the file as UTF-8"
    ))
}
