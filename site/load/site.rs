//! Everything that a build loads before it plans its files.

use crate::address::{self, EMBED, HOME, NOT_FOUND};
use crate::load::content::languages::Translation;
use crate::load::content::markdown::{Document, Documents, Facts, Inserts};
use crate::load::content::menu;
use crate::load::input::Sources;
use crate::load::print::{book_maker, wording};
use crate::load::puzzles::collections::Collection;
use crate::load::puzzles::landings::{self, Landing};
use crate::load::puzzles::offer_view;
use crate::load::puzzles::{Catalog, NumberedView, Prebuilt, PuzzleCache, RatedPuzzle, page_path};
use crate::load::settings::{AllowedHost, BaseUrl, Language, Settings, Track, symmetry_name};
use crate::load::theme::assets::{Assets, PREVIEW};
use crate::load::theme::templates::Templates;
use crate::load::words::Strings;
use anyhow::{Context, Result};
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::Arc;
use sudoku_press_generator::Name;
use sudoku_press_paper::Wording;

/// A site's loaded inputs, in one language. Jobs share it and never change it.
pub struct Site {
    pub settings: Settings,
    /// The setting, or else the string of that name.
    pub title: String,
    pub description: String,
    pub sources: Sources,
    pub strings: Strings,
    /// The strings that sheets print.
    pub wording: Wording,
    pub documents: Documents,
    pub catalog: Catalog,
    pub collections: Vec<Collection>,
    pub assets: Assets,
    pub templates: Templates,
    pub puzzles: Arc<PuzzleCache>,
    pub translation: Translation,
    /// In the first language: the rest.
    others: Vec<Site>,
}

impl Site {
    /// The site in its first language, which holds the others.
    pub fn load(settings: Settings, puzzles: Arc<PuzzleCache>) -> Result<Self> {
        let read = |language| Self::read(settings.in_language(language), puzzles.clone());
        let mut site = read(&settings.languages[0])?;
        site.others = settings.languages[1..].iter().map(read).collect::<Result<_>>()?;

        let languages = Vec::from_iter(site.languages().map(|it| (&it.settings, &it.strings)));
        let books = settings.book_maker.then(|| book_maker::script_data(&languages)).transpose()?;
        site.assets = Assets::make(&settings, &site.sources, &languages, &site.catalog, books)?;
        site.templates.set_globals(site.globals()?);
        for other in &mut site.others {
            other.assets = site.assets.seen_from(&other.settings.language);
            other.templates.set_globals(other.globals()?);
        }
        Ok(site)
    }

    /// One language, as yet without the assets that all share.
    fn read(mut settings: Settings, puzzles: Arc<PuzzleCache>) -> Result<Self> {
        let translation = Translation::load(&settings)?;
        let (sources, strings) = (translation.sources(), translation.strings()?);
        // The settings are written in the first language, so they give way to another's own strings.
        let is_further = !settings.folder().is_empty();
        if is_further && translation.rewords("site.title")? {
            settings.title = None;
        }
        if is_further && translation.rewords("site.description")? {
            settings.description = None;
        }
        let title = settings.title.as_deref().unwrap_or(strings.get("site.title")?).to_owned();
        let description =
            settings.description.as_deref().unwrap_or(strings.get("site.description")?).to_owned();
        let facts = facts(&settings, &title, &strings)?;
        let base_path = settings.base_url.as_ref().map_or("/", BaseUrl::path);
        let mut documents = Documents::load(&sources, facts, settings.language.tag(), base_path)?;
        let collections = Collection::load_all(&sources, &mut documents)?;
        let templates = Templates::load(&sources, &strings)?;
        let catalog = Catalog::make(&settings, &puzzles);
        Ok(Self {
            settings,
            title,
            description,
            sources,
            wording: wording(&strings),
            strings,
            documents,
            catalog,
            collections,
            assets: Assets::default(),
            templates,
            puzzles,
            translation,
            others: Vec::new(),
        })
    }

    /// For the first language, the site in each. For another, only itself.
    pub fn languages(&self) -> impl Iterator<Item = &Self> + Clone {
        [self].into_iter().chain(&self.others)
    }

    /// Where this language's pages are: `de/`, or nothing for the first.
    pub fn folder(&self) -> String {
        self.settings.folder()
    }

    /// The first language also makes the files that a site has only once.
    pub fn is_first_language(&self) -> bool {
        self.settings.language == self.settings.languages[0]
    }

    /// The way from this language's folder up to the first's.
    pub fn top(&self) -> &'static str {
        if self.is_first_language() { "" } else { "../" }
    }

    /// The language that the file at `path` belongs to, and the path within its folder.
    pub fn language_at<'a>(&self, path: &'a str) -> (&Self, &'a str) {
        let within = |other| Some((other, path.strip_prefix(&Self::folder(other))?));
        self.others.iter().find_map(within).unwrap_or((self, path))
    }

    /// The language that the page at `path` is written in, if that is not this one. A page that
    /// is mostly a game or a list is in this language, whatever its Markdown is in.
    pub fn foreign_language(&self, path: &str) -> Option<&Language> {
        let document = self.documents.iter().find(|document| document.path == path)?;
        let is_landing = path.starts_with(landings::FOLDER) && document.template.is_none();
        let is_text = path != HOME && !is_landing && !path.starts_with("collections/");
        self.translation.foreign_language(document).filter(|_| is_text)
    }

    /// The language whose page at `path` search engines should know in place of `copy`'s: that
    /// of the original if `copy` has no translation, or else the first with the same words.
    pub fn original_of<'a>(&'a self, copy: &'a Self, path: &str) -> &'a Self {
        let Some(written_in) = copy.foreign_language(path) else { return copy };
        let has_same_words = |site: &&Self| {
            let language = site.foreign_language(path).unwrap_or(&site.settings.language);
            language.is_like(written_in) && site.documents.get(path).is_ok()
        };
        let copies = self.languages().filter(has_same_words);
        copies.min_by_key(|site| site.foreign_language(path).is_some()).unwrap_or(copy)
    }

    /// A page's title with the site's name, unless it says that already.
    pub fn full_title(&self, title: &str) -> Result<String> {
        if title.contains(&self.title) {
            return Ok(title.into());
        }
        self.strings.fill("layout.page_title", &[("page", &title), ("site", &self.title)])
    }

    /// Whether no one should arrive at this page from a search.
    pub fn is_machinery(&self, path: &str) -> bool {
        [NOT_FOUND, "store.html", EMBED].contains(&path) && self.documents.get(path).is_err()
    }

    /// Any numbered puzzle, prebuilt or not.
    pub fn puzzle(&self, name: Name) -> RatedPuzzle {
        self.puzzles.get(name, self.settings.attempt_limit)
    }

    pub fn prebuilt(&self) -> Prebuilt<'_> {
        Prebuilt(&self.settings)
    }

    /// The path of each numbered puzzle's page, in each of `languages`.
    pub fn puzzle_pages(&self) -> impl Iterator<Item = String> {
        self.languages()
            .flat_map(|site| site.prebuilt().names().map(|name| site.folder() + &page_path(name)))
    }

    pub fn puzzle_page_count(&self) -> usize {
        self.prebuilt().count() * self.languages().count()
    }

    pub fn view(&self, puzzle: &RatedPuzzle) -> Result<NumberedView<'_>> {
        puzzle.view(&self.strings, self.prebuilt(), &self.catalog)
    }

    /// Number 1 of a track that the site offers.
    pub fn first_of(&self, track: Track) -> Result<NumberedView<'_>> {
        self.view(self.catalog.of(track).first().context("the catalog is empty")?)
    }

    pub fn html(&self, document: &Document, inserts: &Inserts) -> Result<String> {
        let html = self.documents.render(document, inserts)?;
        self.translation.with_original_anchors(document, html)
    }

    /// The full address of the picture for link previews, which all languages share.
    fn preview(&self) -> Option<String> {
        let base = self.settings.base_url.as_ref()?.to_string();
        let path = self.assets.get(PREVIEW).ok()?.path.strip_prefix(self.top())?;
        Some(base.strip_suffix(&self.folder())?.to_owned() + path)
    }

    /// The variables that every template sees.
    fn globals(&self) -> Result<tera::Context> {
        let settings = &self.settings;
        let landing =
            |it: Landing| Ok(json!({ "path": it.path(), "label": it.title(&self.strings)? }));
        let site = json!({
            "title": self.title,
            "description": self.description,
            "language": settings.language.tag(),
            "direction": settings.language.direction(),
            "base_url": settings.base_url.as_ref().map(ToString::to_string),
            "levels": offer_view::buttons(settings, &self.strings)?,
            "kinds": offer_view::kinds(settings, &self.strings)?,
            "kind_groups": offer_view::groups(settings, &self.strings)?,
            "symmetries": Vec::from_iter(settings.symmetry.all().iter().copied().map(symmetry_name)),
            "edition": settings.edition.to_string(),
            "catalog_size": settings.catalog.get(),
            "preview": self.preview(),
            "landings": Landing::all(&settings.offer).map(landing).collect::<Result<Vec<_>>>()?,
            "allowed_hosts": Vec::from_iter(settings.allowed_hosts.iter().map(ToString::to_string)),
        });
        let assets =
            self.assets.paths().into_iter().map(|(name, path)| (name, address::encode(path)));
        Ok(tera::context! {
            site => &site,
            strings => self.strings.tables(),
            assets => &BTreeMap::from_iter(assets),
            menu => &menu::entries(settings, &self.strings, &self.documents)?,
        })
    }
}

/// What Markdown can quote as `{{ name }}`.
fn facts(settings: &Settings, title: &str, strings: &Strings) -> Result<Facts> {
    let count = |count: usize| strings.grouped(count);
    let hosts = Vec::from_iter(settings.allowed_hosts.iter().map(AllowedHost::name)).join(", ");
    let privacy = if hosts.is_empty() { "site.privacy" } else { "site.privacy_hosts" };
    Ok(BTreeMap::from([
        ("title", title.to_owned()),
        ("other_hosts", strings.fill(privacy, &[("hosts", &hosts)])?),
        ("kind_count", count(settings.offer.kinds().count())),
        ("level_count", count(settings.offer.levels().count())),
        ("catalog_size", count(settings.catalog.get() as usize)),
        ("catalog_total", count(settings.listed_in_all())),
        ("puzzle_pages", count(Prebuilt(settings).count())),
    ]))
}
