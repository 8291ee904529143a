//! The list of a site's files, each with the job that makes it.

use super::alternates::alternates;
use super::{Body, File, Page, paths};
use crate::load::Site;
use crate::load::puzzles::page_path;
use crate::load::theme::assets::fingerprint;
use anyhow::{Result, ensure};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;
use sudoku_press_generator::Name;

/// A part of a site, which adds its files to the plan.
pub type Section = fn(&Site, &mut Plan) -> Result<()>;

type NumberedMaker = fn(&Site, Name) -> Result<Page>;

/// A function that makes a page or a file, later and on any thread.
pub trait Maker<T>: Fn(&Site) -> Result<T> + Send + Sync + 'static {}
impl<T, F: Fn(&Site) -> Result<T> + Send + Sync + 'static> Maker<T> for F {}

/// The work for one file.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    plan: &'a Plan,
    /// Its place among the site's languages.
    language: usize,
    work: Work<'a>,
}

/// A listed file has its path from the site's root.
#[derive(Clone, Copy)]
enum Work<'a> {
    Listed(&'a str, &'a Planned),
    Numbered(Name, NumberedMaker),
}

/// Every file of a site, in all its languages.
///
/// Sections run once for each language, and add files by their paths within its folder. The first
/// language is planned last, so that it can list the files of all.
pub struct Plan {
    sections: &'static [Section],
    /// Each with its language.
    files: BTreeMap<String, (usize, Planned)>,
    /// The pages of numbered puzzles are too many to list, so one function makes them all.
    numbered: Option<NumberedMaker>,
    /// The first path that was planned twice.
    clash: Option<String>,
    /// The folder of each language.
    folders: Vec<String>,
    /// The one that is being planned.
    language: usize,
}

struct Planned {
    recipe: Recipe,
    /// Of its content, once it has been made.
    fingerprint: OnceLock<String>,
}

enum Recipe {
    Page(Box<dyn Maker<Page>>),
    File(Box<dyn Maker<Body>>),
    Summary(Box<Summariser>),
}

type Summariser = dyn Fn(&Site, &Plan) -> Result<Vec<u8>> + Send + Sync;

impl Plan {
    /// Lets each section add its files, in order.
    pub fn new(site: &Site, sections: &'static [Section]) -> Result<Self> {
        let (files, folders) = (BTreeMap::new(), site.languages().map(Site::folder).collect());
        let mut plan = Self { sections, files, numbered: None, clash: None, folders, language: 0 };
        for (language, site) in Vec::from_iter(site.languages().enumerate()).into_iter().rev() {
            plan.language = language;
            for section in sections {
                section(site, &mut plan)?;
            }
            if let Some(path) = &plan.clash {
                return Err(paths::clash(site, path));
            }
        }
        plan.check_paths(site)?;
        Ok(plan)
    }

    /// The numbered pages are too many to check, but all are in lower case and in one folder.
    fn check_paths(&self, site: &Site) -> Result<()> {
        let numbered = self.numbered(site).next().map(Job::path);
        paths::check(self.paths().chain(numbered.as_deref()))?;
        for path in self.paths() {
            let lower = path.to_lowercase();
            let has_twin = lower != path && self.job(site, &lower).is_some();
            ensure!(!has_twin, paths::case_twins(path, &lower));
        }
        Ok(())
    }

    /// Adds a page that a template renders.
    pub fn page(&mut self, path: impl Into<String>, make: impl Maker<Page>) {
        self.add(path.into(), Recipe::Page(Box::new(make)));
    }

    /// Adds a page, unless the owner has Markdown at its address. They may have had it
    /// before any release did, and then their site must go on building.
    pub fn page_unless_owners(&mut self, site: &Site, path: String, make: impl Maker<Page>) {
        if site.documents.get(&path).is_err() {
            self.page(path, make);
        }
    }

    /// Adds a file that is written as it is made.
    pub fn file(&mut self, path: impl Into<String>, make: impl Maker<Vec<u8>>) {
        self.file_of_any_size(path, move |site| make(site).map(Body::Held));
    }

    /// Adds a file that may be too large to hold in memory.
    pub fn file_of_any_size(&mut self, path: impl Into<String>, make: impl Maker<Body>) {
        self.add(path.into(), Recipe::File(Box::new(make)));
    }

    /// Adds a file that is about the others, and so is made from the finished plan.
    pub fn summary(
        &mut self,
        path: impl Into<String>,
        make: impl Fn(&Site, &Self) -> Result<Vec<u8>> + Send + Sync + 'static,
    ) {
        self.add(path.into(), Recipe::Summary(Box::new(make)));
    }

    /// Adds a page for each prebuilt puzzle.
    pub fn numbered_pages(&mut self, make: NumberedMaker) {
        self.numbered = Some(make);
    }

    /// Withdraws a file, so that another can take its place.
    pub fn remove(&mut self, path: &str) {
        self.files.remove(&self.in_folder(self.language, path));
    }

    fn add(&mut self, path: String, recipe: Recipe) {
        let planned = Planned { recipe, fingerprint: OnceLock::new() };
        let from_root = self.in_folder(self.language, &path);
        if self.files.insert(from_root, (self.language, planned)).is_some() {
            self.clash.get_or_insert(path);
        }
    }

    fn in_folder(&self, language: usize, path: &str) -> String {
        [&self.folders[language], path].concat()
    }

    /// What it was made from, for a section that needs the whole site planned again.
    pub fn sections(&self) -> &'static [Section] {
        self.sections
    }

    /// The paths planned so far, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> + Clone {
        self.files.keys().map(String::as_str)
    }

    /// The jobs planned so far, in order of path.
    pub fn listed(&self) -> impl Iterator<Item = Job<'_>> {
        self.files.iter().map(|entry| self.listed_job(entry))
    }

    fn listed_job<'a>(&'a self, entry: (&'a String, &'a (usize, Planned))) -> Job<'a> {
        let (path, (language, planned)) = entry;
        Job { plan: self, language: *language, work: Work::Listed(path, planned) }
    }

    fn numbered_job(&self, language: usize, name: Name) -> Option<Job<'_>> {
        Some(Job { plan: self, language, work: Work::Numbered(name, self.numbered?) })
    }

    /// The job for the file at `path`, which is from the site's root.
    pub fn job(&self, site: &Site, path: &str) -> Option<Job<'_>> {
        self.files.get_key_value(path).map(|entry| self.listed_job(entry)).or_else(|| {
            let language = self.folders.iter().rposition(|folder| path.starts_with(folder))?;
            self.numbered_job(language, site.prebuilt().at(&path[self.folders[language].len()..])?)
        })
    }

    /// The jobs for the numbered puzzles, but for any whose page a listed file replaces.
    pub fn numbered<'a>(&'a self, site: &'a Site) -> impl Iterator<Item = Job<'a>> {
        let in_language = move |language| {
            site.prebuilt().names().map_while(move |name| self.numbered_job(language, name))
        };
        let jobs = (0..self.folders.len()).flat_map(in_language);
        jobs.filter(|job| !self.files.contains_key(job.path().as_ref()))
    }

    /// The listed jobs, then the numbered puzzles.
    pub fn jobs<'a>(&'a self, site: &'a Site) -> impl Iterator<Item = Job<'a>> {
        self.listed().chain(self.numbered(site))
    }

    pub fn file_count(&self, site: &Site) -> usize {
        let others = self.listed().filter(|job| site.prebuilt().at(&job.own_path()).is_none());
        others.count() + site.prebuilt().count() * self.folders.len()
    }
}

impl<'a> Job<'a> {
    /// From the site's root.
    pub fn path(self) -> Cow<'a, str> {
        match self.work {
            Work::Listed(path, _) => path.into(),
            Work::Numbered(..) => self.plan.in_folder(self.language, &self.own_path()).into(),
        }
    }

    /// From its language's folder, as its section planned it.
    pub fn own_path(self) -> Cow<'a, str> {
        match self.work {
            Work::Listed(path, _) => path[self.plan.folders[self.language].len()..].into(),
            Work::Numbered(name, _) => page_path(name).into(),
        }
    }

    pub fn is_page(self) -> bool {
        match self.work {
            Work::Listed(_, planned) => matches!(planned.recipe, Recipe::Page(_)),
            Work::Numbered(..) => true,
        }
    }

    /// It changes whenever the file does. One that has been made is not made again.
    pub fn fingerprint(self, first: &Site) -> Result<String> {
        if let Work::Listed(_, planned) = self.work
            && let Some(known) = planned.fingerprint.get()
        {
            return Ok(known.clone());
        }
        Ok(fingerprint(&self.run(first)?.body.bytes()?))
    }

    /// `first` is the site in its first language.
    pub fn run(self, first: &Site) -> Result<File> {
        let site = first.languages().nth(self.language).unwrap_or(first);
        let render = |page: Page| {
            let path = self.own_path();
            let has_file = |path: &str| self.plan.job(first, path).is_some();
            let languages = alternates(first, site, &path, has_file);
            page.render(site, first.original_of(site, &path), &path, &languages).map(Body::Held)
        };
        let body = match self.work {
            Work::Listed(_, planned) => match &planned.recipe {
                Recipe::Page(make) => render(make(site)?)?,
                Recipe::File(make) => make(site)?,
                Recipe::Summary(make) => Body::Held(make(site, self.plan)?),
            },
            Work::Numbered(name, make) => render(make(site, name)?)?,
        };
        if let (Work::Listed(_, planned), Body::Held(bytes)) = (self.work, &body) {
            planned.fingerprint.get_or_init(|| fingerprint(bytes));
        }
        Ok(File { path: self.path().into_owned(), body })
    }
}
