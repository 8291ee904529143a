//! The mend for a name that is not known.

/// Below this likeness a guess misleads more often than it helps.
const LIKENESS: f64 = 0.6;

/// The known name that `typed` most resembles, if any does.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let spelling = strsim::normalized_damerau_levenshtein(&typed, &name);
        let overlaps = name.contains(&typed) || typed.starts_with(&name);
        if overlaps { spelling.max(LIKENESS) } else { spelling }
    };
    let scored = known.into_iter().map(|name| (likeness(name), name));
    scored
        .filter(|(score, _)| *score >= LIKENESS)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|best| best.1)
}

/// Offers the nearest known name, or else all of them.
pub fn suggest(typed: &str, known: impl IntoIterator<Item: ToString>) -> String {
    let known = Vec::from_iter(known.into_iter().map(|name| name.to_string()));
    match nearest(typed, known.iter().map(String::as_str)) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "remove it".to_owned(),
        None => format!("use one of: {}", known.join(", ")),
    }
}
