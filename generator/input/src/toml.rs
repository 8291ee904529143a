//! TOML, with each error at its place, and a mend for the slips that the text there shows.

use crate::{Text, suggest};
use anyhow::{Error, Result};
use serde::de::DeserializeOwned;
use std::ops::Range;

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
            let source = &self.content[range.clone()];
            let (span, message) = (error.span().unwrap_or_default(), error.message().trim());
            let line = source[..span.start].rsplit('\n').next().unwrap_or_default();
            let is_name = !line.contains('=') || source[span.end..].trim_start().starts_with('=');
            let typed = source[span.clone()].trim_matches(['"', '\'']);
            let mend = is_name.then(|| unknown_setting::<T>(typed, message)).flatten();
            let is_quoted_number = typed.len() < span.len() && typed.parse::<u32>().is_ok();
            let mend =
                mend.or(is_quoted_number.then(|| format!("{message}; a number has no quotes")));
            self.error(offset(range.start, &error), mend.as_deref().unwrap_or(message))
        })
    }

    /// Places a syntax error in TOML that begins at byte `start`.
    pub fn toml_error(&self, start: usize, error: &toml::de::Error) -> Error {
        let at = self.content.floor_char_boundary(offset(start, error));
        let before = self.content[..at].rsplit('\n').next().unwrap_or_default();
        self.error(at, slip(self.line_at(at), before).unwrap_or(error.message().trim()))
    }
}

fn offset(start: usize, error: &toml::de::Error) -> usize {
    start + error.span().map_or(0, |span| span.start)
}

/// The slips that people make by hand, in a `line` whose parser stopped after `before`.
fn slip(line: &str, before: &str) -> Option<&'static str> {
    let value = line.split_once('=').filter(|_| before.contains('=')).map(|it| it.1.trim());
    Some(match value {
        _ if line.starts_with("```") => "this line is Markdown's code fence; remove it",
        _ if line.split(['"', '\'']).next()?.contains(is_odd_space) => {
            "this line has a no-break or invisible space outside quotes; type it again"
        }
        Some(value) if value.starts_with(['"', '[']) && before.contains('\\') => {
            "in double quotes a backslash is special; write it twice, or use single quotes"
        }
        Some(value)
            if value.trim_start_matches(['[', ' ']).starts_with(['“', '”', '„', '‘', '’', '«']) =>
        {
            "these quotes are curly; use straight ones, like \"this\""
        }
        Some(value) if ["true", "false"].contains(&value.to_lowercase().as_str()) => {
            "true and false are in lower case"
        }
        Some(value) if value.starts_with(|c: char| c.is_alphanumeric() || "#./".contains(c)) => {
            "this value cannot be read; unless it is a plain number, put the value in quotes"
        }
        _ if line.contains(':') && !line.contains('=') => {
            "a setting is written name = value, not with a colon"
        }
        _ => return None,
    })
}

/// Text pasted from a web page or a word processor brings these along.
fn is_odd_space(character: char) -> bool {
    (character.is_whitespace() && !character.is_ascii()) || character == '\u{200b}'
}

/// The mend for the name `typed`, if the error is at a name that no table has there.
fn unknown_setting<T: DeserializeOwned>(typed: &str, message: &str) -> Option<String> {
    // Such a message quotes the name, and then each known one.
    let mut quoted = message.split('`').skip(1).step_by(2);
    quoted.next().filter(|&name| name == typed)?;
    if has_setting::<T>("", typed) {
        return Some(format!(
            "`{typed}` is not part of this table; move it above the first [table]"
        ));
    }
    let mut headers = quoted.clone().flat_map(|it| [format!("[{it}]"), format!("[[{it}]]")]);
    Some(match headers.find(|header| has_setting::<T>(header, typed)) {
        Some(header) => format!("`{typed}` is part of {header}; move it below that line"),
        None => format!("unknown setting `{typed}`; {}", suggest(typed, quoted)),
    })
}

/// Whether `T` knows `name` under `header`: then only the trial value can be at fault.
fn has_setting<T: DeserializeOwned>(header: &str, name: &str) -> bool {
    let trial = format!("{header}\n{name:?} = 0");
    toml::from_str::<T>(&trial).err().is_none_or(|error| offset(0, &error) == trial.len() - 1)
}
