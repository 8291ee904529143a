//! The output folder.

use crate::pipeline::{File, Sink};
use anyhow::{Context, Result};
use std::fs;
use std::path::PathBuf;

pub struct Folder(pub PathBuf);

impl Sink for Folder {
    type Prepared = ();

    fn prepare(&self, file: &File) -> Result<()> {
        let path = self.0.join(&file.path);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))
            .and_then(|()| fs::write(&path, &file.bytes))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn accept(&mut self, (): ()) -> Result<()> {
        Ok(())
    }
}
