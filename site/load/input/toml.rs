//! TOML, with its errors in an owner's words.

use super::{Text, suggest};
use anyhow::{Error, Result};
use serde::de::DeserializeOwned;
use std::ops::Range;

/// How serde begins the name of a type, and what an owner should write for it.
const FORMS: [(&str, &str); 11] = [
    ("a string", "text in quotes"),
    ("path string", "a path in quotes"),
    ("string or table", "a word in quotes"),
    ("a boolean", "true or false, without quotes"),
    ("bool", "true or false, without quotes"),
    ("a sequence", "a list, like [\"a\", \"b\"]"),
    ("struct ", "a table: its name in [brackets], and its settings on the lines below"),
    ("tables ", "in double brackets, like [[this]], with its settings on the lines below"),
    ("i64", "a whole number, without quotes"),
    ("u32", "a whole number, without quotes"),
    ("usize", "a whole number, without quotes"),
];

impl Text {
    /// Reads the TOML in `range`.
    pub fn toml<T: DeserializeOwned>(&self, range: Range<usize>) -> Result<T> {
        self.toml_without(range, |_| false)
    }

    /// The same, but for the outermost keys that another reader takes.
    pub fn toml_without<T: DeserializeOwned>(
        &self,
        range: Range<usize>,
        is_taken: fn(&str) -> bool,
    ) -> Result<T> {
        let mut table = toml::de::DeTable::parse(&self.content[range.clone()])
            .map_err(|error| self.toml_error(range.start, &error))?;
        let entries = std::mem::take(table.get_mut()).into_iter();
        table.get_mut().extend(entries.filter(|(key, _)| !is_taken(key.get_ref())));
        T::deserialize(toml::de::Deserializer::from(table)).map_err(|error| {
            self.error(offset(range.start, &error), wrong_setting::<T>(error.message().trim()))
        })
    }

    /// Places a syntax error in TOML that begins at byte `start`.
    pub fn toml_error(&self, start: usize, error: &toml::de::Error) -> Error {
        let at = self.content.floor_char_boundary(offset(start, error));
        self.error(at, wrong_syntax(error.message().trim(), self.line_at(at)))
    }
}

fn offset(start: usize, error: &toml::de::Error) -> usize {
    start + error.span().map_or(0, |span| span.start)
}

/// The slips that people make by hand. The parser's own words serve for the rest.
fn wrong_syntax(message: &str, line: &str) -> String {
    let value = line.split_once('=').map(|(_, value)| value.trim());
    match value {
        _ if message.starts_with("duplicate key") => "this is set twice; remove one".into(),
        _ if line.starts_with("```") => "this line is Markdown's code fence; remove it".into(),
        _ if line.split(['"', '\'']).next().is_some_and(|bare| bare.contains(is_odd_space)) => {
            "this line has a no-break or invisible space outside quotes; type it again".into()
        }
        _ if message.contains("escape") || message.contains("unicode value") => {
            "in double quotes a backslash is special; write it twice, or use single quotes".into()
        }
        Some(value)
            if value.trim_start_matches(['[', ' ']).starts_with(['“', '”', '„', '‘', '’', '«']) =>
        {
            "these quotes are curly; use straight ones, like \"this\"".into()
        }
        Some(value) if ["true", "false"].contains(&value.to_lowercase().as_str()) => {
            format!("{message}; true and false are in lower case")
        }
        // The parser takes 1-200 or 12:3 for a date or a time, which no setting is.
        Some(_) if message.starts_with("invalid date") || message.starts_with("invalid time") => {
            "put the value in quotes".into()
        }
        Some(value) if value.starts_with(|c: char| c.is_alphanumeric() || "#./".contains(c)) => {
            format!("{message}; unless it is a plain number, put the value in quotes")
        }
        None if line.contains(':') => "a setting is written name = value, not with a colon".into(),
        _ => message.into(),
    }
}

/// Text pasted from a web page or a word processor brings these along.
fn is_odd_space(character: char) -> bool {
    (character.is_whitespace() && !character.is_ascii()) || character == '\u{200b}'
}

fn wrong_setting<T: DeserializeOwned>(message: &str) -> String {
    // Serde quotes an unknown name, and then each known one.
    let mut quoted = message.split('`').skip(1).step_by(2);
    let typed = quoted.next().unwrap_or_default();
    if message.starts_with("unknown variant") {
        return format!("unknown value `{typed}`; {}", suggest(typed, quoted));
    }
    if message.starts_with("unknown field") {
        if has_setting::<T>("", typed) {
            return format!("`{typed}` is not part of this table; move it above the first [table]");
        }
        let mut headers = quoted.clone().flat_map(|it| [format!("[{it}]"), format!("[[{it}]]")]);
        return match headers.find(|header| has_setting::<T>(header, typed)) {
            Some(header) => format!("`{typed}` is part of {header}; move it below that line"),
            None => format!("unknown setting `{typed}`; {}", suggest(typed, quoted)),
        };
    }
    let expected = message.rsplit_once("expected ").or(message.rsplit_once("wanted "));
    expected.and_then(|(_, name)| plain_form(name)).unwrap_or_else(|| message.into())
}

/// What to write where a parser wanted the type `name`.
pub fn plain_form(name: &str) -> Option<String> {
    let (_, form) = FORMS.iter().find(|form| name.starts_with(form.0))?;
    Some(format!("this must be {form}"))
}

/// Whether `T` knows `name` under `header`: then only the trial value can be at fault.
fn has_setting<T: DeserializeOwned>(header: &str, name: &str) -> bool {
    let trial = format!("{header}\n{name:?} = 0");
    toml::from_str::<T>(&trial).err().is_none_or(|error| offset(0, &error) == trial.len() - 1)
}
