//! The menu at the top of every page.

use crate::address;
use crate::load::content::markdown::{Document, Documents};
use crate::load::input::{composed, suggest};
use crate::load::settings::{Language, MenuChoice, Settings};
use crate::load::words::Strings;
use anyhow::{Result, anyhow};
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
    /// Whether `path` is a full address, on another site.
    is_external: bool,
    /// A page whose path begins with this belongs to the entry.
    section: String,
}

/// Those that the settings list; or else the built-in ones, and the documents that ask to be
/// listed. An empty label drops one.
pub fn entries<'a>(
    settings: &'a Settings,
    strings: &'a Strings,
    documents: &'a Documents,
) -> Result<Vec<Entry<'a>>> {
    let mut entries = match &settings.menu {
        Some(choices) => {
            let entry = |choice| chosen(choice, &settings.language, strings, documents);
            choices.iter().map(entry).collect::<Result<_>>()?
        }
        None => usual(strings, documents)?,
    };
    entries.retain(|entry| !entry.label.trim().is_empty());
    Ok(entries)
}

fn usual<'a>(strings: &'a Strings, documents: &'a Documents) -> Result<Vec<Entry<'a>>> {
    let mut entries = Vec::new();
    for &(order, key, path) in BUILT_IN {
        entries.push((order, Entry::new(strings.named("menu", key)?, path)));
    }
    for document in documents.iter() {
        if let Some(label) = &document.menu {
            entries.push((document.order, Entry::new(label, &document.path)));
        }
    }
    entries.sort_by_key(|(order, _)| *order);
    Ok(entries.into_iter().map(|(_, entry)| entry).collect())
}

fn chosen<'a>(
    choice: &'a MenuChoice,
    language: &Language,
    strings: &'a Strings,
    documents: &'a Documents,
) -> Result<Entry<'a>> {
    let (link, label) = (choice.link.as_str(), choice.label(language));
    let fault = |message: String| anyhow!("{}{message}", choice.place);
    let unlabelled = || {
        let tag = language.tag();
        fault(format!("`{link}` needs a label in `{tag}`: {{ link = \"{link}\", label = \"…\" }}"))
    };
    if address::is_external(link) {
        let (label, path) = (label.ok_or_else(unlabelled)?, link.to_owned());
        return Ok(Entry { label, is_external: true, section: path.clone(), path });
    }
    let path = link.trim_start_matches('/');
    let built_in = BUILT_IN.iter().find(|it| it.1.eq_ignore_ascii_case(link) || it.2 == path);
    if let Some((_, key, path)) = built_in {
        return Ok(Entry::new(label.unwrap_or(strings.named("menu", key)?), path));
    }
    let wanted = composed(name_of(path)).to_lowercase();
    let is_wanted = |it: &&Document| composed(name_of(&it.path)).to_lowercase() == wanted;
    if let Some(page) = documents.iter().find(is_wanted) {
        let label = label.or(page.menu.as_deref()).unwrap_or(&page.title);
        return Ok(Entry::new(label, &page.path));
    }
    // Any other file of the site, which `check` looks for.
    if path.contains(['.', '/']) && !path.ends_with(".md") {
        return Ok(Entry::new(label.ok_or_else(unlabelled)?, &address::with_index(path)));
    }
    let known = BUILT_IN.iter().map(|it| it.1).chain(documents.iter().map(|it| name_of(&it.path)));
    let known = known.filter(|name| !name.contains('/') || link.contains('/'));
    Err(fault(format!("the site has no page `{link}`, or holds it back; {}", suggest(link, known))))
}

/// `news` for `news/`, `news/index.html` and `news.md` alike.
fn name_of(path: &str) -> &str {
    let stem = path.strip_suffix(".html").or(path.strip_suffix(".md")).unwrap_or(path);
    stem.strip_suffix("/index").unwrap_or(stem).trim_end_matches('/')
}

impl<'a> Entry<'a> {
    fn new(label: &'a str, link: &str) -> Self {
        let (path, fragment) = address::split_path(link);
        let section = if path.ends_with("/index.html") { address::folder_of(path) } else { path };
        let (path, section) = (address::encode(path) + fragment, address::encode(section));
        Self { label, path, is_external: false, section }
    }
}
