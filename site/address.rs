//! Paths within a site, and how they are written in links.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::path::{Component, Path};

pub const HOME: &str = "index.html";
pub const EMBED: &str = "embed.html";
pub const BOOK_MAKER: &str = "worksheets/book.html";
pub const NOT_FOUND: &str = "404.html";
pub const SERVICE_WORKER: &str = "service-worker.js";

/// In the output folder: the manifest, the lock, and files on their way in.
pub const STATE_FOLDER: &str = ".sudoku-press";

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// A file's path as it stands in a link.
pub fn encode(path: &str) -> String {
    utf8_percent_encode(path, ESCAPED).to_string()
}

pub fn decode(link: &str) -> String {
    percent_decode_str(link).decode_utf8_lossy().into_owned()
}

/// The way from the page at `path` up to the site's root: `../../`, or nothing.
pub fn root_from(path: &str) -> String {
    "../".repeat(path.matches('/').count())
}

/// The folder of `path` with its closing slash, or nothing at the root.
pub fn folder_of(path: &str) -> &str {
    path.rfind('/').map_or("", |slash| &path[..=slash])
}

/// The folders above `path`, outermost first: `a` and `a/b` for `a/b/c`.
pub fn folders_above(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.match_indices('/').map(|(slash, _)| &path[..slash])
}

/// The file that a host serves for `path`, which may name a folder.
pub fn with_index(path: &str) -> String {
    let index = if path.is_empty() || path.ends_with('/') { "index.html" } else { "" };
    format!("{path}{index}")
}

/// Whether `link` names a scheme or a host, and so is not a path in the site.
pub fn is_external(link: &str) -> bool {
    let first_segment = link.split(['/', '?', '#']).next().unwrap_or_default();
    link.starts_with("//") || first_segment.contains(':')
}

/// Parts a link into its path, and its query and fragment.
pub fn split_path(link: &str) -> (&str, &str) {
    link.split_at(link.find(['?', '#']).unwrap_or(link.len()))
}

/// The path that a `relative` link in `page` leads to, unless it climbs out of the site.
pub fn follow(page: &str, relative: &str) -> Option<String> {
    let mut parts: Vec<&str> = folder_of(page).split_terminator('/').collect();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

/// Whether `path` stays inside the folder, and out of Git's files and our own.
pub fn is_safe(path: &str) -> bool {
    let is_reserved = |part: &str| {
        ["", ".", ".git", STATE_FOLDER].iter().any(|name| name.eq_ignore_ascii_case(part))
    };
    Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
        && !path.split('/').any(is_reserved)
        && !path.contains(|c: char| c.is_control() || c == '\\')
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
