//! Front matter that may have been written for another site tool: in any case, with fields of its own.

use super::{FrontMatter, names};
use crate::load::input::Text;
use anyhow::Result;
use serde::de::{self, DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_saphyr::{Location, MessageFormatter, Spanned, UserMessageFormatter};
use std::fmt;
use std::ops::Range;

pub fn read(text: &Text, range: Range<usize>) -> Result<FrontMatter> {
    let fields: Option<Fields> = parse(text, range.clone())?;
    let Fields { mut known, foreign } = fields.unwrap_or_default();
    let placed = |key: Spanned<String>| (key.value, offset(text, &range, key.referenced));
    known.foreign = foreign.into_iter().map(placed).collect();
    Ok(known)
}

pub fn parse<T: DeserializeOwned>(text: &Text, range: Range<usize>) -> Result<T> {
    serde_saphyr::from_str(&text.content[range.clone()]).map_err(|error| {
        let at = error.location().map_or(range.start, |at| offset(text, &range, at));
        text.error(at, in_owners_words(error.original_error(), text.line_at(at)))
    })
}

/// The parser counts characters from the start of `range`.
fn offset(text: &Text, range: &Range<usize>, at: Location) -> usize {
    let within = text.content[range.clone()].char_indices().nth(at.span().offset() as usize);
    within.map_or(range.end, |(byte, _)| range.start + byte)
}

/// The slips that the line itself shows. The parser's own words serve for the rest.
fn in_owners_words(error: &serde_saphyr::Error, line: &str) -> String {
    let value = line.split_once(':').map_or("", |(_, value)| value);
    let slip = match error {
        serde_saphyr::Error::InvalidScalar { ty, .. } => match *ty {
            "boolean" | "bool" => Some("this must be true or false, without quotes"),
            "i64" => Some("this must be a whole number, without quotes"),
            _ => None,
        },
        _ if value.starts_with('\u{a0}') => {
            Some("the space after the colon is a no-break one; type it again")
        }
        _ if line.starts_with("```") => Some("this line is Markdown's code fence; remove it"),
        _ if value.starts_with(char::is_alphanumeric) => Some("put a space after the colon"),
        _ if value.contains(": ") && value.trim_start().starts_with(char::is_alphanumeric) => {
            Some("a value with a colon in it needs quotes")
        }
        _ => None,
    };
    let message = UserMessageFormatter.format_message(error);
    slip.map_or_else(|| format!("cannot read the front matter: {message}"), str::to_owned)
}

#[derive(Default)]
struct Fields {
    known: FrontMatter,
    foreign: Vec<Spanned<String>>,
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("lines like `title: About`")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        let known = &mut self.known;
        while let Some(key) = map.next_key::<Spanned<String>>()? {
            match key.value.trim().to_lowercase().as_str() {
                "title" => known.title = map.next_value()?,
                "description" => known.description = map.next_value()?,
                "menu" => known.menu = map.next_value()?,
                "order" => known.order = map.next_value()?,
                "template" => known.template = map.next_value()?,
                "draft" => known.draft |= map.next_value::<Option<bool>>()? == Some(true),
                // A published page's `permalink` asks for another address, which it does not get.
                name if names::is_about_publishing(name) && name != "permalink" => {
                    map.next_value::<IgnoredAny>()?;
                }
                name if name.split_once(':').is_some_and(|(start, _)| names::is_known(start)) => {
                    return Err(de::Error::custom("put a space after the colon"));
                }
                _ => {
                    map.next_value::<IgnoredAny>()?;
                    self.foreign.push(key);
                }
            }
        }
        Ok(self)
    }
}
