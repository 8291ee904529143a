//! The file that `--zip` names.

use super::draft::Draft;
use super::guard;
use crate::load::Site;
use anyhow::{Context, Result, anyhow, bail};
use std::fs;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

/// An archive on its way to a file. An older one stays until this is whole.
pub struct ArchiveFile {
    path: PathBuf,
    draft: Draft,
}

impl ArchiveFile {
    pub fn create(path: &Path, site: &Site) -> Result<(Self, BufWriter<fs::File>)> {
        let (name, real) = (path.display(), guard::resolve(path)?);
        guard::outside_inputs(&real, site)
            .map_err(|error| anyhow!("the archive {name} {error}; put it somewhere else"))?;
        if real.is_dir() {
            bail!("the archive {name} is a folder; name a file");
        }
        let (draft, file) = Draft::of(&real).with_context(|| format!("cannot write {name}"))?;
        Ok((Self { path: real, draft }, BufWriter::new(file)))
    }

    pub fn commit(self) -> Result<()> {
        self.draft.commit().with_context(|| format!("cannot write {}", self.path.display()))
    }
}
