//! The version that opens every saved text, so that no release misreads a later one's saves.

use super::text;

/// The version of the save format.
const VERSION: u32 = 1;

/// Why a saved text cannot be used. The page sets such a text aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// No version of the game wrote this.
    Damaged,
    /// A later version wrote this.
    Newer,
}

/// The start of a saved text.
pub(crate) fn header() -> String {
    let mut header = String::new();
    text::push_numbers(&mut header, &[VERSION]);
    header.push('|');
    header
}

/// What follows the header, if the text is of this version.
pub(crate) fn body(saved: &str) -> Result<&str, SaveError> {
    let (version, body) = text::split(saved, b'|').ok_or(SaveError::Damaged)?;
    match text::number(version.as_bytes()) {
        Some(VERSION) => Ok(body),
        Some(version) if version > VERSION => Err(SaveError::Newer),
        _ => Err(SaveError::Damaged),
    }
}
