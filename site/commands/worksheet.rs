//! `worksheet`: puzzles and their keys as a PDF.

use crate::load::languages::Translation;
use crate::load::printing::{MOST_PUZZLES, Printer, make, site_for_codes, wording};
use crate::load::puzzle_file::PuzzleFile;
use crate::load::settings::{BaseUrl, NumberRange, SiteFlags, per_page};
use crate::report::{counted, grouped, size};
use crate::sinks::Destination;
use anyhow::{Result, ensure};
use rayon::prelude::*;
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;
use sudoku_press_generator::{Grid, Kind, Level, Name, NameError, Series, Symmetry};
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
  sudoku-press worksheet club.txt --answers --out club.pdf")]
pub struct WorksheetCommand {
    /// Your own puzzles in place of numbered ones: any files that `rate` reads; - is standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["level", "numbers", "asymmetric"])]
    files: Vec<PathBuf>,

    /// classic, 4x4, 6x6, diagonal, jigsaw or killer; with files, for puzzles whose data names no kind
    #[arg(long, value_name = "K", default_value = "classic", value_parser = named::<Kind>)]
    kind: Kind,

    /// beginner, easy, mild, medium, hard, expert, master or extreme, if the kind has it; several are printed in the order given
    #[arg(long, required_unless_present = "files", value_name = "L[,L...]", value_delimiter = ',', value_parser = named::<Level>)]
    level: Vec<Level>,

    /// Which puzzles of each level, from 1 to 999999; at most 20,000 in all
    #[arg(long, required_unless_present = "files", value_name = "A-B", allow_hyphen_values = true)]
    numbers: Option<NumberRange>,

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

    /// The site whose base URL, language, fonts and strings to use [default: sudoku-press.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// The file to write, or - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
}

impl WorksheetCommand {
    pub fn run(self) -> Result<ExitCode> {
        let names = self.numbers.map(|numbers| self.names(numbers));
        let names = names.transpose().map_err(super::wrong_call)?;
        let out = Destination::new(&self.out)?;
        let settings = SiteFlags::only(self.config.clone(), self.base_url.clone()).settings()?;
        let wording = wording(&Translation::load(&settings)?.strings()?);
        let printer = Printer::new(&settings, &self.font)?;
        let options = self.options(if self.no_qr { None } else { site_for_codes(&settings)? });
        let lay_out = |entries| Worksheet::new(entries, options.clone(), wording.clone());

        let entries = match names {
            Some(names) => {
                // One puzzle shows a missing character at once, where a thick book would take a while.
                printer.pdf(&lay_out(vec![names[0].generate().into()]), FONT_ADVICE)?;
                make(&names)
            }
            None => rated(self.read()?, &wording),
        };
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
        Ok(ExitCode::SUCCESS)
    }

    /// The numbered puzzles to print, or what is wrong with the flags taken together.
    fn names(&self, numbers: NumberRange) -> Result<Vec<Name>, String> {
        let Self { level: levels, pupils, .. } = self;
        if self.pictures && !has_pictures(self.kind) {
            return Err(format!("{NO_PICTURES}; add --kind 4x4 or --kind 6x6"));
        }
        if let Some(index) = (0..levels.len()).find(|&i| levels[..i].contains(&levels[i])) {
            return Err(format!("--level names {} twice", levels[index]));
        }
        let symmetry = if self.asymmetric { Symmetry::Asymmetric } else { Symmetry::Symmetric };
        let series = levels.iter().map(|&level| Series::new(self.kind, level, symmetry));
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
    fn read(&self) -> Result<Vec<(Found, Grid)>> {
        let mut puzzles = Vec::new();
        for path in &self.files {
            let room = MOST_PUZZLES - puzzles.len();
            let file = PuzzleFile::read(path, self.kind, room)?;
            ensure!(
                file.items.len() <= room,
                "{} makes more than {} puzzles, the most that one PDF holds; split them",
                file.name,
                grouped(MOST_PUZZLES)
            );
            puzzles.extend(file.solved()?);
        }
        ensure!(
            puzzles.len().is_multiple_of(self.pupils),
            "{} cannot be shared equally among {} pupils",
            counted(puzzles.len(), "puzzle"),
            self.pupils
        );
        let is_small = |(found, _): &(Found, Grid)| has_pictures(found.rules.kind());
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

/// Own puzzles are numbered through the worksheet, so that each finds its key whatever its label.
fn rated(puzzles: Vec<(Found, Grid)>, wording: &Wording) -> Vec<Entry> {
    let entry = |(index, (found, solution)): (usize, (Found, Grid))| {
        let identity = Identity::listed(index + 1, found.label.as_deref(), None, wording);
        let sudoku = found.sudoku();
        Entry { identity, rating: Some(sudoku.rate().rating), sudoku, solution }
    };
    puzzles.into_par_iter().enumerate().map(entry).collect()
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
