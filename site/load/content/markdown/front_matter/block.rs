//! Finds a file's front matter: TOML between lines of `+++`, or as other site tools have it,
//! YAML between lines of `---` or JSON between lines of braces.

use super::names;
use crate::load::input::Text;
use anyhow::Result;
use std::ops::Range;

pub struct Block {
    /// Otherwise it is YAML, of which JSON is a part.
    pub is_toml: bool,
    pub fields: Range<usize>,
    pub body_start: usize,
}

impl Block {
    pub fn find(text: &Text) -> Result<Option<Self>> {
        let block = Self::fenced(text)?;
        let message = "this is not in front matter, so the page would be published; \
                       begin the file with a line of ---, then draft: true, then another line of ---";
        let stray = block.is_none().then(|| stray_draft(&text.content)).flatten();
        stray.map_or(Ok(block), |at| Err(text.error(at, message)))
    }

    fn fenced(text: &Text) -> Result<Option<Self>> {
        let mut end = 0;
        let lines = text.content.split_inclusive('\n').map(|line| {
            end += line.len();
            (line.trim(), end - line.len()..end)
        });
        let lines: Vec<_> = lines.filter(|(line, _)| !line.is_empty()).collect();
        let (fence, opening, rest) = match lines.as_slice() {
            // YAML that is pasted between the fences may bring its own first line.
            [("---", _), ("---", opening), rest @ ..]
                if rest.first().is_some_and(|(line, _)| sets_ours(line)) =>
            {
                (&"---", opening, rest)
            }
            [(fence, opening), rest @ ..] => (fence, opening, rest),
            [] => return Ok(None),
        };
        let closings: &[&str] = match *fence {
            "+++" => &["+++"],
            "---" => &["---", "..."],
            "{" => &["}"],
            _ => return Ok(None),
        };
        // An indented line of YAML or JSON is a part of some value.
        let closing = rest.iter().position(|(line, place)| {
            closings.contains(line)
                && (*fence == "+++" || text.content[place.start..].starts_with(line))
        });
        let inside = rest[..closing.unwrap_or(rest.len())].iter().map(|(line, _)| *line);
        if *fence != "+++" && !are_fields(inside.clone(), closing.is_some()) {
            return Ok(None);
        }
        let Some((_, closing)) = closing.map(|index| &rest[index]) else {
            let mend = format!("close it with a line of {}", closings[0]);
            return Err(text.error(opening.start, format!("the front matter never ends; {mend}")));
        };
        let fields = match *fence {
            "{" => opening.start..closing.end,
            "---" if inside.filter_map(field).next().is_some_and(|(_, sign)| sign == '=') => {
                let message = "between lines of --- write title: About; TOML needs lines of +++";
                return Err(text.error(opening.start, message));
            }
            _ => opening.end..closing.start,
        };
        Ok(Some(Self { is_toml: *fence == "+++", fields, body_start: closing.end }))
    }
}

/// Where a page without front matter calls itself a draft, above any heading or code.
fn stray_draft(page: &str) -> Option<usize> {
    let says_draft = |piece: &str| {
        let piece = piece.replace(['"', '\'', ' ', '\t', '\n'], "").to_ascii_lowercase();
        ["draft:true", "draft=true", "draft:yes", "published:false"].contains(&piece.as_str())
    };
    let is_above = |line: &&str| !["#", "```", "~~~"].iter().any(|it| line.starts_with(it));
    let mut offset = 0;
    for line in page.split_inclusive('\n').take_while(is_above) {
        let may_be_fields = line.starts_with('{') || field(line).is_some();
        if may_be_fields && !line.starts_with("    ") && line.split(['{', ',', '}']).any(says_draft)
        {
            return Some(offset);
        }
        offset += line.len();
    }
    None
}

/// Tells front matter from a page that begins with a rule or a brace.
fn are_fields<'a>(lines: impl Iterator<Item = &'a str> + Clone, is_closed: bool) -> bool {
    let first = lines.clone().find(|line| !line.starts_with('#'));
    let is_empty = lines.clone().next().is_none();
    first.and_then(field).is_some() || (is_closed && (is_empty || lines.clone().any(sets_ours)))
}

fn sets_ours(line: &str) -> bool {
    field(line).is_some_and(|(key, _)| names::is_known(key))
}

/// The one word that `line` sets, and the `:` or `=` after it.
pub fn field(line: &str) -> Option<(&str, char)> {
    let (key, value) = line.split_at(line.find([':', '='])?);
    let key = key.trim_end().trim_matches(['"', '\'']);
    let is_word = key.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter));
    (is_word && !key.is_empty() && !value.starts_with("://"))
        .then_some((key, value.chars().next()?))
}
