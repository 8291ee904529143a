//! A zip of the site. The same site gives the same bytes.

use super::guard;
use crate::pipeline::{File, Sink};
use crate::site::Site;
use anyhow::{Context, Result, anyhow, bail};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// 2 January 1980, which is within the format's range in every time zone.
const FIXED_TIME: i64 = 315_619_200;

const COMPRESSION_LEVEL: u8 = 6;

const DRAFT_PREFIX: &str = ".sudoku-press-zip-";

pub struct Archive<W> {
    zip: ZipArchiveWriter<W>,
}

pub struct Entry {
    path: String,
    deflated: Vec<u8>,
    descriptor: DataDescriptorOutput,
}

impl<W: Write> Archive<W> {
    pub fn new(out: W) -> Self {
        Self { zip: ZipArchiveWriter::new(out) }
    }

    pub fn finish(self) -> Result<W> {
        Ok(self.zip.finish()?)
    }
}

impl<W: Write + Sync> Sink for Archive<W> {
    type Prepared = Entry;

    fn prepare(&self, File { path, bytes }: &File) -> Result<Entry> {
        Ok(Entry {
            path: path.clone(),
            deflated: miniz_oxide::deflate::compress_to_vec(bytes, COMPRESSION_LEVEL),
            descriptor: DataDescriptorOutput::new(rawzip::crc32(bytes), bytes.len() as u64),
        })
    }

    fn accept(&mut self, entry: Entry) -> Result<()> {
        let write = || -> Result<()> {
            let (mut data, _) = self
                .zip
                .new_file(entry.path.as_str())
                .compression_method(CompressionMethod::DEFLATE)
                .last_modified(UtcDateTime::from_unix(FIXED_TIME))
                .unix_permissions(0o100_644)
                .start()?;
            data.write_all(&entry.deflated)?;
            data.finish(entry.descriptor)?;
            Ok(())
        };
        write().context("cannot write the archive")
    }
}

/// An archive on its way to a file. An older one stays until this is whole.
pub struct ArchiveFile {
    path: PathBuf,
    /// Locked, so that other builds can tell it from one that was abandoned.
    draft: tempfile::NamedTempFile,
}

impl ArchiveFile {
    pub fn create(path: &Path, site: &Site) -> Result<(Self, Archive<BufWriter<fs::File>>)> {
        let (name, real) = (path.display(), guard::resolve(path)?);
        guard::outside_inputs(&real, site)
            .map_err(|error| anyhow!("the archive {name} {error}; put it somewhere else"))?;
        if real.is_dir() {
            bail!("the archive {name} is a folder; name a file");
        }
        let folder = real.parent().unwrap_or(&real);
        remove_abandoned_drafts(folder);
        let start = || {
            // Made by hand, since the library's own files are private to their owner.
            let draft = tempfile::Builder::new()
                .prefix(DRAFT_PREFIX)
                .make_in(folder, |path| fs::File::create_new(path))?;
            draft.as_file().lock()?;
            io::Result::Ok((draft.as_file().try_clone()?, draft))
        };
        let (file, draft) = start().with_context(|| format!("cannot write {name}"))?;
        Ok((Self { path: real, draft }, Archive::new(BufWriter::new(file))))
    }

    /// Writes the last of the archive, which can fail on a full disk.
    pub fn complete(&self, archive: Archive<BufWriter<fs::File>>) -> Result<()> {
        let flushed = archive.finish().and_then(|mut out| Ok(out.flush()?));
        flushed.with_context(|| format!("cannot write {}", self.path.display()))
    }

    pub fn commit(self) -> Result<()> {
        let path = self.path;
        self.draft.persist(&path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(())
    }
}

/// Clears up after builds that were killed. What cannot be removed does no harm.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        if is_draft && fs::File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok()) {
            _ = fs::remove_file(entry.path());
        }
    }
}
