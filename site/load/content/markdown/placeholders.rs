//! `{{ name }}` in Markdown: facts from the build, so that the text stays true.

use super::syntax::Code;
use crate::load::input::{Text, suggest};
use std::collections::BTreeMap;

pub type Facts = BTreeMap<&'static str, String>;

/// The name, if `text` is one placeholder and nothing else.
pub fn whole(text: &str) -> Option<&str> {
    Some(text.strip_prefix("{{")?.strip_suffix("}}")?.trim())
}

/// Fills in the facts, or says which name is not one.
pub fn fill(text: &str, facts: &Facts) -> Result<String, String> {
    let mut unknown = None;
    let filled = replace(text, |name| {
        let fact = facts.get(name);
        if fact.is_none() && unknown.is_none() {
            let mend = suggest(name, facts.keys().copied());
            unknown = Some(format!("unknown placeholder `{name}`; {mend}"));
        }
        fact
    });
    unknown.map_or(Ok(filled), Err)
}

/// Fills in the facts, and leaves any other name as it is.
pub fn fill_known(text: &str, facts: &Facts) -> String {
    replace(text, |name| facts.get(name))
}

fn replace<'a>(text: &str, mut fact: impl FnMut(&str) -> Option<&'a String>) -> String {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
    };
    let mut pieces = text.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let placeholder = piece.split_once("}}").filter(|(name, _)| is_name(name.trim()));
        match placeholder.and_then(|(name, rest)| Some((fact(name.trim())?, rest))) {
            Some((fact, rest)) => filled.extend([fact, rest]),
            None => filled.extend(["{{", piece]),
        }
    }
    filled
}

/// Refuses a component, a shortcode or any other template code, which readers would see as text.
pub fn refuse_template_code(text: &Text, body_start: usize) -> anyhow::Result<()> {
    let (file, code) = (&text.content, Code::within(&text.content, body_start));
    let mut from = body_start;
    while let Some(at) = code.find_outside(file, "{", from) {
        from = at + 1;
        let Some(inside) = file[from..].strip_prefix(['{', '%']) else { continue };
        let inside = inside.trim_start_matches(['-', ' ']);
        // A placeholder is one word, and perhaps a space and its argument.
        let rest =
            inside.trim_start_matches(|sign: char| sign.is_ascii_alphabetic() || sign == '_');
        let argument = rest.strip_prefix(' ').unwrap_or(rest);
        let is_plain = |sign: char| {
            let is_in_name = matches!(sign, '-' | '@') && inside.starts_with("diagram ");
            let is_in_grid = sign == '.' && argument != rest;
            sign.is_ascii_alphanumeric() || sign == ' ' || is_in_grid || is_in_name
        };
        let is_placeholder = argument.trim_start_matches(is_plain).starts_with("}}");
        if inside.starts_with(['<', '%'])
            || (inside.starts_with(char::is_alphabetic) && !is_placeholder)
        {
            let message = "components and other template code work only in templates; put this in \
                a file of templates/ and name it with `template` in the front matter, \
                or put it between backticks to show it";
            return Err(text.error(at, message));
        }
    }
    Ok(())
}
