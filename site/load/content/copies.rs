//! The owner's files that a site takes as they are: images beside Markdown, and `static/`.

use crate::load::content::markdown;
use crate::load::input::Sources;
use crate::load::words::STRINGS_FILE;

/// Their names among the sources.
pub fn names(sources: &Sources) -> impl Iterator<Item = &str> {
    let is_read = |name: &str| {
        name == STRINGS_FILE
            || name.starts_with("content/puzzles/")
            || markdown::strip_extension(name).is_some()
    };
    let beside_markdown = sources.names_in("content/").filter(move |name| !is_read(name));
    beside_markdown.chain(sources.names_in("static/"))
}

/// Where they go in the site.
pub fn paths(sources: &Sources) -> impl Iterator<Item = &str> {
    names(sources).map(path_of)
}

/// `static/a/b.png` goes to `a/b.png`.
pub fn path_of(name: &str) -> &str {
    name.split_once('/').map_or(name, |(_, path)| path)
}
