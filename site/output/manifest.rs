//! The list of the files that builds wrote in a folder. Nothing else is ever deleted.

use crate::input::Text;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path};

/// In the output folder: the manifest, the lock, and files on their way in.
pub const STATE_FOLDER: &str = ".sudoku-press";

const HEADER: &str = "# Files that sudoku-press wrote here, and may replace or delete.";

pub type Manifest = BTreeSet<String>;

/// Whether `path` stays inside the folder, and out of Git's files and our own.
pub fn is_safe(path: &str) -> bool {
    let is_reserved = |part: &str| {
        ["", ".", ".git", STATE_FOLDER].iter().any(|name| name.eq_ignore_ascii_case(part))
    };
    Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
        && !path.split('/').any(is_reserved)
        && !path.contains(|c: char| c.is_control() || c == '\\')
}

pub fn read(state: &Path) -> Result<Manifest> {
    let file = state.join("manifest");
    if !file.exists() {
        return Ok(Manifest::new());
    }
    let text = Text::read(&file)?;
    let mut manifest = Manifest::new();
    let mut offset = 0;
    for line in text.content.split('\n') {
        if is_safe(line) {
            manifest.insert(line.to_owned());
        } else if !line.is_empty() {
            let message = format!("`{line}` is not a file of the site; remove this line");
            return Err(text.error(offset, message));
        }
        offset += line.len() + 1;
    }
    manifest.remove(HEADER);
    Ok(manifest)
}

/// Replaces the manifest in one step.
pub fn write<'a>(state: &Path, paths: impl Iterator<Item = &'a String>) -> Result<()> {
    let (draft, file) = (state.join("staging/manifest"), state.join("manifest"));
    let write = || -> io::Result<()> {
        let mut out = BufWriter::new(File::create(&draft)?);
        writeln!(out, "{HEADER}")?;
        for path in paths {
            writeln!(out, "{path}")?;
        }
        out.into_inner()?.sync_data()?;
        fs::rename(&draft, &file)
    };
    write().with_context(|| format!("cannot write {}", file.display()))
}

#[cfg(test)]
mod tests {
    use super::is_safe;

    #[test]
    fn only_plain_paths_inside_the_folder_are_safe() {
        for path in ["a.html", "a b/é.png", ".nojekyll", ".well-known/x", "..a"] {
            assert!(is_safe(path), "{path}");
        }
        for path in ["", "/a", "../a", "a/../../b", "./a", "a/", "a\\..\\b", ".GIT/HEAD", "a\nb"] {
            assert!(!is_safe(path), "{path}");
        }
    }
}
