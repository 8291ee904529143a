//! From a link as it was typed to one that is relative and names a built file.

use super::names::{may_be_index, strip_extension};
use crate::address;
use crate::load::input::{Sources, composed};
use std::collections::{HashMap, HashSet};

/// What links may lead to.
pub struct Targets {
    /// The files and folders with accents in their paths, by their composed form. An address
    /// is spelt as its file was named, and a link finds it in either spelling.
    spellings: HashMap<String, String>,
    /// Markdown in `static/` is copied, and keeps its name.
    copied_markdown: HashSet<String>,
    /// Each `README.md` that is a page beside its folder's index, and not the index itself.
    readmes: HashSet<String>,
    /// Such as `/sudoku/`, unless the site has a folder of that name.
    sub_path: Option<String>,
}

impl Targets {
    /// `base_path` is where the site stands on its host.
    pub fn of(sources: &Sources, base_path: &str) -> Self {
        let paths_in =
            |folder: &'static str| sources.names_in(folder).map(|name| &name[folder.len()..]);
        let paths = || paths_in("content/").chain(paths_in("static/"));
        let folder = address::decode(base_path.trim_start_matches('/'));
        let is_folder = paths().any(|path| path.starts_with(&folder));
        let copied = paths_in("static/").filter(|path| strip_extension(path).is_some());
        let mut targets = Self {
            spellings: HashMap::new(),
            copied_markdown: copied.map(composed).collect(),
            readmes: paths_in("content/").filter(|path| may_be_index(path)).map(composed).collect(),
            sub_path: (!is_folder).then(|| base_path.to_owned()),
        };
        paths().for_each(|path| targets.add(path));
        targets
    }

    pub fn add(&mut self, path: &str) {
        for path in [path, address::folder_of(path)].into_iter().filter(|path| !path.is_ascii()) {
            self.spellings.insert(composed(path), path.to_owned());
        }
    }

    /// `typed` as it should stand in the page at `page`.
    pub fn link(&self, typed: &str, page: &str) -> String {
        if address::is_external(typed) {
            return typed.to_owned();
        }
        let (path, query_and_fragment) = address::split_path(typed);
        let in_sub_path = self.sub_path.as_deref().and_then(|start| path.strip_prefix(start));
        let mut path = match in_sub_path.or(path.strip_prefix('/')) {
            Some(from_root) => address::root_from(page) + &address::with_index(from_root),
            None if path.ends_with('/') => address::with_index(path),
            None => path.to_owned(),
        };
        let target = |path: &str| address::follow(page, &address::decode(path));
        let file = target(&path).map(|file| composed(&file)).unwrap_or_default();
        if let Some(stem) = strip_extension(&path).filter(|_| !self.copied_markdown.contains(&file))
        {
            path = match may_be_index(&path) && !self.readmes.contains(&file) {
                true => address::with_index(address::folder_of(&path)),
                false => format!("{stem}.html"),
            };
        }
        if let Some(respelt) = target(&path).and_then(|file| self.respelt(&file)) {
            path = address::root_from(page) + &address::encode(&respelt);
        }
        path + query_and_fragment
    }

    /// The site's spelling of `path`, if that is another.
    fn respelt(&self, path: &str) -> Option<String> {
        let (folder, file) = path.split_at(address::folder_of(path).len());
        let in_folder = || Some(format!("{}{file}", self.spellings.get(&composed(folder))?));
        let spelling = self.spellings.get(&composed(path)).cloned().or_else(in_folder);
        spelling.filter(|spelling| spelling != path && !file.is_empty())
    }
}
