//! Where a PDF or a picture goes. An earlier one is replaced whole or not at all, and no other file ever is.

use super::draft::Draft;
use anyhow::{Context, Result, ensure};
use std::fmt;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{self, Path, PathBuf};

pub enum Destination {
    StandardOutput,
    File(PathBuf),
}

impl Destination {
    /// Finds what is wrong with `--out` before any puzzle is made.
    pub fn new(path: &Path) -> Result<Self> {
        if path == "-" {
            ensure!(
                !io::stdout().is_terminal(),
                "a terminal cannot show a PDF; name a file with --out"
            );
            return Ok(Self::StandardOutput);
        }
        let file = Self::picture(path)?;
        let is_other = path.is_file()
            && !is_pdf_or_empty(path).with_context(|| format!("cannot write {file}"))?;
        ensure!(!is_other, "cannot write {file}: it exists and is not a PDF; choose another name");
        Ok(file)
    }

    /// For a picture, whose ending shows that an earlier file is one too.
    pub fn picture(path: &Path) -> Result<Self> {
        check_place(path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self::File(path.into()))
    }

    pub fn write(&self, pdf: &[u8]) -> Result<()> {
        let written = match self {
            Self::StandardOutput => io::stdout().write_all(pdf).and_then(|()| io::stdout().flush()),
            Self::File(path) => replace(path, pdf),
        };
        written.with_context(|| format!("cannot write {self}"))
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StandardOutput => f.write_str("to standard output"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

fn check_place(path: &Path) -> Result<()> {
    let names_folder = path.is_dir() || path.to_string_lossy().ends_with(path::is_separator);
    ensure!(!names_folder, "it is a folder; name a file");
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    if path.is_file() {
        ensure!(!fs::metadata(path)?.permissions().readonly(), "it is read-only");
    }
    Ok(())
}

fn is_pdf_or_empty(path: &Path) -> io::Result<bool> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
        return Ok(true);
    }
    let mut start = Vec::new();
    File::open(path)?.take(5).read_to_end(&mut start)?;
    Ok(start.is_empty() || start == b"%PDF-")
}

fn replace(path: &Path, pdf: &[u8]) -> io::Result<()> {
    // A pipe or a device must stay what it is.
    if path.exists() && !path.is_file() {
        return fs::write(path, pdf);
    }
    // Through a link, it is the file that changes.
    let (draft, mut file) = Draft::of(&path.canonicalize().or_else(|_| path::absolute(path))?)?;
    file.write_all(pdf)?;
    draft.commit()
}
