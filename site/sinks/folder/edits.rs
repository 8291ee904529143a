//! Files that someone edited in the output folder. A build keeps a copy before it replaces one.

use super::tree;
use crate::pipeline::Body;
use anyhow::{Context, Result};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

/// Beside the settings, and not in the output, where it would be published.
const FOLDER: &str = "kept-edits";

/// The copies that one build made.
pub struct KeptEdits {
    pub folder: PathBuf,
    pub paths: Vec<String>,
}

/// Whether `file` is no longer as a build wrote it. With no `checksums`, only its time can tell.
pub fn is_edited(file: &Path, checksums: &[u32], last_build: SystemTime) -> Result<bool> {
    match file.symlink_metadata() {
        Ok(found) if found.is_file() && checksums.is_empty() => Ok(found.modified()? > last_build),
        Ok(found) if found.is_file() => Ok(!checksums.contains(&Body::copy_of(file)?.checksum()?)),
        _ => Ok(false),
    }
}

/// Copies the files at `paths` under `root` to a new folder of the `project`.
pub fn keep(paths: Vec<String>, root: &Path, project: &Path) -> Result<Option<KeptEdits>> {
    let Some(first) = paths.first() else { return Ok(None) };
    let copy = || -> Result<PathBuf> {
        let folder = new_folder(&project.join(FOLDER))?;
        for path in &paths {
            tree::write(&folder.join(path), &Body::copy_of(&root.join(path))?)?;
        }
        Ok(folder)
    };
    let folder = copy().with_context(|| {
        let edited = root.join(first);
        format!("{} was edited, and no copy can be kept; move it to static/", edited.display())
    })?;
    Ok(Some(KeptEdits { folder, paths }))
}

/// The first of `1`, `2`, `3`… that `parent` lacks.
fn new_folder(parent: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(parent)?;
    let mut number = 0;
    loop {
        number += 1;
        let folder = parent.join(number.to_string());
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => return made.map(|()| folder),
        }
    }
}
