//! Writes a finished PDF so that an earlier file is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes `bytes` to `path`, or to standard output if that is `-`.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path == "-" {
        return io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
    }
    let earlier = fs::metadata(path).ok();
    // A pipe or a device must not be replaced, and a folder or a read-only file fails here.
    if earlier.as_ref().is_some_and(|it| !it.is_file() || it.permissions().readonly()) {
        return fs::write(path, bytes);
    }
    // Through a link, it is the file that changes.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let draft = path.with_file_name(format!(".sudoku-press-{}.part", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let written = file
        .write_all(bytes)
        .and_then(|()| earlier.map_or(Ok(()), |it| file.set_permissions(it.permissions())));
    drop(file);
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    })
}
