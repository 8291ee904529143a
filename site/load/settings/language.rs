//! The settings `language` and `languages`.

use crate::load::words::Language;
use toml::Spanned;

pub type One = Option<Spanned<Language>>;
pub type Several = Option<Spanned<Vec<Spanned<Language>>>>;

/// The site's languages, at least one. An error comes with its place in the settings file.
pub fn read(one: &One, several: &Several) -> Result<Vec<Language>, (usize, String)> {
    let Some(listed) = several else {
        return Ok(vec![one.clone().map(Spanned::into_inner).unwrap_or_default()]);
    };
    let mut languages = Vec::new();
    for language in listed.get_ref() {
        if languages.contains(language.get_ref()) {
            let tag = language.get_ref().tag();
            return Err((language.span().start, format!("`{tag}` is listed twice; remove one")));
        }
        languages.push(language.get_ref().clone());
    }
    match (languages.first(), one) {
        (None, _) => Err((listed.span().start, "list at least one language".into())),
        (Some(first), Some(one)) if first != one.get_ref() => Err((
            one.span().start,
            "`languages` begins with another language; remove `language`, or list it first".into(),
        )),
        _ => Ok(languages),
    }
}
