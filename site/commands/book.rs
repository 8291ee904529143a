//! `book`: a paperback's interior and cover, as PDFs.

use crate::load::print::book::make_book;
use crate::load::print::{AllThreads, common_note};
use crate::report::{counted, size};
use crate::sinks::Destination;
use anyhow::{Result, ensure};
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

/// Write a puzzle book and its cover, ready for a print-on-demand service
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  sudoku-press book winter.toml --out winter.pdf --cover winter-cover.pdf

A book file:
  title = "Winter Sudoku"
  author = "Hill Street Puzzle Club"
  edition = "owl"     # your own set of puzzles
  trim = "6x9"        # or 8.5x11, 5x8, A4, A5, 170x240mm…
  printer = "kdp"     # or lulu, ingram, none
  large_print = false
  per_page = 1        # 1, 2, 4, 6, 9 or 12

  [[section]]
  title = "Warming up"
  level = "easy"
  numbers = "1-80"

  [[section]]
  title = "Our own"
  file = "club.txt"   # any file that `rate` reads

A book may also have subtitle, copyright, introduction, language, paper, answers_per_page,
puzzle_names, letters, base_url, qr_codes, logo, heading_font, text_font, digit_font and fonts.
A section may have text, kind, dates, order, asymmetric and per_page.
A table [cover] may have colour, blurb, front, front_words and spine."#)]
pub struct BookCommand {
    /// The book's title, size and sections
    #[arg(value_name = "FILE.toml")]
    file: PathBuf,

    /// The site whose edition, week, language, base URL, fonts and strings to use [default: sudoku-press.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// The file to write the interior to, or - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,

    /// Also write the cover: back, spine and front on one page
    #[arg(long, value_name = "FILE.pdf")]
    cover: Option<PathBuf>,
}

impl BookCommand {
    pub fn run(self) -> Result<ExitCode> {
        let out = Destination::new(&self.out)?;
        let cover_out = self.cover.as_deref().map(Destination::new).transpose()?;
        ensure!(
            self.cover.as_deref().is_none_or(|cover| !is_same_file(cover, &self.out)),
            "the interior and the cover are two files; give --cover another name than --out"
        );
        let volume = make_book(&self.file, self.config)?;
        // Neither is written unless both can be, since a cover fits only its own interior.
        let cover = cover_out.as_ref().map(|_| volume.cover()).transpose()?;
        let interior = volume.interior(&AllThreads)?;
        out.write(&interior)?;

        volume.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        let puzzles = counted(volume.puzzle_count(), "puzzle");
        let pages = counted(volume.page_count(), "page");
        eprintln!("Wrote {out}: {puzzles} on {pages}, {}", size(interior.len() as u64));
        if let (Some(out), Some(cover), Some(spine)) = (cover_out, cover, volume.spine()) {
            out.write(&cover)?;
            let spine = format!("{:.3} in ({spine:.1} mm)", spine / 25.4);
            eprintln!("Wrote {out}: a cover with a spine of {spine}, {}", size(cover.len() as u64));
        }
        let mend = "put edition = \"WORD\" above the book's first section";
        common_note(volume.names(), mend).inspect(|it| eprintln!("{it}"));
        Ok(ExitCode::SUCCESS)
    }
}

/// Neither need exist yet.
fn is_same_file(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| {
        let path = path::absolute(path).ok()?;
        let in_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        path.canonicalize().ok().or_else(in_folder)
    };
    real(one).is_some_and(|it| Some(it) == real(other))
}
