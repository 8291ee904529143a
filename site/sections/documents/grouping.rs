//! Which section a page is in.

use crate::address::{folder_of, folders_above};
use crate::load::content::markdown::Document;
use std::collections::{HashMap, HashSet};

/// A section is a folder. A dated post may lie deeper: in a folder for its year, or in one of its
/// own with its pictures.
pub struct Grouping<'a> {
    /// The folders that have an index and other pages, each with its last slash.
    headed: HashSet<&'a str>,
}

impl<'a> Grouping<'a> {
    pub fn of(documents: &[&'a Document]) -> Self {
        let mut counts = HashMap::<&str, usize>::new();
        for folder in documents.iter().flat_map(|it| folders_above(&it.path)) {
            *counts.entry(folder).or_default() += 1;
        }
        let indexes =
            documents.iter().filter_map(|it| it.path.strip_suffix("/index.html").zip(Some(it)));
        let headed = indexes.filter(|(folder, _)| counts[folder] > 1);
        Self { headed: headed.map(|(_, index)| folder_of(&index.path)).collect() }
    }

    /// The folder of the document's section, with its last slash.
    pub fn section_of<'b>(&self, document: &'b Document) -> &'b str {
        let path = &document.path;
        let mut above = folders_above(path).rev().map(|folder| &path[..=folder.len()]);
        let nearest = above.find(|folder| self.headed.contains(folder));
        nearest.filter(|_| document.date.is_some()).unwrap_or(folder_of(path))
    }
}
