//! The committed bundle is the one that today's sources make.

use sha2::{Digest, Sha256};
use std::fs;
use std::path::Path;
use sudoku_press_runtime::bundle::FILES;

const RUNTIME: &str = env!("CARGO_MANIFEST_DIR");

fn sorted_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| !name.starts_with('.'))
        .collect();
    names.sort();
    names
}

/// Mirrors `hashOf` in scripts/sources.js.
fn feed(hash: &mut Sha256, name: &str) {
    let path = Path::new(RUNTIME).join("..").join(name);
    if path.is_dir() {
        sorted_names(&path).iter().for_each(|child| feed(hash, &format!("{name}/{child}")));
    } else {
        hash.update(format!("{name}\0"));
        hash.update(fs::read(path).unwrap());
    }
}

#[test]
fn the_bundle_is_not_stale() {
    let mut hash = Sha256::new();
    include_str!("../scripts/sources.txt").lines().for_each(|name| feed(&mut hash, name));
    let hash: String = hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    let built_from = include_str!("../dist/sources.sha256").trim();
    assert_eq!(hash, built_from, "runtime/dist is stale: run runtime/build and commit the result");
}

#[test]
fn every_entry_point_is_embedded() {
    let mut embedded: Vec<_> = FILES.iter().map(|(name, _)| *name).collect();
    embedded.sort();
    assert_eq!(embedded, sorted_names(&Path::new(RUNTIME).join("web/entries")));
}
