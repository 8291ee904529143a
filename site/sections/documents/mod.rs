//! A page for each Markdown file, such as the help.

mod feed;
mod grouping;

use super::shared::landing_texts;
use crate::address::{self, EMBED, HOME};
use crate::load::Site;
use crate::load::content::markdown::Document;
use crate::load::print::{printed_date, wording};
use crate::pipeline::{Page, Plan};
use anyhow::Result;
use grouping::Grouping;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use sudoku_press_paper::Wording;
use tera::Value;

/// Folders whose Markdown another section turns into pages.
const TAKEN: [&str; 2] = ["lessons/", "puzzles/"];

/// How many pages of its section a page links to. The index lists them all.
const NEARBY: usize = 30;

#[derive(Serialize)]
struct Link<'a> {
    title: &'a str,
    description: Option<&'a str>,
    path: String,
    date: Option<DateView>,
}

#[derive(Serialize)]
struct DateView {
    /// Such as `2027-01-31`.
    value: String,
    text: String,
}

/// The pages of a folder, as links. Those at the root form no section.
#[derive(Default)]
struct Section {
    index: Option<Value>,
    pages: Vec<Value>,
    /// The paths of those that have a date.
    dated: Vec<String>,
}

/// What a page knows of the others. Their links are shared, so a page's cost does not grow with them.
struct Neighbours {
    section: Arc<Section>,
    all: Value,
    /// The page's place in the section, unless it is the index.
    place: Option<usize>,
    date: Option<DateView>,
    feed: Option<String>,
}

pub fn plan<'a>(site: &'a Site, plan: &mut Plan) -> Result<()> {
    let mut sections: HashMap<&str, Section> = HashMap::new();
    let mut documents =
        Vec::from_iter(site.documents.iter().filter(|it| !landing_texts::is_text(site, it)));
    documents.sort_by_key(|it| (it.order, Reverse(it.date)));
    let wording = wording(&site.strings);
    let grouping = Grouping::of(&documents);
    let add = |&document: &&'a Document| {
        let folder = grouping.section_of(document);
        sections.entry(folder).or_default().add(folder, document, &wording)
    };
    let places = Vec::from_iter(documents.iter().map(add));
    let feeds: HashMap<_, _> = (sections.iter())
        .filter(|(folder, _)| !is_taken(folder))
        .filter_map(|(&folder, section)| {
            Some((folder, feed::plan(site, plan, folder, &section.dated)?))
        })
        .collect();
    let shared = |(folder, section): (_, Section)| {
        (folder, (Value::from(section.pages.clone()), Arc::new(section)))
    };
    let sections: HashMap<_, _> = sections.into_iter().map(shared).collect();

    for (document, place) in documents.into_iter().zip(places) {
        check_template(site, document)?;
        let path = document.path.clone();
        let is_introduction = site.collections.iter().any(|it| it.list_path(0) == path);
        if path != HOME && !is_introduction && !is_taken(&path) {
            let (all, section) = sections[grouping.section_of(document)].clone();
            let date = DateView::of(document, &wording);
            let feed = feeds.get(grouping.section_of(document)).map(|path| address::encode(path));
            let neighbours = Neighbours { section, all, place, date, feed };
            plan.page(&document.path, move |site| {
                page(site, site.documents.get(&path)?, &neighbours)
            });
        }
    }
    Ok(())
}

fn is_taken(path: &str) -> bool {
    TAKEN.iter().any(|folder| path.starts_with(folder))
}

impl Section {
    /// Returns the document's place among the pages, if it is one.
    fn add(&mut self, folder: &str, document: &Document, wording: &Wording) -> Option<usize> {
        let link = Value::from_serializable(&Link::to(document, wording));
        match (folder, &document.path[folder.len()..]) {
            ("", _) => None,
            (_, "index.html") => {
                self.index = Some(link);
                None
            }
            _ => {
                self.pages.push(link);
                self.dated.extend(document.date.map(|_| document.path.clone()));
                Some(self.pages.len() - 1)
            }
        }
    }
}

fn page(site: &Site, document: &Document, neighbours: &Neighbours) -> Result<Page> {
    let Neighbours { section, all, place, date, feed } = neighbours;
    let pages = &section.pages;
    let end = pages.len().min(NEARBY.max(place.unwrap_or(0) + NEARBY / 2));
    Ok(Page::new(document.template.as_deref().unwrap_or("page.html"), &document.title)
        .described(document.description.as_deref().unwrap_or(&site.description))
        .with("content", &site.html(document, &[("snippet", snippet(site, document)?)])?)
        .with("has_heading", &document.has_heading)
        .with("date", date)
        .with("feed", feed)
        .with("section", &section.index)
        .with_shared("pages", all)
        .with_shared("nearby", &pages[end.saturating_sub(NEARBY)..end].to_vec().into())
        .with("next", &place.and_then(|place| pages.get(place + 1))))
}

/// The frame that shows `embed.html`, as code to copy. An address is percent-encoded, so it needs no escaping.
/// Without a base URL, a script fills in the address at which the page is being read.
fn snippet(site: &Site, document: &Document) -> Result<String> {
    let code = |address: &str| {
        format!(
            "<pre><code>&lt;iframe src=\"{address}#today\" title=\"Sudoku\" width=\"400\" height=\"620\" \
             allow=\"clipboard-write; web-share\" style=\"max-width: 100%; border: 0\"&gt;&lt;/iframe&gt;</code></pre>"
        )
    };
    if let Some(base) = &site.settings.base_url {
        return Ok(code(&base.join(EMBED)));
    }
    let words = site.strings.get("embed.your_site")?;
    let advice = escaped(&site.strings.fill("embed.fill_in", &[("words", &words)])?)?;
    let local = escaped(site.strings.get("share.local")?)?;
    let code = code(&format!("<span class=\"snippet-site\">{}/</span>{EMBED}", escaped(words)?));
    let script = address::root_from(&document.path) + &site.assets.get("snippet.js")?.path;
    Ok(format!(
        "{code}<noscript><p>{advice}</p></noscript><p class=\"snippet-local\" hidden>{local}</p>\
         <script defer src=\"{script}\"></script>"
    ))
}

fn escaped(text: &str) -> Result<String> {
    let mut html = Vec::new();
    tera::escape_html(text, &mut html)?;
    Ok(String::from_utf8(html)?)
}

fn check_template(site: &Site, document: &Document) -> Result<()> {
    match document.template.as_deref().filter(|name| !site.templates.contains(name)) {
        Some(name) => {
            let at = document.text.content.find(name).unwrap_or(0);
            Err(document.text.error(at, site.templates.unknown(name)))
        }
        None => Ok(()),
    }
}

impl<'a> Link<'a> {
    fn to(document: &'a Document, wording: &Wording) -> Self {
        Self {
            title: &document.title,
            description: document.description.as_deref(),
            path: address::encode(&document.path),
            date: DateView::of(document, wording),
        }
    }
}

impl DateView {
    fn of(document: &Document, wording: &Wording) -> Option<Self> {
        let date = document.date?;
        Some(Self { value: date.to_string(), text: printed_date(date).in_words(wording) })
    }
}
