//! `book`: the inside of a paperback, as a PDF.

use crate::load::print::book::{BookFile, FONT_ADVICE, manuscript, repeats};
use crate::load::print::common_note;
use crate::report::{counted, grouped, size};
use crate::sinks::Destination;
use anyhow::Result;
use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;
use sudoku_press_paper::Entry;
use sudoku_press_paper::book::PAGE_COUNTS;

/// Write the inside of a puzzle book, ready for a print-on-demand service
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  sudoku-press book winter.toml --out winter.pdf

A book file:
  title = "Winter Sudoku"
  author = "Hill Street Puzzle Club"
  edition = "owl"     # your own set of puzzles
  trim = "6x9"        # or 8.5x11, 5x8, A4, A5, 170x240mm…
  per_page = 1        # 1, 2, 4, 6, 9 or 12

  [[section]]
  title = "Warming up"
  level = "easy"
  numbers = "1-80"

  [[section]]
  title = "Our own"
  file = "club.txt"   # any file that `rate` reads

A book may also have subtitle, copyright, introduction, language, answers_per_page,
puzzle_names, base_url, qr_codes and fonts; a section may have text, kind, dates, order,
asymmetric and per_page."#)]
pub struct BookCommand {
    /// The book's title, size and sections
    #[arg(value_name = "FILE.toml")]
    file: PathBuf,

    /// The site whose edition, week, language, base URL, fonts and strings to use [default: sudoku-press.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// The file to write, or - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
}

impl BookCommand {
    pub fn run(self) -> Result<ExitCode> {
        let out = Destination::new(&self.out)?;
        let file = BookFile::read(&self.file)?;
        let settings = file.settings(self.config)?;
        let (wording, printer) = (file.wording(&settings)?, file.printer(&settings)?);
        let manuscript = manuscript(&file, &settings, &printer, &wording)?;
        let book = printer.lay_out(&manuscript, &wording)?;
        let pdf = printer.book_pdf(&book, FONT_ADVICE)?;
        out.write(&pdf)?;

        let crowdings = book.crowdings().iter().map(|&crowding| file.crowded(crowding));
        let warnings = repeats(&file, &manuscript).into_iter().chain(crowdings);
        // Sections that share one setting share its warning.
        let mut given = HashSet::new();
        for warning in warnings.chain(unbindable(book.page_count())) {
            if given.insert(warning.clone()) {
                eprintln!("warning: {warning}");
            }
        }
        let puzzles = counted(manuscript.entries().count(), "puzzle");
        let pages = counted(book.page_count(), "page");
        eprintln!("Wrote {out}: {puzzles} on {pages}, {}", size(pdf.len() as u64));
        let mend = "put edition = \"WORD\" above the book's first section";
        common_note(manuscript.entries().filter_map(Entry::name), mend)
            .inspect(|it| eprintln!("{it}"));
        Ok(ExitCode::SUCCESS)
    }
}

/// The warning for a count of pages that a printer refuses.
fn unbindable(pages: usize) -> Option<String> {
    let (fewest, most) = PAGE_COUNTS.into_inner();
    let mend = match pages {
        _ if pages < fewest => "add puzzles, or put fewer on a page",
        _ if pages > most => "split it, or put more puzzles or answers on a page",
        _ => return None,
    };
    let pages = grouped(pages);
    Some(format!("the book has {pages} pages, and Amazon KDP binds {fewest} to {most}; {mend}"))
}
