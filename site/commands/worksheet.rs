//! `worksheet`: puzzles and their keys as a PDF.

use crate::load::content::languages::Translation;
use crate::load::print::ordering::Order;
use crate::load::print::{
    MOST_PUZZLES, Printer, common_note, make, make_dated, site_for_codes, wording,
};
use crate::load::puzzles::calendar::Calendar;
use crate::load::puzzles::file::{read_puzzles, solved};
use crate::load::settings::{BaseUrl, DateRange, NumberRange, Settings, SiteFlags, per_page};
use crate::load::theme::assets::Logo;
use crate::report::{counted, grouped, size};
use crate::sinks::Destination;
use anyhow::{Result, ensure};
use jiff::civil::Date;
use rayon::prelude::*;
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;
use sudoku_press_generator::{Edition, Grid, Kind, Level, Name, NameError, Series, Symmetry, Wide};
use sudoku_press_paper::{Entry, Options, Paper, Parts, PerPage, Selection, Title, Worksheet};
use sudoku_press_paper::{Identity, Style, Wording, has_pictures};
use sudoku_press_reader::Found;

const FONT_ADVICE: &str = "name a font that has it with --font FILE";
const NO_PICTURES: &str = "--pictures is for 4x4 and 6x6 puzzles";

/// Write puzzles and their keys as a PDF
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press worksheet --level easy --numbers 1-12 --answers --out easy.pdf
  sudoku-press worksheet --level easy,medium,hard --numbers 1-100 --title \"Winter book\" --out book.pdf
  sudoku-press worksheet --kind killer --level easy,medium --numbers 1-4 --answers --out killer.pdf
  sudoku-press worksheet --level easy --numbers 1-60 --pupils 30 --per-page 2 --name-and-date --out class.pdf
  sudoku-press worksheet --level easy --numbers 1-7 --large-print --rules --out week.pdf
  sudoku-press worksheet --kind 4x4 --level beginner --numbers 1-5 --pictures --out infants.pdf
  sudoku-press worksheet --dates 2027-01-01..2027-01-31 --answers --out january.pdf
  sudoku-press worksheet club.txt --answers --out club.pdf")]
pub struct WorksheetCommand {
    /// Your own puzzles in place of numbered ones: any files that `rate` reads; - is standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["level", "numbers", "dates", "edition", "asymmetric"])]
    files: Vec<PathBuf>,

    /// classic, 4x4, 6x6, diagonal, jigsaw or killer; with files, for puzzles whose data names no kind [default: classic]
    #[arg(long, value_name = "K", value_parser = named::<Kind>)]
    kind: Option<Kind>,

    /// beginner, easy, mild, medium, hard, expert, master or extreme, if the kind has it; several are printed in the order given
    #[arg(long, required_unless_present_any = ["files", "dates"], value_name = "L[,L...]", value_delimiter = ',', value_parser = named::<Level>)]
    level: Vec<Level>,

    /// Which puzzles of each level, from 1 to 999999; at most 20,000 in all
    #[arg(long, required_unless_present_any = ["files", "dates"], value_name = "A-B", allow_hyphen_values = true)]
    numbers: Option<NumberRange>,

    /// The site's daily puzzles in place of numbers: one day, or days like 2027-01-01..2027-01-31
    #[arg(long, value_name = "A..B", conflicts_with_all = ["numbers", "asymmetric", "order", "pupils"])]
    dates: Option<DateRange>,

    /// A word such as owl, for a set of puzzles of your own [default: the site's]
    #[arg(long, value_name = "WORD")]
    edition: Option<Edition>,

    /// The order of the puzzles, on each pupil's sheets
    #[arg(long, value_enum, default_value_t)]
    order: Order,

    /// Place the givens freely, not in 180° pairs (classic only)
    #[arg(long)]
    asymmetric: bool,

    /// Puzzles on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value = "4", allow_hyphen_values = true, value_parser = per_page)]
    #[arg(default_value_ifs = [("large_print", "true", "1"), ("pictures", "true", "1")])]
    per_page: PerPage,

    /// Heavy digits and lines, for poor eyesight; one on a page unless --per-page says, keys too
    #[arg(long)]
    large_print: bool,

    /// Add a box that says how to play
    #[arg(long)]
    rules: bool,

    /// For 4x4 and 6x6: pictures in place of digits, and tiles to cut out; one on a page unless --per-page says
    #[arg(long)]
    pictures: bool,

    /// a4 or letter
    #[arg(long, default_value = "a4", value_parser = paper)]
    paper: Paper,

    /// Add the keys, six to a page, after the puzzles
    #[arg(long)]
    answers: bool,

    /// Write the keys and not the puzzles
    #[arg(long)]
    answers_only: bool,

    /// The heading of every page, up to 100 characters
    #[arg(long, value_name = "T")]
    title: Option<Title>,

    /// Add lines for a name and a date
    #[arg(long)]
    name_and_date: bool,

    /// Share the puzzles out equally among N pupils, so that each gets a different sheet
    #[arg(long, value_name = "N", default_value = "1", allow_hyphen_values = true, value_parser = pupils)]
    pupils: usize,

    /// A font for characters beyond Latin, Greek and Cyrillic; may be repeated
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,

    /// Your site's address; each puzzle then carries a QR code that opens it there
    #[arg(long, value_name = "URL")]
    base_url: Option<BaseUrl>,

    /// Leave out the QR codes
    #[arg(long)]
    no_qr: bool,

    /// The site whose edition, week, base URL, language, fonts and strings to use [default: sudoku-press.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// The file to write, or - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
}

impl WorksheetCommand {
    pub fn run(self) -> Result<ExitCode> {
        let mut settings =
            SiteFlags::only(self.config.clone(), self.base_url.clone()).settings()?;
        settings.edition = self.edition.unwrap_or(settings.edition);
        let names = self.numbers.map(|numbers| self.names(numbers, settings.edition));
        let names = names.transpose().map_err(super::wrong_call)?;
        let days = self.dates.map(|dates| self.days(dates, &settings));
        let days = days.transpose().map_err(super::wrong_call)?;
        let out = Destination::new(&self.out)?;
        let translation = Translation::load(&settings)?;
        let wording = wording(&translation.strings()?);
        let logo = Logo::load(&translation.sources())?
            .map(|it| it.on_sheets(String::new()))
            .transpose()?;
        let printer = Printer::new(&settings, &self.font)?;
        let options = self.options(if self.no_qr { None } else { site_for_codes(&settings)? });
        let options = Options { logo, ..options };
        let lay_out = |entries| Worksheet::new(entries, options.clone(), wording.clone());

        let entries = match (names, days) {
            (Some(names), _) => {
                // One puzzle shows a missing character at once, where a thick book would take a while.
                printer.pdf(&lay_out(vec![names[0].generate().into()]), FONT_ADVICE)?;
                self.ordered(make(&names))
            }
            (_, Some(days)) => make_dated(&days),
            _ => numbered_through(self.ordered(rated(self.read()?)), &wording),
        };
        let note = common_note(entries.iter().filter_map(Entry::name), "--edition WORD");
        let puzzles = counted(entries.len(), "puzzle");
        let sheet = lay_out(entries);
        let pdf = printer.pdf(&sheet, FONT_ADVICE)?;
        out.write(&pdf)?;
        if let Some(count) = sheet.reduced_to() {
            let asked = self.per_page.get();
            eprintln!("warning: at {asked} a page the cells would be too small, so it has {count}");
        }
        let pages = counted(sheet.page_count(), "page");
        eprintln!("Wrote {out}: {puzzles} on {pages}, {}", size(pdf.len() as u64));
        note.inspect(|note| eprintln!("{note}"));
        Ok(ExitCode::SUCCESS)
    }

    /// Each pupil keeps the same puzzles, so that no one gets all the hard ones.
    fn ordered(&self, mut entries: Vec<Entry>) -> Vec<Entry> {
        let share = (entries.len() / self.pupils).max(1);
        entries.chunks_mut(share).for_each(|share| self.order.apply(share));
        entries
    }

    fn days(&self, dates: DateRange, settings: &Settings) -> Result<Vec<(Date, Name)>, String> {
        let calendar = Calendar { settings, kind: self.kind, levels: &self.level };
        let days = calendar.names(dates.iter().take(MOST_PUZZLES + 1))?;
        if days.len() > MOST_PUZZLES {
            return Err(format!(
                "one file holds at most {} puzzles; split the dates",
                grouped(MOST_PUZZLES)
            ));
        }
        if self.pictures && !days.iter().any(|(_, name)| has_pictures(name.kind())) {
            return Err(format!("{NO_PICTURES}; add --kind 4x4 or --kind 6x6"));
        }
        Ok(days)
    }

    /// The numbered puzzles to print, or what is wrong with the flags taken together.
    fn names(&self, numbers: NumberRange, edition: Edition) -> Result<Vec<Name>, String> {
        let Self { level: levels, pupils, .. } = self;
        let kind = self.kind.unwrap_or_default();
        if self.pictures && !has_pictures(kind) {
            return Err(format!("{NO_PICTURES}; add --kind 4x4 or --kind 6x6"));
        }
        if let Some(index) = (0..levels.len()).find(|&i| levels[..i].contains(&levels[i])) {
            return Err(format!("--level names {} twice", levels[index]));
        }
        let symmetry = if self.asymmetric { Symmetry::Asymmetric } else { Symmetry::Symmetric };
        let series = levels.iter().map(|&level| Series::new(kind, level, symmetry));
        let series = series.map(|series| series.map(|series| series.in_edition(edition)));
        let series = series.collect::<Result<_, _>>().map_err(|error| error.to_string())?;
        let length = numbers.iter().count();
        if !length.is_multiple_of(*pupils) {
            return Err(format!(
                "--numbers {numbers} cannot be shared equally among {pupils} pupils; \
                 give a range of {}",
                counted(length.next_multiple_of(*pupils), "number")
            ));
        }
        let selection =
            Selection { series, first: numbers.first, count: length / pupils, pupils: *pupils };
        // A range is never empty and never runs past the last number.
        selection.names(MOST_PUZZLES).map_err(|_| {
            let (total, most) = (grouped(selection.total()), grouped(MOST_PUZZLES));
            format!("that is {total} puzzles, and one file holds at most {most}; split the range")
        })
    }

    /// The puzzles of the files, in order, each with its solution.
    fn read(&self) -> Result<Vec<(Found, Grid<Wide>)>> {
        let mut puzzles = Vec::new();
        for path in &self.files {
            let room = MOST_PUZZLES - puzzles.len();
            let file = read_puzzles(path, self.kind.unwrap_or_default(), room)?;
            ensure!(
                file.items.len() <= room,
                "{} makes more than {} puzzles, the most that one PDF holds; split them",
                file.name,
                grouped(MOST_PUZZLES)
            );
            puzzles.extend(solved(&file)?);
        }
        ensure!(
            puzzles.len().is_multiple_of(self.pupils),
            "{} cannot be shared equally among {} pupils",
            counted(puzzles.len(), "puzzle"),
            self.pupils
        );
        let is_small = |(found, _): &(Found, Grid<Wide>)| has_pictures(found.sudoku.kind());
        ensure!(
            !self.pictures || puzzles.iter().any(is_small),
            "{NO_PICTURES}, and there are none"
        );
        Ok(puzzles)
    }

    fn options(&self, site: Option<String>) -> Options {
        Options {
            title: self.title.clone().unwrap_or_default(),
            per_page: self.per_page,
            parts: match (self.answers_only, self.answers) {
                (true, _) => Parts::Keys,
                (false, true) => Parts::Both,
                (false, false) => Parts::Puzzles,
            },
            name_and_date: self.name_and_date,
            rules_box: self.rules,
            style: Style { large_print: self.large_print, pictures: self.pictures },
            pupils: self.pupils,
            paper: self.paper,
            site,
            ..Options::default()
        }
    }
}

fn rated(puzzles: Vec<(Found, Grid<Wide>)>) -> Vec<Entry> {
    let entry = |(found, solution): (Found, Grid<Wide>)| {
        let label = Title::shortened(found.label.as_deref().unwrap_or_default());
        let (identity, sudoku) = (Identity::Own { label, page: None }, found.sudoku);
        Entry { identity, rating: Some(sudoku.rate().rating), sudoku, solution, date: None }
    };
    puzzles.into_par_iter().map(entry).collect()
}

/// Own puzzles are numbered through the worksheet, so that each finds its key whatever its label.
fn numbered_through(mut entries: Vec<Entry>, wording: &Wording) -> Vec<Entry> {
    for (entry, number) in entries.iter_mut().zip(1..) {
        if let Identity::Own { label, .. } = &entry.identity {
            let label = Some(label.as_str()).filter(|label| !label.is_empty());
            entry.identity = Identity::listed(number, label, None, wording);
        }
    }
    entries
}

fn named<T: FromStr<Err = NameError>>(text: &str) -> Result<T, NameError> {
    text.trim().parse()
}

fn paper(text: &str) -> Result<Paper, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "a4" => Ok(Paper::A4),
        "letter" => Ok(Paper::Letter),
        _ => Err("the papers are a4 and letter"),
    }
}

fn pupils(text: &str) -> Result<usize, String> {
    let count = text.trim().parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count));
    count.ok_or_else(|| format!("the count of pupils is a whole number from 1 to {MOST_PUZZLES}"))
}
