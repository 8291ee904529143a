//! A file of puzzles: its items as they are read, and its proper puzzles for printing.

use anyhow::{Result, bail, ensure};
use std::io::{self, Read};
use std::ops::{ControlFlow, Range};
use sudoku_press_generator::{Grid, Kind, Wide};
use sudoku_press_reader::{Found, Item, Reader};

/// A file with more faults than this has them counted, not listed.
const MOST_LISTED: usize = 10;

/// About 3,000 puzzles: enough to keep every thread busy, and little to hold.
const CHUNK_BYTES: usize = 256 * 1024;

/// A puzzle with its solution, or the file, the line and the reason that it has no single one.
pub type Examined = Result<(Found, Grid<Wide>), String>;

/// What a file holds, not yet checked.
pub struct PuzzleFile {
    /// What messages call it.
    pub name: String,
    /// Its puzzles, and what stands where one should be.
    pub items: Vec<Item>,
}

impl PuzzleFile {
    /// Reads until `input` ends or proves to hold more than `enough`. Also gives any warning.
    pub fn read(
        name: String,
        input: impl Read,
        kind: Kind,
        enough: usize,
    ) -> io::Result<(Self, Option<String>)> {
        let mut items = Vec::new();
        let warning = stream(&name, input, kind, |more| {
            items.extend(more);
            if items.len() > enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok((Self { name, items }, warning))
    }

    /// The items in `run`.
    pub fn part(&self, run: Range<usize>) -> Self {
        Self { name: self.name.clone(), items: self.items[run].to_vec() }
    }

    /// Solves one item, so that the caller can share them among threads.
    pub fn examine(&self, index: usize) -> Examined {
        let name = &self.name;
        match &self.items[index] {
            Ok(found) => match found.sudoku.examine() {
                Ok(solution) => Ok((found.clone(), solution)),
                Err(flaw) => Err(format!("{name}:{}: {flaw}", found.line)),
            },
            Err(error) => Err(format!("{name}:{}: {}", error.line, error.fault)),
        }
    }

    /// Every puzzle with its solution, or an error with a line for each that has no single one.
    pub fn proper(&self, examined: Vec<Examined>) -> Result<Vec<(Found, Grid<Wide>)>> {
        let faults = Vec::from_iter(examined.iter().filter_map(|it| it.as_ref().err().cloned()));
        let listed = faults[..faults.len().min(MOST_LISTED)].join("\n");
        if faults.len() > MOST_LISTED {
            bail!("{listed}\n{}: and {} more", self.name, faults.len() - MOST_LISTED);
        }
        ensure!(faults.is_empty(), listed);
        Ok(examined.into_iter().flatten().collect())
    }
}

/// Gives `take` the items as they come, and then the warning for any puzzle that a comment hid.
pub fn stream(
    name: &str,
    mut input: impl Read,
    kind: Kind,
    mut take: impl FnMut(Vec<Item>) -> ControlFlow<()>,
) -> io::Result<Option<String>> {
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
    Ok(reader
        .commented_puzzle()
        .map(|line| format!("{name}:{line}: puzzles in comments are not read")))
}

/// The warning for a file whose labels have lost letters, if these have.
pub fn garbled_labels(file: &str, items: &[Item]) -> Option<String> {
    let line = items.iter().flatten().find(|found| found.has_garbled_label())?.line;
    Some(format!(
        "{file}:{line}: some letters of this label cannot be read; save the file as UTF-8"
    ))
}
