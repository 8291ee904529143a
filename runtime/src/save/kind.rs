//! A variant's rules in a save. They follow its givens or its result, after a space.

use super::{SaveError, text};
use sudoku_press_generator::Kind;

/// Appends `rules`, which are empty for the classic game.
pub(super) fn push_rules(saved: &mut String, rules: &str) {
    if !rules.is_empty() {
        saved.push(' ');
        saved.push_str(rules);
    }
}

/// A field without its rules, and those.
pub(super) fn split(field: &str) -> (&str, &str) {
    text::split(field, b' ').unwrap_or((field, ""))
}

/// The kind that `rules` name. One that is not known is a later release's, so a new kind needs no
/// new version.
pub(super) fn of(rules: &str) -> Result<Kind, SaveError> {
    let name = text::before(rules, b':');
    if name.is_empty() {
        return Ok(Kind::Classic);
    }
    let mixed = (name == Kind::Mixed.name()).then_some(Kind::Mixed);
    Kind::ALL.iter().copied().find(|kind| kind.name() == name).or(mixed).ok_or(SaveError::Newer)
}
