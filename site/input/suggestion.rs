//! The mend for a name that is not known.

/// Below this likeness a guess misleads more often than it helps.
const LIKENESS: f64 = 0.8;

/// Offers the known name that `typed` most resembles, or else all of them.
pub fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let typed = typed.to_lowercase();
    let scored = known.iter().map(|name| (strsim::jaro_winkler(&typed, name), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness >= LIKENESS => format!("did you mean `{name}`?"),
        Some(_) => format!("use one of: {}", known.join(", ")),
        None => "remove it".to_owned(),
    }
}
