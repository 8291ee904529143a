//! The one rule for `{placeholders}` in a site's strings, and lists in the engine's own messages.

/// Fills placeholders in one pass, so that braces in a value stay as they are.
/// A placeholder with no value is left as it is.
pub fn fill(phrase: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut pieces = phrase.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((value(name)?, rest))) {
            Some((value, rest)) => filled.extend([&value, rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

/// `a, b and c`.
pub(crate) fn listed(items: &[impl ToString]) -> String {
    let mut names: Vec<String> = items.iter().map(ToString::to_string).collect();
    let last = names.pop().unwrap_or_default();
    [names.join(", "), last].join(" and ")
}

/// Fills `{name}` with its value, and `{name:form}` with what `inflected(form, value)` has for it, if anything.
pub fn fill_words<'a>(
    phrase: &str,
    value: impl Fn(&str) -> Option<String>,
    inflected: impl Fn(&str, &str) -> Option<&'a str>,
) -> String {
    fill(phrase, |placeholder| {
        let (name, form) = placeholder.split_once(':').unwrap_or((placeholder, ""));
        let word = value(name)?;
        Some(inflected(form, &word).map_or(word, String::from))
    })
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        let value = |name: &str| (name == "a").then(|| "{a}{b}".to_owned());
        assert_eq!(fill("{a} {b} { {a}", value), "{a}{b} {b} { {a}{b}");
    }
}
