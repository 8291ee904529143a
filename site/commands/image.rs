//! `image`: one grid as an SVG, a PNG or a PDF.

use super::wrong_call;
use crate::load::assets::png;
use crate::load::input::{Measure, Unit};
use crate::load::puzzle_file::PuzzleFile;
use crate::report::{counted, size};
use crate::sinks::Destination;
use anyhow::{Result, bail, ensure};
use std::num::{NonZeroU16, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;
use sudoku_press_generator::{Grid, Kind, Name, NameError, Sudoku};
use sudoku_press_paper::picture::Picture;

/// What a PNG has when its size is a length: enough for print.
const PIXELS_PER_MILLIMETRE: f64 = 300.0 / 25.4;

/// Write one grid as an SVG, a PNG or a PDF
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press image hard-004217 --out puzzle.svg
  sudoku-press image killer-easy-17 --answer --size 800 --out answer.png
  sudoku-press image club.txt --pick 3 --size 80mm --out week-3.pdf")]
pub struct Image {
    /// A puzzle's name, such as killer-hard-000017, or a file that `rate` reads; - is standard input
    #[arg(value_name = "NAME|FILE")]
    puzzle: PathBuf,

    /// Draw the solution, with the givens in bold
    #[arg(long)]
    answer: bool,

    /// The side, from 100 to 6000 pixels, or from 10mm to 500mm in mm, cm or in
    #[arg(long, value_name = "S", default_value = "100mm", allow_hyphen_values = true)]
    size: Size,

    /// Which puzzle of a file that holds several, from 1
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = place)]
    pick: Option<NonZeroUsize>,

    /// For a file whose data names no kind: classic, 4x4, 6x6, diagonal, jigsaw or killer
    #[arg(long, value_name = "K")]
    kind: Option<Kind>,

    /// The file to write; its ending names the format
    #[arg(long, value_name = "FILE.svg|png|pdf")]
    out: PathBuf,
}

enum Format {
    Svg,
    Png,
    Pdf,
}

impl Image {
    pub fn run(self) -> Result<ExitCode> {
        let (format, name) = (self.format()?, self.name()?);
        let out = Destination::picture(&self.out)?;
        let (sudoku, solution) = match name.map(Name::generate) {
            Some(puzzle) => (puzzle.sudoku, puzzle.solution),
            None => self.read()?,
        };
        let picture = Picture::new(&sudoku, self.answer.then_some(solution));
        let Size { millimetres, pixels, in_svg } = self.size;
        let bytes = match format {
            Format::Svg => picture.svg_in_outlines(&in_svg)?.into_bytes(),
            Format::Pdf => picture.pdf((millimetres * 72.0 / 25.4) as f32)?,
            Format::Png => {
                let greys = Vec::from_iter((0..=u8::MAX).map(|grey| [grey; 3]));
                let per_metre = f64::from(pixels.get()) * 1000.0 / millimetres;
                let resolution = Some(per_metre.round() as u32);
                png::encode(pixels.get().into(), &greys, &picture.pixels(pixels)?, resolution)?
            }
        };
        out.write(&bytes)?;
        eprintln!("Wrote {out}: {}", size(bytes.len() as u64));
        Ok(ExitCode::SUCCESS)
    }

    fn format(&self) -> Result<Format, clap::Error> {
        match self.out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Format::Svg),
            Some("png") => Ok(Format::Png),
            Some("pdf") => Ok(Format::Pdf),
            _ => Err(wrong_call("--out must end in .svg, .png or .pdf, which names the format")),
        }
    }

    /// None if a file is meant. A name wins over a file of that name, which is then `./NAME`.
    fn name(&self) -> Result<Option<Name>, clap::Error> {
        let text = self.puzzle.to_string_lossy();
        // A sheet prints `Killer Hard 000017`.
        match Vec::from_iter(text.split_whitespace()).join("-").parse::<Name>() {
            Ok(_) if self.pick.is_some() => Err(wrong_call("--pick is for a file, not a name")),
            Ok(name) if self.kind.is_some_and(|kind| kind != name.kind()) => {
                Err(wrong_call(format!(
                    "{name} is a {} puzzle; a name gives its own kind, as in killer-easy-17",
                    name.kind()
                )))
            }
            Ok(name) => Ok(Some(name)),
            Err(_) if text.parse::<Grid>().is_ok() => {
                Err(wrong_call("pipe a puzzle in, and name the file -"))
            }
            Err(cause) if looks_like_a_name(&self.puzzle) => Err(unknown(&text, cause)),
            Err(_) => Ok(None),
        }
    }

    fn read(&self) -> Result<(Sudoku, Grid)> {
        let place = self.pick.map_or(1, NonZeroUsize::get);
        let mut file = PuzzleFile::read(&self.puzzle, self.kind.unwrap_or_default(), place)?;
        let (name, count) = (file.name.clone(), file.items.len());
        if self.pick.is_some() {
            ensure!(
                place <= count,
                "{name} holds {}, so it has no puzzle {place}",
                counted(count, "puzzle")
            );
            file.items = vec![file.items.swap_remove(place - 1)];
        }
        match &file.solved()?[..] {
            [(found, solution)] => Ok((found.sudoku(), *solution)),
            _ => bail!("{name} holds more than one puzzle; choose one with --pick N, from 1"),
        }
    }
}

fn looks_like_a_name(path: &Path) -> bool {
    path != "-" && path.extension().is_none() && path.iter().count() == 1 && !path.exists()
}

fn unknown(text: &str, cause: NameError) -> clap::Error {
    wrong_call(format!("{text} is neither a file nor a name like hard-004217: {cause}"))
}

fn place(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.trim().parse().map_err(|_| "a puzzle's place in its file is a whole number from 1")
}

/// The side of a picture, as each format counts it.
#[derive(Clone)]
struct Size {
    millimetres: f64,
    pixels: NonZeroU16,
    in_svg: String,
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "a size is from 100 to 6000 whole pixels, such as 800, or from 10mm \
                            to 500mm, such as 80mm, 8cm or 3in";
        let Measure { amount, unit } = Measure::read(text).ok_or(FORM)?;
        let unit = unit.unwrap_or(Unit::Pixel);
        let millimetres = amount * unit.millimetres();
        let (pixels, in_svg) = match unit {
            Unit::Pixel if (100.0..=6000.0).contains(&amount) && amount.fract() == 0.0 => {
                (amount, amount.to_string())
            }
            Unit::Inch | Unit::Centimetre | Unit::Millimetre
                if (10.0..=500.0).contains(&millimetres) =>
            {
                (millimetres * PIXELS_PER_MILLIMETRE, format!("{}mm", millimetres as f32))
            }
            _ => return Err(FORM),
        };
        Ok(Self {
            millimetres,
            pixels: NonZeroU16::new(pixels.round() as u16).ok_or(FORM)?,
            in_svg,
        })
    }
}
