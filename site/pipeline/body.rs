//! The content of a file. A large one stays on disk, and is read piece by piece.

use anyhow::{Context, Result};
use std::borrow::Cow;
use std::fs;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::{SpooledData, SpooledTempFile};

/// A whole batch of copies may be in memory at once.
const LARGEST_HELD_COPY: u64 = 64 << 10;

/// Past this, what a job writes goes to a temporary file.
const LARGEST_HELD_OUTPUT: usize = 16 << 20;

const PIECE: u64 = 256 << 10;

pub enum Body {
    Held(Vec<u8>),
    Large(Large),
}

#[derive(Clone)]
pub struct Large {
    place: Place,
    size: u64,
}

#[derive(Clone)]
enum Place {
    Named(PathBuf),
    /// It has one position, so it serves one reader at a time.
    Temporary(Arc<fs::File>),
}

impl Body {
    pub fn copy_of(path: &Path) -> Result<Self> {
        let read = || -> io::Result<Self> {
            // Opened now, so that an unreadable file is named whichever sink would have read it.
            Ok(match fs::File::open(path)?.metadata()?.len() {
                ..=LARGEST_HELD_COPY => Self::Held(fs::read(path)?),
                size => Self::Large(Large { place: Place::Named(path.into()), size }),
            })
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// Whatever `write` writes, however much that is.
    pub fn written_by(
        write: impl FnOnce(&mut BufWriter<SpooledTempFile>) -> Result<()>,
    ) -> Result<Self> {
        let mut out = BufWriter::new(SpooledTempFile::new(LARGEST_HELD_OUTPUT));
        write(&mut out)?;
        Ok(match out.into_inner().map_err(io::IntoInnerError::into_error)?.into_inner() {
            SpooledData::InMemory(bytes) => Self::Held(bytes.into_inner()),
            SpooledData::OnDisk(file) => {
                let size = file.metadata()?.len();
                Self::Large(Large { place: Place::Temporary(file.into()), size })
            }
        })
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::Held(bytes) => bytes.len() as u64,
            Self::Large(large) => large.size,
        }
    }

    /// All of it at once, for a page or a stylesheet.
    pub fn bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        match self {
            Self::Held(bytes) => Ok(bytes.into()),
            Self::Large(large) => {
                let mut bytes = Vec::new();
                large.read_from(0)?.read_to_end(&mut bytes)?;
                Ok(bytes.into())
            }
        }
    }

    pub fn write_to(&self, file: &mut fs::File) -> io::Result<()> {
        match self {
            Self::Held(bytes) => file.write_all(bytes),
            Self::Large(large) => io::copy(&mut large.read_from(0)?, file).map(drop),
        }
    }

    /// Enough to notice an edit, though not a forgery.
    pub fn checksum(&self) -> io::Result<u32> {
        let mut file = match self {
            Self::Held(bytes) => return Ok(rawzip::crc32(bytes)),
            Self::Large(large) => large.read_from(0)?,
        };
        let mut checksum = rawzip::Crc32::new();
        loop {
            match next_piece(&mut file)? {
                piece if piece.is_empty() => return Ok(checksum.checksum()),
                piece => checksum.update(&piece),
            }
        }
    }

    /// Whether the file at `path` holds just this.
    pub fn matches(&self, path: &Path) -> io::Result<bool> {
        let large = match self {
            Self::Held(bytes) => return Ok(fs::read(path)? == *bytes),
            Self::Large(large) => large,
        };
        let (mut ours, mut theirs) = (large.read_from(0)?, fs::File::open(path)?);
        loop {
            let piece = next_piece(&mut ours)?;
            let is_same = piece == next_piece(&mut theirs)?;
            if !is_same || piece.is_empty() {
                return Ok(is_same);
            }
        }
    }
}

impl Large {
    pub fn read_from(&self, offset: u64) -> io::Result<fs::File> {
        let mut file = match &self.place {
            Place::Named(path) => fs::File::open(path)?,
            Place::Temporary(file) => file.try_clone()?,
        };
        file.seek(SeekFrom::Start(offset))?;
        Ok(file)
    }
}

/// Empty at the end of the file.
pub fn next_piece(file: &mut fs::File) -> io::Result<Vec<u8>> {
    let mut piece = Vec::with_capacity(PIECE as usize);
    file.take(PIECE).read_to_end(&mut piece)?;
    Ok(piece)
}
