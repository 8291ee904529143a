//! Which puzzles a section has, and in what order.

use crate::file::SectionTable;
use crate::values::Order;
use crate::{BookFile, Fault};
use sudoku_press_generator::{Edition, Name, Series, Symmetry};
use sudoku_press_input::{Date, DateRange, Week, grouped};
use sudoku_press_paper::pdf::MOST_PUZZLES;
use sudoku_press_paper::{Entry, effort, gentlest_first};

/// A numbered puzzle that a book needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wanted {
    /// Its permanent name.
    pub name: Name,
    order: Order,
}

/// A puzzle, with what its section is ordered by.
#[derive(Clone, Debug)]
pub struct Made {
    entry: Entry,
    effort: u32,
}

impl Wanted {
    /// The slow step.
    pub fn make(&self) -> Made {
        Made::new(self.name.generate().into(), self.order)
    }
}

impl Made {
    pub(crate) fn new(entry: Entry, order: Order) -> Self {
        Self { effort: if order == Order::Effort { effort(&entry) } else { 0 }, entry }
    }
}

/// A section's puzzles, before the slow work.
pub enum Source {
    /// Each with its day, if it is a daily puzzle.
    Numbered(Vec<(Option<Date>, Name)>, Order),
    Own(Vec<Made>, Order),
}

impl Source {
    pub fn count(&self) -> usize {
        match self {
            Self::Numbered(names, _) => names.len(),
            Self::Own(puzzles, _) => puzzles.len(),
        }
    }

    pub fn wanted(&self) -> Vec<Wanted> {
        let &Self::Numbered(ref names, order) = self else { return Vec::new() };
        names.iter().map(|&(_, name)| Wanted { name, order }).collect()
    }

    /// In the order of printing. Numbered ones are the next of `made`.
    pub fn entries(self, made: &mut impl Iterator<Item = Made>) -> Vec<Entry> {
        let (puzzles, order) = match self {
            Self::Own(puzzles, order) => (puzzles, order),
            Self::Numbered(names, order) => {
                let dated = names.into_iter().zip(made).map(|((day, _), mut puzzle)| {
                    puzzle.entry.date = day.map(printed_date);
                    puzzle
                });
                (dated.collect(), order)
            }
        };
        let weighed = puzzles.into_iter().map(|Made { entry, effort }| (entry, effort));
        match order {
            Order::Number => weighed.map(|(entry, _)| entry).collect(),
            Order::Effort => gentlest_first(weighed.collect()),
        }
    }
}

/// A day, as paper takes it.
pub fn printed_date(date: Date) -> sudoku_press_paper::Date {
    let weekday = date.weekday().to_monday_one_offset();
    sudoku_press_paper::Date { year: date.year(), month: date.month(), day: date.day(), weekday }
}

/// The names of the section at `place`, up to just past `room`.
pub fn numbered(
    file: &BookFile,
    place: usize,
    (edition, week): (Edition, &Week),
    room: usize,
) -> Result<Source, Fault> {
    let table = &file.table.sections[place];
    let fault = |name: &str, cause: String| file.fault(&format!("section.{place}{name}"), cause);
    if let Some(dates) = table.dates {
        return days(table, dates, (edition, week), room).map_err(|cause| fault(".dates", cause));
    }
    let (Some(levels), Some(numbers)) = (&table.level, table.numbers) else {
        let needs = "a section needs a `level` and `numbers`, like \"easy\" and \"1-50\", or `dates`, or a `file`";
        return Err(fault("", needs.into()));
    };
    let kind = table.kind.as_ref().map(|kind| kind.0).unwrap_or_default();
    let mut names = Vec::new();
    for &level in &levels.0 {
        let mut series = Series::new(kind, level, Symmetry::Symmetric)
            .map_err(|lack| fault(".level", lack.to_string()))?;
        if table.asymmetric == Some(true) {
            series = Series::new(kind, level, Symmetry::Asymmetric)
                .map_err(|lack| fault(".asymmetric", lack.to_string()))?;
        }
        let (series, left) = (series.in_edition(edition), room + 1 - names.len());
        names.extend(numbers.iter().take(left).map(|number| (None, series.name(number))));
    }
    Ok(Source::Numbered(names, table.order.unwrap_or_default()))
}

fn days(
    table: &SectionTable,
    dates: DateRange,
    (edition, week): (Edition, &Week),
    room: usize,
) -> Result<Source, String> {
    let others = [
        ("numbers", table.numbers.is_some()),
        ("file", table.file.is_some()),
        ("asymmetric", table.asymmetric.is_some()),
        ("order", table.order.is_some()),
    ];
    if let Some((other, _)) = others.iter().find(|(_, is_set)| *is_set) {
        return Err(format!(
            "`dates` gives the daily puzzles in order, so it cannot go with `{other}`; remove one"
        ));
    }
    let kind = table.kind.as_ref().map(|kind| kind.0);
    let levels = table.level.as_ref().map_or(&[][..], |levels| &levels.0);
    let days = week.names(dates.iter().take(room + 1), edition, kind, levels)?;
    let names = days.into_iter().map(|(day, name)| (Some(day), name));
    Ok(Source::Numbered(names.collect(), Order::Number))
}

pub fn too_many(file: &BookFile, place: usize) -> Fault {
    let most = grouped(MOST_PUZZLES);
    let message = format!("a book holds at most {most} puzzles, and this section passes that");
    let fault = file.fault(&format!("section.{place}"), message);
    fault.known_as("too_many_puzzles").with("most", MOST_PUZZLES)
}
