//! The publisher's own puzzles, from the files that sections name.

use crate::Fault;
use crate::file::SectionTable;
use crate::named_files::NamedFiles;
use crate::puzzles::{Made, Source, too_many};
use crate::refusals::FONT_ADVICE;
use std::collections::HashMap;
use sudoku_press_generator::{Grid, Kind, Wide};
use sudoku_press_input::{Examined, PuzzleFile, composed, counted, garbled_labels};
use sudoku_press_paper::book::Manuscript;
use sudoku_press_paper::pdf::{MOST_PUZZLES, Workers, first_unprintable};
use sudoku_press_paper::{Entry, Identity, Title};
use sudoku_press_reader::Found;

pub struct OwnPuzzles<'a> {
    files: &'a NamedFiles<'a>,
    book: &'a Manuscript,
    /// Each file that a section has named, as read for a kind.
    read: HashMap<(String, Kind), PuzzleFile>,
    pub warnings: Vec<Fault>,
}

impl<'a> OwnPuzzles<'a> {
    pub fn new(files: &'a NamedFiles<'a>, book: &'a Manuscript) -> Self {
        Self { files, book, read: HashMap::new(), warnings: Vec::new() }
    }

    /// The puzzles of the section at `place`, if there are at most `room`.
    pub fn source(
        &mut self,
        place: usize,
        path: &str,
        room: usize,
        workers: &impl Workers,
    ) -> Result<Source, Fault> {
        const OR_NO_NAMES: &str = "or leave the labels out with puzzle_names = false";
        let chosen = self.chosen(place, path)?;
        if chosen.items.len() > room {
            return Err(too_many(self.files.file, place));
        }
        // These faults are in the file of puzzles, and give its lines.
        let setting = format!("section.{place}.file");
        let fault = |message: String| Fault::new(&setting, message).known_as("bad_label");
        let (name, has_names) = (&chosen.name, self.book.names);
        if let Some(garbled) = garbled_labels(name, &chosen.items).filter(|_| has_names) {
            return Err(fault(format!("{garbled}, {OR_NO_NAMES}")));
        }
        let examined = workers.map(chosen.items.len(), |index| chosen.examine(index));
        let puzzles = proper(&chosen, examined, &setting)?;
        let labels = Vec::from_iter(puzzles.iter().filter(|_| has_names).map(|it| label(&it.0)));
        if let Some((at, error)) =
            first_unprintable(labels.iter().map(Title::as_str), &self.book.fonts)
        {
            let (line, error) = (puzzles[at].0.line, error.advised(FONT_ADVICE));
            return Err(fault(format!("{name}:{line}: {error}, {OR_NO_NAMES}")));
        }

        let order = self.files.file.table.sections[place].order.unwrap_or_default();
        let rated = |index: usize| {
            let (found, solution) = (&puzzles[index].0, puzzles[index].1);
            let (identity, sudoku) =
                (Identity::Own { label: label(found), page: None }, found.sudoku.clone());
            let rating = Some(sudoku.rate().rating);
            Made::new(Entry { identity, rating, sudoku, solution, date: None }, order)
        };
        Ok(Source::Own(workers.map(puzzles.len(), rated), order))
    }

    /// All of a section's file, or the run of it that `numbers` picks.
    fn chosen(&mut self, place: usize, path: &str) -> Result<PuzzleFile, Fault> {
        let (file, setting) = (self.files.file, |name| format!("section.{place}.{name}"));
        let table = &file.table.sections[place];
        let others = [("level", table.level.is_some()), ("asymmetric", table.asymmetric.is_some())];
        if let Some(&(other, _)) = others.iter().find(|(_, is_set)| *is_set) {
            let message = "is for numbered puzzles, and this section has a `file`; remove one";
            return Err(file.fault(&setting(other), format!("`{other}` {message}")));
        }
        let key = (path.to_owned(), table.kind.as_ref().map(|kind| kind.0).unwrap_or_default());
        if !self.read.contains_key(&key) {
            let read = self.read_file(&setting("file"), path, key.1)?;
            self.read.insert(key.clone(), read);
        }
        let puzzles = &self.read[&key];
        let held = puzzles.items.len();
        let run = table.numbers.map(|it| it.first.get() as usize - 1..it.last.get() as usize);
        if held < run.as_ref().map_or(1, |run| run.end) {
            // A file that cannot be read has a better message of its own.
            let examined = (0..held).map(|index| puzzles.examine(index)).collect();
            proper(puzzles, examined, &setting("file"))?;
            let message = format!("{} holds only {}", puzzles.name, counted(held, "puzzle"));
            let fault =
                file.fault(&setting(if run.is_some() { "numbers" } else { "file" }), message);
            return Err(fault.known_as("few_puzzles").with("count", held));
        }
        Ok(puzzles.part(run.unwrap_or(0..held)))
    }

    /// As much of a file as any section asks for.
    fn read_file(&mut self, setting: &str, path: &str, kind: Kind) -> Result<PuzzleFile, Fault> {
        let sections = self.files.file.table.sections.iter();
        let last = |it: &SectionTable| it.numbers.map_or(MOST_PUZZLES, |it| it.last.get() as usize);
        let enough = sections.filter(|it| it.file.as_deref() == Some(path)).map(last).max();
        let read = |(name, input)| PuzzleFile::read(name, input, kind, enough.unwrap_or_default());
        let (puzzles, warning) = (self.files.open)(path)
            .and_then(read)
            .map_err(|cause| self.files.unreadable(setting, path, cause))?;
        self.warnings
            .extend(warning.map(|warning| Fault::new(setting, warning).known_as("commented")));
        Ok(puzzles)
    }
}

/// Every puzzle with its solution, or a fault that lists those without a single one.
fn proper(
    puzzles: &PuzzleFile,
    examined: Vec<Examined>,
    setting: &str,
) -> Result<Vec<(Found, Grid<Wide>)>, Fault> {
    let first = examined.iter().position(Result::is_err).map(|index| &puzzles.items[index]);
    let line = first.map_or(0, |item| item.as_ref().map_or_else(|it| it.line, |it| it.line));
    let fault = |error| Fault::new(setting, error).known_as("bad_puzzle").with("line", line);
    puzzles.proper(examined).map_err(fault)
}

/// A file that only counts its puzzles has not named them, and the book has numbers of its own.
fn label(found: &Found) -> Title {
    let label = found.label.as_deref().filter(|label| label.parse::<u16>().is_err());
    Title::shortened(&composed(label.unwrap_or_default()))
}
