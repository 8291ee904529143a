//! The setting `menu`: the entries of the site's menu, in order.

use super::Language;
use crate::load::input::Text;
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

/// The list as the settings file has it, if it does.
pub type Listed = Option<Vec<Spanned<Written>>>;

#[derive(Clone, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "an entry of `menu` is a name like \"daily\", or { link = \"news/\", label = \"News\" }"
)]
pub enum Written {
    Link(String),
    Labelled { link: String, label: Option<Label> },
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Label {
    InEveryLanguage(String),
    ByTag(BTreeMap<String, String>),
}

#[derive(Clone)]
pub struct MenuChoice {
    /// A built-in entry's key, a page, a folder or a full address.
    pub link: String,
    label: Option<Label>,
    /// The start of a message about it: `file:line:column: `.
    pub place: String,
}

impl MenuChoice {
    pub fn read(written: &Spanned<Written>, file: &Text) -> Self {
        let (link, label) = match written.get_ref().clone() {
            Written::Link(link) => (link, None),
            Written::Labelled { link, label } => (link, label),
        };
        let place = file.error(written.span().start, "").to_string();
        Self { link: link.trim().into(), label, place }
    }

    pub fn label(&self, language: &Language) -> Option<&str> {
        match self.label.as_ref()? {
            Label::InEveryLanguage(label) => Some(label),
            Label::ByTag(labels) => {
                let of = |tag: &str| labels.iter().find(|(it, _)| it.eq_ignore_ascii_case(tag));
                of(language.tag()).or(of(language.primary())).map(|(_, label)| label.as_str())
            }
        }
    }
}
