//! What a file's name says: whether it is Markdown, and whether it is the index of its folder.

use crate::address::folder_of;
use crate::load::input::Sources;
use anyhow::{Result, ensure};
use std::collections::HashSet;

/// The name without its ending, if it is a Markdown file's.
pub fn strip_extension(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    ["md", "markdown"].iter().any(|known| known.eq_ignore_ascii_case(extension)).then_some(stem)
}

/// Whether a page is named as Hugo, Zola or GitHub name the index of a folder.
pub fn may_be_index(name: &str) -> bool {
    is_called(name, "_index") || is_called(name, "readme")
}

fn is_called(name: &str, stem: &str) -> bool {
    strip_extension(&name[folder_of(name).len()..]).is_some_and(|it| it.eq_ignore_ascii_case(stem))
}

/// Renames each `_index.md` to `index.md`, and so each `README.md` whose folder has no index,
/// here or in `beneath`.
pub fn name_indexes(sources: &mut Sources, beneath: &Sources) -> Result<()> {
    let indexes = sources.names_in("").chain(beneath.names_in(""));
    let indexes = indexes.filter(|name| {
        is_called(name, "index") || is_called(name, "_index") || name.ends_with("/index.html")
    });
    let indexed: HashSet<String> =
        indexes.map(|name| folder_of(name).replacen("static/", "content/", 1)).collect();
    let names = sources.names_in("content/").filter(|name| may_be_index(name));
    for name in Vec::from_iter(names.map(String::from)) {
        let index = format!("{}index.md", folder_of(&name));
        // Among puzzles, a README tells where they came from.
        let stays = indexed.contains(folder_of(&name)) || name.starts_with("content/puzzles/");
        if is_called(&name, "_index") || !stays {
            ensure!(!sources.contains(&index), "{name} and {index} are both the index; remove one");
            sources.rename(&name, index);
        }
    }
    Ok(())
}
