//! `page.languages`: the same page in each of a site's languages.

use crate::address::{self, HOME, NOT_FOUND};
use crate::load::Site;
use serde::Serialize;

#[derive(Serialize)]
pub struct Alternate<'a> {
    tag: &'a str,
    /// What the language calls itself.
    name: &'a str,
    /// From the current language's folder. It is the home page of a language that lacks this page.
    path: String,
    has_page: bool,
    /// For `hreflang`, which an untranslated page neither has nor is named by.
    url: Option<String>,
    current: bool,
}

/// Nothing in a site with one language, or for the page that stands in for a missing one.
pub fn alternates<'a>(
    first: &'a Site,
    current: &Site,
    path: &str,
    has_file: impl Fn(&str) -> bool,
) -> Vec<Alternate<'a>> {
    if first.settings.languages.len() == 1 || path == NOT_FOUND {
        return Vec::new();
    }
    let alternate = |site: &'a Site| {
        let (language, folder) = (&site.settings.language, site.folder());
        let has_page = has_file(&[&folder, path].concat());
        let is_version =
            has_page && [site, current].iter().all(|it| it.foreign_language(path).is_none());
        let base = site.settings.base_url.as_ref().filter(|_| is_version);
        let target = if has_page { path } else { HOME };
        Alternate {
            tag: language.tag(),
            name: site.strings.get("site.language_name").unwrap_or(language.tag()),
            path: address::encode(&[current.top(), &folder, target].concat()),
            has_page,
            url: base.map(|base| base.canonical(path)),
            current: *language == current.settings.language,
        }
    };
    first.languages().map(alternate).collect()
}
