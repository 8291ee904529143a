//! The menu at the top of every page.

use crate::address;
use crate::load::markdown::Documents;
use crate::load::strings::Strings;
use anyhow::Result;
use serde::Serialize;

/// Each entry's order, its key in `[menu]`, and its page.
const BUILT_IN: &[(i64, &str, &str)] = &[
    (10, "play", "index.html"),
    (20, "daily", "daily.html"),
    (30, "catalog", "catalog/index.html"),
    (40, "generator", "generator.html"),
    (50, "worksheets", "worksheets/index.html"),
];

#[derive(Serialize)]
pub struct Entry<'a> {
    label: &'a str,
    path: String,
    /// A page whose path begins with this belongs to the entry.
    section: String,
}

/// The built-in entries, and the documents that ask to be listed. An empty label drops one.
pub fn entries<'a>(strings: &'a Strings, documents: &'a Documents) -> Result<Vec<Entry<'a>>> {
    let mut entries = Vec::new();
    for &(order, key, path) in BUILT_IN {
        entries.push((order, Entry::new(strings.named("menu", key)?, path)));
    }
    for document in documents.iter() {
        if let Some(label) = &document.menu {
            entries.push((document.order, Entry::new(label, &document.path)));
        }
    }
    entries.retain(|(_, entry)| !entry.label.trim().is_empty());
    entries.sort_by_key(|(order, _)| *order);
    Ok(entries.into_iter().map(|(_, entry)| entry).collect())
}

impl<'a> Entry<'a> {
    fn new(label: &'a str, path: &str) -> Self {
        let section = if path.ends_with("/index.html") { address::folder_of(path) } else { path };
        Self { label, path: address::encode(path), section: address::encode(section) }
    }
}
