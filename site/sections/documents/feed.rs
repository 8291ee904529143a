//! `SECTION/feed.xml`: a section's dated pages as an Atom feed.

use crate::load::Site;
use crate::load::content::markdown::Document;
use crate::load::settings::BaseUrl;
use crate::pipeline::Plan;
use anyhow::{Context, Result};
use atom_syndication::{Content, Entry, Feed, FixedDateTime, Link, Person, Text};
use std::cmp::Reverse;

/// Readers fetch the whole feed each time, and keep the older entries themselves.
const MOST_ENTRIES: usize = 50;

/// Adds the feed of the `dated` pages of `folder`, and gives its path. A feed needs full addresses.
pub fn plan(site: &Site, plan: &mut Plan, folder: &str, dated: &[String]) -> Option<String> {
    let base = site.settings.base_url.clone().filter(|_| !dated.is_empty())?;
    let (folder, dated, path) = (folder.to_owned(), dated.to_vec(), path_in(folder));
    if !site.sources.contains(&format!("content/{path}")) {
        plan.file(&path, move |site| {
            let documents = dated.iter().map(|path| site.documents.get(path));
            feed(site, &base, &folder, documents.collect::<Result<_>>()?)
        });
    }
    Some(path)
}

fn path_in(folder: &str) -> String {
    format!("{folder}feed.xml")
}

fn feed(site: &Site, base: &BaseUrl, folder: &str, mut pages: Vec<&Document>) -> Result<Vec<u8>> {
    pages.sort_by_key(|page| Reverse(page.date));
    let entries = pages.iter().take(MOST_ENTRIES).map(|page| entry(site, base, page));
    let entries = entries.collect::<Result<Vec<_>>>()?;
    let (address, index) =
        (base.join(&path_in(folder)), site.documents.get(&format!("{folder}index.html")).ok());
    let mut links = vec![Link { rel: "self".into(), href: address.clone(), ..Link::default() }];
    links.extend(index.map(|index| Link { href: base.canonical(&index.path), ..Link::default() }));
    let title = index.map_or(Ok(site.title.clone()), |index| site.full_title(&index.title))?;
    let feed = Feed {
        id: address,
        title: text(&title),
        subtitle: index.and_then(|index| index.description.as_deref()).map(text),
        // Not the time of the build, which would change the bytes.
        updated: entries.first().context("a feed has no entry")?.updated,
        authors: vec![Person { name: text(&site.title).value, ..Person::default() }],
        lang: Some(site.settings.language.tag().into()),
        links,
        entries,
        ..Feed::default()
    };
    Ok(feed.write_to(Vec::new())?)
}

fn entry(site: &Site, base: &BaseUrl, page: &Document) -> Result<Entry> {
    // At noon it is that day in nearly every reader's time zone.
    let date: FixedDateTime = format!("{}T12:00:00Z", page.date.unwrap_or_default())
        .parse()
        .map_err(anyhow::Error::msg)?;
    let content = Content {
        // The page's links are relative to it.
        base: Some(base.join(&page.path)),
        content_type: Some("html".into()),
        value: Some(text(&site.html(page, &[])?).value),
        ..Content::default()
    };
    Ok(Entry {
        id: base.join(&page.path),
        title: text(&page.title),
        updated: date,
        published: Some(date),
        links: vec![Link { href: base.canonical(&page.path), ..Link::default() }],
        summary: page.description.as_deref().map(text),
        content: Some(content),
        ..Entry::default()
    })
}

/// XML has no way to write most control characters, which pasted text can hold.
fn text(words: &str) -> Text {
    Text::plain(words.replace(|sign: char| sign.is_control() && !"\t\n".contains(sign), " "))
}
