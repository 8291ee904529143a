//! Checks all that a book file says, and only then makes its puzzles.

use super::file::{BookFile, SectionTable, Setting, value};
use super::values::{Parsed, Prose};
use crate::load::input::composed;
use crate::load::print::{MOST_PUZZLES, Printer, make, make_dated};
use crate::load::puzzles::calendar::Calendar;
use crate::load::puzzles::file::{PuzzleFile, garbled_labels};
use crate::load::settings::{DateRange, Settings};
use crate::report::{counted, grouped};
use anyhow::{Result, bail};
use jiff::civil::Date;
use rayon::prelude::*;
use std::collections::{HashMap, hash_map};
use std::path::PathBuf;
use sudoku_press_generator::{Grid, Kind, Name, Series, Symmetry, Wide};
use sudoku_press_paper::book::{Manuscript, Section, shared_title};
use sudoku_press_paper::{Entry, Identity, Title, Wording};
use sudoku_press_reader::Found;
use toml::Spanned;

pub const FONT_ADVICE: &str = "name a font that has it in the book file: fonts = [\"FILE\"]";

/// A section's puzzles, before the slow work.
enum Source {
    Numbered(Vec<Name>),
    Dated(Vec<(Date, Name)>),
    Own(Vec<(Found, Grid<Wide>)>),
}

struct Reader<'a> {
    file: &'a BookFile,
    settings: &'a Settings,
    printer: &'a Printer,
    names: bool,
    /// Each file that a section has named, as read for a kind.
    files: HashMap<(PathBuf, Kind), PuzzleFile>,
}

pub fn manuscript(
    file: &BookFile,
    settings: &Settings,
    printer: &Printer,
    wording: &Wording,
) -> Result<Manuscript> {
    let table = &file.table;
    let names = table.puzzle_names.unwrap_or(true);
    let mut reader = Reader { file, settings, printer, names, files: HashMap::new() };
    let mut book = Manuscript {
        title: reader.title(&table.title)?,
        subtitle: reader.title(&table.subtitle)?,
        author: reader.title(&table.author)?,
        copyright: reader.prose(&table.copyright)?,
        introduction: reader.prose(&table.introduction)?,
        trim: table.trim.0,
        answers_per_page: value(&table.answers_per_page).map(|count| count.0),
        names: reader.names,
        site: file.site(settings)?,
        sections: Vec::new(),
    };
    if book.title.as_str().is_empty() {
        let message = "a book needs a title, above its first section: title = \"My Sudoku\"";
        bail!(file.fault_near(table.title.as_ref(), message));
    }
    if table.sections.is_empty() {
        let message = "a book needs a [[section]], with a `level` and `numbers`, or a `file`";
        bail!(file.fault_near(None::<&Spanned<()>>, message));
    }

    let (mut sources, mut room) = (Vec::new(), MOST_PUZZLES);
    for section in &table.sections {
        let source = reader.source(section, room)?;
        room -= match &source {
            Source::Numbered(names) => names.len(),
            Source::Dated(days) => days.len(),
            Source::Own(puzzles) => puzzles.len(),
        };
        sources.push(source);
        let section = section.get_ref();
        let (title, text) = (reader.title(&section.title)?, reader.prose(&section.text)?);
        let per_page = file.per_page(section);
        book.sections.push(Section { title, text, per_page, entries: Vec::new() });
    }
    for ((section, source), table) in book.sections.iter_mut().zip(sources).zip(&table.sections) {
        section.entries = match source {
            Source::Numbered(names) => make(&names),
            Source::Dated(days) => make_dated(&days),
            Source::Own(puzzles) => puzzles.into_par_iter().map(rated).collect(),
        };
        value(&table.get_ref().order).copied().unwrap_or_default().apply(&mut section.entries);
        if section.title.as_str().is_empty() {
            section.title = shared_title(&section.entries, wording);
        }
    }
    Ok(book)
}

impl Reader<'_> {
    fn title(&self, setting: &Setting<Parsed<Title>>) -> Result<Title> {
        let title = value(setting).map(|title| title.0.clone()).unwrap_or_default();
        self.printable(setting, title.as_str()).map(|()| title)
    }

    fn prose(&self, setting: &Setting<Parsed<Prose>>) -> Result<String> {
        let text = value(setting).map(|text| text.0.0.clone()).unwrap_or_default();
        self.printable(setting, &text).map(|()| text)
    }

    fn printable<T>(&self, setting: &Setting<T>, text: &str) -> Result<()> {
        let words = text.split(|it: char| it == ' ' || it.is_control());
        let fault = self.printer.first_unprintable(words, FONT_ADVICE);
        fault.map_or(Ok(()), |(_, error)| Err(self.file.fault_near(setting.as_ref(), error)))
    }

    /// The puzzles of a section, if there are at most `room`.
    fn source(&mut self, section: &Spanned<SectionTable>, room: usize) -> Result<Source> {
        let (file, table) = (self.file, section.get_ref());
        let too_many = || {
            let most = grouped(MOST_PUZZLES);
            file.fault(
                section,
                format!("a book holds at most {most} puzzles, and this section passes that"),
            )
        };
        if let Some(dates) = &table.dates {
            let days = self.days(table, dates, room)?;
            return if days.len() > room { Err(too_many()) } else { Ok(Source::Dated(days)) };
        }
        if let Some(path) = &table.file {
            let puzzles = self.read(table, path)?;
            return if puzzles.items.len() > room { Err(too_many()) } else { self.own(puzzles) };
        }
        let (Some(levels), Some(numbers)) = (&table.level, value(&table.numbers)) else {
            let needs = "a section needs a `level` and `numbers`, like \"easy\" and \"1-50\", or `dates`, or a `file`";
            bail!(file.fault(section, needs));
        };
        let kind = value(&table.kind).map(|kind| kind.0).unwrap_or_default();
        let mut names = Vec::new();
        for &level in &levels.get_ref().0 {
            let series = Series::new(kind, level, Symmetry::Symmetric);
            let mut series = series.map_err(|lack| file.fault(levels, lack))?;
            if let Some(wish) = table.asymmetric.as_ref().filter(|it| *it.get_ref()) {
                series = Series::new(kind, level, Symmetry::Asymmetric)
                    .map_err(|lack| file.fault(wish, lack))?;
            }
            let series = series.in_edition(self.settings.edition);
            names.extend(numbers.iter().take(room + 1).map(|number| series.name(number)));
            if names.len() > room {
                return Err(too_many());
            }
        }
        Ok(Source::Numbered(names))
    }

    /// A section's daily puzzles, up to just past `room`.
    fn days(
        &self,
        table: &SectionTable,
        dates: &Spanned<DateRange>,
        room: usize,
    ) -> Result<Vec<(Date, Name)>> {
        let others = [
            ("numbers", table.numbers.is_some()),
            ("file", table.file.is_some()),
            ("asymmetric", table.asymmetric.is_some()),
            ("order", table.order.is_some()),
        ];
        if let Some((other, _)) = others.iter().find(|(_, is_set)| *is_set) {
            let message = format!(
                "`dates` gives the daily puzzles in order, so it cannot go with `{other}`; remove one"
            );
            bail!(self.file.fault(dates, message));
        }
        let (kind, levels) = (value(&table.kind).map(|kind| kind.0), value(&table.level));
        let calendar =
            Calendar { settings: self.settings, kind, levels: levels.map_or(&[], |it| &it.0) };
        let days = calendar.names(dates.get_ref().iter().take(room + 1));
        days.map_err(|lack| self.file.fault(dates, lack))
    }

    /// All of a section's file, or the run of it that `numbers` picks.
    fn read(&mut self, table: &SectionTable, path: &Spanned<PathBuf>) -> Result<PuzzleFile> {
        let file = self.file;
        let for_numbered = "is for numbered puzzles, and this section has a `file`; remove one";
        if let Some(level) = &table.level {
            bail!(file.fault(level, format!("`level` {for_numbered}")));
        }
        if let Some(asymmetric) = &table.asymmetric {
            bail!(file.fault(asymmetric, format!("`asymmetric` {for_numbered}")));
        }
        let kind = value(&table.kind).map(|kind| kind.0).unwrap_or_default();
        let run =
            value(&table.numbers).map(|it| it.first.get() as usize - 1..it.last.get() as usize);
        let puzzles = match self.files.entry((path.get_ref().clone(), kind)) {
            hash_map::Entry::Occupied(known) => known.into_mut(),
            hash_map::Entry::Vacant(place) => {
                let sections = file.table.sections.iter().map(Spanned::get_ref);
                let sharers = sections.filter(|other| other.file.as_ref() == Some(path));
                let last = |it: &SectionTable| {
                    value(&it.numbers).map_or(MOST_PUZZLES, |it| it.last.get() as usize)
                };
                let enough = sharers.map(last).max().unwrap_or_default();
                let read = PuzzleFile::read(&file.folder.join(path.get_ref()), kind, enough);
                place.insert(read.map_err(|error| file.fault(path, format!("{error:#}")))?)
            }
        };
        let held = puzzles.items.len();
        let is_short = held < run.as_ref().map_or(1, |run| run.end);
        if is_short {
            // A file that cannot be read has a better message of its own.
            let message = format!("{} holds only {}", puzzles.name, counted(held, "puzzle"));
            puzzles.part(0..held).solved()?;
            bail!(
                table
                    .numbers
                    .as_ref()
                    .map_or(file.fault(path, &message), |it| file.fault(it, &message))
            );
        }
        Ok(puzzles.part(run.unwrap_or(0..held)))
    }

    fn own(&self, file: PuzzleFile) -> Result<Source> {
        const OR_NO_NAMES: &str = "or leave the labels out with puzzle_names = false";
        let name = file.name.clone();
        if let Some(garbled) = garbled_labels(&name, &file.items).filter(|_| self.names) {
            bail!("{garbled}, {OR_NO_NAMES}");
        }
        let puzzles = file.solved()?;
        let labels = Vec::from_iter(puzzles.iter().filter(|_| self.names).map(|it| label(&it.0)));
        match self.printer.first_unprintable(labels.iter().map(Title::as_str), FONT_ADVICE) {
            Some((place, error)) => {
                bail!("{name}:{}: {error}, {OR_NO_NAMES}", puzzles[place].0.line)
            }
            None => Ok(Source::Own(puzzles)),
        }
    }
}

/// A file that only counts its puzzles has not named them, and the book has numbers of its own.
fn label(found: &Found) -> Title {
    let label = found.label.as_deref().filter(|label| label.parse::<u16>().is_err());
    Title::shortened(&composed(label.unwrap_or_default()))
}

fn rated((found, solution): (Found, Grid<Wide>)) -> Entry {
    let (identity, sudoku) = (Identity::Own { label: label(&found), page: None }, found.sudoku);
    Entry { identity, rating: Some(sudoku.rate().rating), sudoku, solution, date: None }
}
