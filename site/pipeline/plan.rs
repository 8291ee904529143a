//! The list of a site's files, each with the job that makes it.

use super::{File, Page};
use crate::puzzle_page;
use crate::puzzles::page_path;
use crate::site::Site;
use anyhow::Result;
use std::borrow::Cow;
use std::collections::BTreeMap;
use sudoku_press_generator::PuzzleId;

type Maker<T> = Box<dyn Fn(&Site) -> Result<T> + Send + Sync>;

/// The work for one file.
#[derive(Clone, Copy)]
pub enum Job<'a> {
    Page(&'a str, &'a Maker<Page>),
    File(&'a str, &'a Maker<Vec<u8>>),
    Puzzle(PuzzleId),
}

/// Every file but the pages of numbered puzzles, which are too many to list.
#[derive(Default)]
pub struct Plan {
    files: BTreeMap<String, Planned>,
    clash: Option<String>,
}

enum Planned {
    Page(Maker<Page>),
    File(Maker<Vec<u8>>),
}

impl Plan {
    /// Adds a page that a template renders.
    pub fn page(
        &mut self,
        path: impl Into<String>,
        make: impl Fn(&Site) -> Result<Page> + Send + Sync + 'static,
    ) {
        self.add(path.into(), Planned::Page(Box::new(make)));
    }

    /// Adds a file that is written as it is made.
    pub fn file(
        &mut self,
        path: impl Into<String>,
        make: impl Fn(&Site) -> Result<Vec<u8>> + Send + Sync + 'static,
    ) {
        self.add(path.into(), Planned::File(Box::new(make)));
    }

    /// Withdraws a file, so that another can take its place.
    pub fn remove(&mut self, path: &str) {
        self.files.remove(path);
    }

    fn add(&mut self, path: String, planned: Planned) {
        if self.files.insert(path.clone(), planned).is_some() {
            self.clash.get_or_insert(path);
        }
    }

    /// The first path that was planned twice.
    pub fn clash(&self) -> Option<&str> {
        self.clash.as_deref()
    }

    /// The paths planned so far, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The jobs planned so far, in order of path.
    pub fn listed(&self) -> impl Iterator<Item = Job<'_>> {
        self.files.iter().map(|(path, planned)| planned.job(path))
    }

    /// The job for the file at `path`.
    pub fn job(&self, site: &Site, path: &str) -> Option<Job<'_>> {
        let listed = self.files.get_key_value(path).map(|(path, planned)| planned.job(path));
        listed.or_else(|| site.prebuilt().at(path).map(Job::Puzzle))
    }

    /// The listed jobs, then the numbered puzzles.
    pub fn jobs<'a>(&'a self, site: &'a Site) -> impl Iterator<Item = Job<'a>> {
        let puzzles = site.prebuilt().ids().filter(|&id| !self.files.contains_key(&page_path(id)));
        self.listed().chain(puzzles.map(Job::Puzzle))
    }

    pub fn file_count(&self, site: &Site) -> usize {
        let others = self.files.keys().filter(|path| site.prebuilt().at(path).is_none());
        others.count() + site.prebuilt().count()
    }
}

impl Planned {
    fn job<'a>(&'a self, path: &'a str) -> Job<'a> {
        match self {
            Self::Page(make) => Job::Page(path, make),
            Self::File(make) => Job::File(path, make),
        }
    }
}

impl<'a> Job<'a> {
    pub fn path(self) -> Cow<'a, str> {
        match self {
            Self::Page(path, _) | Self::File(path, _) => path.into(),
            Self::Puzzle(id) => page_path(id).into(),
        }
    }

    pub fn is_page(self) -> bool {
        !matches!(self, Self::File(..))
    }

    pub fn run(self, site: &Site) -> Result<File> {
        let path = self.path().into_owned();
        let bytes = match self {
            Self::Page(_, make) => make(site)?.render(site, &path)?,
            Self::File(_, make) => make(site)?,
            Self::Puzzle(id) => puzzle_page::numbered(site, id)?.render(site, &path)?,
        };
        Ok(File { path, bytes })
    }
}
