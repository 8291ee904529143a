//! Every translation in `content/` is whole: it has each key, placeholder, page, heading and link.

use crate::support::{Project, SMALL, assert_has, stderr};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each file's text, by its name within one language.
type Files = BTreeMap<String, String>;

/// The English files, and those of each folder that has its own strings.
fn languages() -> (Files, BTreeMap<String, Files>) {
    let all = Project::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("content")).files("");
    let tags = all.keys().filter_map(|name| name.strip_suffix("/strings.toml"));
    let mut shipped = BTreeMap::from_iter(tags.map(|tag| (tag.to_owned(), Files::new())));
    let mut english = Files::new();
    for (name, bytes) in all {
        let text = String::from_utf8(bytes).unwrap();
        match name.split_once('/').and_then(|(tag, rest)| Some((shipped.get_mut(tag)?, rest))) {
            Some((files, rest)) => files.insert(rest.into(), text),
            None => english.insert(name, text),
        };
    }
    (english, shipped)
}

fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |piece| Some(piece.split_once(close)?.0.trim()))
}

/// Each key, alone and with each of its placeholders. A singular may spell its number out.
fn parts_of_strings(text: &str) -> BTreeSet<String> {
    let mut parts = BTreeSet::new();
    for (name, table) in text.parse::<toml::Table>().unwrap() {
        for (key, string) in table.as_table().unwrap() {
            let names = between(string.as_str().unwrap_or_default(), "{", "}");
            let names = names.filter_map(|it| it.split([':', '?']).next());
            let needed = names.filter(|&it| it != "count" || !key.ends_with("_one"));
            parts.extend(needed.map(|it| format!("{{{it}}} in {name}.{key}")));
            parts.insert(format!("{name}.{key}"));
        }
    }
    parts
}

/// What a translation of a page must keep.
fn parts_of_page(text: &str) -> BTreeSet<String> {
    let front = between(text, "+++", "+++").next().unwrap_or_default();
    let fields = front.parse::<toml::Table>().unwrap().into_iter().map(|(name, value)| {
        if value.is_str() { format!("the field {name}") } else { format!("{name} = {value}") }
    });
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let levels = Vec::from_iter(headings.filter_map(|line| line.split(' ').next())).join(" ");
    let placeholders = between(text, "{{", "}}").map(|name| format!("{{{{ {name} }}}}"));
    let links = between(text, "](", ")").filter(|link| !link.contains("://"));
    let links = links.map(|link| format!("the link {link}"));
    fields.chain(placeholders).chain(links).chain([format!("the headings {levels}")]).collect()
}

fn faults(english: &Files, translation: &Files) -> Vec<String> {
    let strays = translation.keys().filter(|name| !english.contains_key(*name));
    let mut faults = Vec::from_iter(strays.map(|name| format!("{name} translates nothing")));
    for (name, original) in english {
        let parts = if name == "strings.toml" { parts_of_strings } else { parts_of_page };
        match translation.get(name).map(|text| &parts(original) - &parts(text)) {
            Some(lost) => faults.extend(lost.iter().map(|part| format!("{name} lacks {part}"))),
            None => faults.push(format!("{name} is missing")),
        }
    }
    faults
}

#[test]
fn each_kind_of_gap_is_found() {
    let (english, _) = languages();
    assert_eq!(faults(&english, &english), [""; 0]);
    let mut damaged = english.clone();
    damaged.remove("help/faq.md");
    for (name, old, new) in [
        ("strings.toml", "\nskip = ", "\nskipp = "),
        ("strings.toml", "{page} · {site}", "{page}"),
        ("lessons/x-wing.md", "{{ diagram }}", ""),
        ("lessons/x-wing.md", "\n## ", "\n"),
    ] {
        damaged.insert(name.into(), damaged[name].replace(old, new));
    }
    let found = faults(&english, &damaged).join("\n");
    for gap in ["faq.md is missing", "layout.skip", "{site} in", "{{ diagram }}", "the headings"] {
        assert_has(&found, gap);
    }
}

#[test]
fn no_shipped_language_has_a_gap_or_a_broken_link() {
    let (english, shipped) = languages();
    for (tag, files) in &shipped {
        let faults = faults(&english, files);
        assert!(faults.is_empty(), "in content/{tag}/:\n{}", faults.join("\n"));
    }
    let tags = Vec::from_iter(["en"].into_iter().chain(shipped.keys().map(String::as_str)));
    let project = Project::new();
    project.write("sudoku-press.toml", format!("languages = {tags:?}"));
    let report = stderr(&project.press(&["check"]).args(SMALL).assert().success());
    assert!(!report.contains("not translated") && !report.contains(" lacks "), "{report}");
}
