//! A zip of the site. The same site gives the same bytes.

use super::{Draft, guard};
use crate::pipeline::{File, Sink};
use crate::site::Site;
use anyhow::{Context, Result, anyhow, bail};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};
use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

/// 2 January 1980, which is within the format's range in every time zone.
const FIXED_TIME: i64 = 315_619_200;

const COMPRESSION_LEVEL: u8 = 6;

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
    draft: Draft,
}

impl ArchiveFile {
    pub fn create(path: &Path, site: &Site) -> Result<(Self, Archive<BufWriter<fs::File>>)> {
        let (name, real) = (path.display(), guard::resolve(path)?);
        guard::outside_inputs(&real, site)
            .map_err(|error| anyhow!("the archive {name} {error}; put it somewhere else"))?;
        if real.is_dir() {
            bail!("the archive {name} is a folder; name a file");
        }
        let (draft, file) = Draft::of(&real).with_context(|| format!("cannot write {name}"))?;
        Ok((Self { path: real, draft }, Archive::new(BufWriter::new(file))))
    }

    /// Writes the last of the archive, which can fail on a full disk.
    pub fn complete(&self, archive: Archive<BufWriter<fs::File>>) -> Result<()> {
        let flushed = archive.finish().and_then(|mut out| Ok(out.flush()?));
        flushed.with_context(|| format!("cannot write {}", self.path.display()))
    }

    pub fn commit(self) -> Result<()> {
        self.draft.commit().with_context(|| format!("cannot write {}", self.path.display()))
    }
}
