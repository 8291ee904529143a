//! An anchor for every heading, by GitHub's rule, so that links work there too.

use super::placeholders::{Facts, fill_known};
use super::syntax::{as_typed, words_until};
use pulldown_cmark::{Event, Tag};
use std::collections::HashMap;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

/// Ids that the layout around a document has taken.
const LAYOUT_IDS: [&str; 2] = ["main", "site-data"];

/// The id of each heading of `body` that has not chosen its own, in order.
pub fn anchors(body: &str, facts: &Facts) -> Vec<String> {
    let mut ids = Ids::around(body);
    unnamed(body, facts).map(|words| ids.claim(slug(&words))).collect()
}

/// The id of every heading, whether it chose one or not.
pub fn all_ids(body: &str) -> Vec<String> {
    let mut given = anchors(body, &Facts::new()).into_iter();
    let ids = as_typed(body).filter_map(|(event, _)| match event {
        Event::Start(Tag::Heading { id, .. }) => id.map(String::from).or_else(|| given.next()),
        _ => None,
    });
    ids.collect()
}

fn unnamed(body: &str, facts: &Facts) -> impl Iterator<Item = String> {
    let mut events = as_typed(body).map(|(event, _)| event);
    std::iter::from_fn(move || {
        let end = events.find_map(|event| match event {
            Event::Start(heading @ Tag::Heading { id: None, .. }) => Some(heading.to_end()),
            _ => None,
        })?;
        Some(fill_known(&words_until(&mut events, end), facts))
    })
}

/// The ids in use, each with the number of its last copy.
struct Ids(HashMap<String, usize>);

impl Ids {
    fn around(body: &str) -> Self {
        let chosen = as_typed(body).filter_map(|(event, _)| match event {
            Event::Start(Tag::Heading { id, .. }) => Some(id?.into_string()),
            _ => None,
        });
        Self(chosen.chain(LAYOUT_IDS.map(String::from)).map(|id| (id, 0)).collect())
    }

    fn claim(&mut self, slug: String) -> String {
        let slug = if slug.is_empty() { "section".into() } else { slug };
        let mut id = slug.clone();
        while self.0.contains_key(&id) {
            let copy = self.0.entry(slug.clone()).or_default();
            *copy += 1;
            id = format!("{slug}-{copy}");
        }
        self.0.insert(id.clone(), 0);
        id
    }
}

/// Keeps hyphens, and what Unicode counts as part of a word: marks too.
fn slug(heading: &str) -> String {
    use GeneralCategory::{ConnectorPunctuation, DecimalNumber};
    let is_kept = |&letter: &char| {
        letter == '-'
            || letter.is_alphabetic()
            || letter.general_category_group() == GeneralCategoryGroup::Mark
            || matches!(letter.general_category(), ConnectorPunctuation | DecimalNumber)
    };
    heading.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}
