//! Moving and removing files in a tree, without following links out of it.

use crate::address::folders_above;
use crate::pipeline::Body;
use anyhow::{Context, Result};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Writes a file, and the folders above it if they are missing.
pub fn write(path: &Path, body: &Body) -> io::Result<()> {
    let mut file = match (fs::File::create(path), path.parent()) {
        (Err(error), Some(folder)) if error.kind() == ErrorKind::NotFound => {
            fs::create_dir_all(folder).and_then(|()| fs::File::create(path))
        }
        (file, _) => file,
    }?;
    body.write_to(&mut file)
}

/// Moves all that `from` holds into `to`. A folder that `to` lacks moves whole.
pub fn merge(from: &Path, to: &Path) -> Result<()> {
    let entries: io::Result<Vec<_>> = fs::read_dir(from).and_then(Iterator::collect);
    for entry in entries.with_context(|| format!("cannot read {}", from.display()))? {
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        if entry.file_type()?.is_dir() && target.is_dir() {
            merge(&source, &target)?;
        } else {
            fs::rename(source, &target)
                .with_context(|| format!("cannot write {}", target.display()))?;
        }
    }
    Ok(())
}

pub fn is_behind_link(root: &Path, path: &str) -> bool {
    folders_above(path).any(|folder| root.join(folder).is_symlink())
}

/// Removes the plain file at `path` under `root`, and the folders that this empties.
/// Returns whether there was one.
pub fn remove(root: &Path, path: &str) -> Result<bool> {
    if is_behind_link(root, path) {
        return Ok(false);
    }
    let file = root.join(path);
    let exists = file.symlink_metadata().is_ok_and(|kind| kind.is_file());
    if exists {
        fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
    }
    // The first folder that is not empty stops this.
    _ = folders_above(path).rev().try_for_each(|folder| fs::remove_dir(root.join(folder)));
    Ok(exists)
}

/// Whether the folder at `path` under `root` holds files, and `is_ours` accepts them all.
pub fn holds_only(root: &Path, path: &str, is_ours: &impl Fn(&str) -> bool) -> bool {
    let Ok(entries) = fs::read_dir(root.join(path)) else { return false };
    let mut entries = entries.peekable();
    entries.peek().is_some()
        && entries.all(|entry| {
            entry.is_ok_and(|entry| {
                let inner = format!("{path}/{}", entry.file_name().display());
                let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
                if is_folder { holds_only(root, &inner, is_ours) } else { is_ours(&inner) }
            })
        })
}
