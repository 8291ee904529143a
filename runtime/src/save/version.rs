//! The version that opens every saved text, so that no release misreads a later one's saves.
//!
//! Each version only adds to the one before, so one reader serves them all.

use super::text;
use crate::SAVE_VERSION;

/// The version of every value that is not a game. Their forms have never changed.
pub(crate) const PLAIN_VERSION: u32 = 1;

/// Why a saved text cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// No version of the game wrote this.
    Damaged,
    /// A later version wrote this.
    Newer,
}

/// The start of a saved text.
pub(crate) fn header(version: u32) -> String {
    let mut header = String::new();
    text::push_numbers(&mut header, &[version]);
    header.push('|');
    header
}

/// What follows the header of a saved text.
pub(super) fn body(saved: &str) -> Result<&str, SaveError> {
    let (version, body) = text::split(saved, b'|').ok_or(SaveError::Damaged)?;
    match text::number(version.as_bytes()) {
        Some(1..=SAVE_VERSION) => Ok(body),
        Some(0) | None => Err(SaveError::Damaged),
        Some(_) => Err(SaveError::Newer),
    }
}
