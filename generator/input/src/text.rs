//! A text file, the same whichever editor saved it.

use anyhow::{Error, Result};
use std::fmt::{self, Display};
use unicode_normalization::UnicodeNormalization;

/// The text of one file, with `\n` line ends and no byte order mark.
#[derive(Clone, Debug, Default)]
pub struct Text {
    /// What messages call the file.
    pub name: String,
    /// What it says.
    pub content: String,
}

/// The error of [`Text::error`], for a caller that needs its place.
#[derive(Debug)]
pub struct Slip {
    /// The byte that it points at.
    pub offset: usize,
    message: String,
}

impl Text {
    /// Reads UTF-8, or UTF-16 after a byte order mark.
    pub fn decode(name: String, bytes: &[u8]) -> Result<Self> {
        let (readable, _, is_spoilt) = encoding_rs::UTF_8.decode(bytes);
        let content =
            readable.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let text = Self { name, content };
        match text.content.find(|sign| sign == '\0' || is_spoilt && sign == '\u{fffd}') {
            Some(at) => Err(text.error(at, "this is not UTF-8 text; save it as UTF-8")),
            None => Ok(text),
        }
    }

    /// For a file of which only parts are read: what is not text in it becomes U+FFFD.
    pub fn lossy(name: String, bytes: &[u8]) -> Self {
        let content = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        Self { name, content }
    }

    /// The line that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> &str {
        let start = self.content[..offset].rfind('\n').map_or(0, |end| end + 1);
        self.content[start..].lines().next().unwrap_or_default()
    }

    /// An error that begins `file:line:column`, for the byte at `offset`.
    pub fn error(&self, offset: usize, message: impl Display) -> Error {
        let before = &self.content[..self.content.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        Error::new(Slip { offset, message: format!("{}:{line}:{column}: {message}", self.name) })
    }
}

impl Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Slip {}

/// A name in the form to compare it in. A Mac may store `é` as `e` and an accent, where a
/// keyboard types one letter.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> Result<String, String> {
        let text = Text::decode("a.md".into(), bytes);
        text.map(|text| text.content).map_err(|error| error.to_string())
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        for saved in ["é\n🙂", "\u{feff}é\r\n🙂", "é\r🙂"] {
            let marked = format!("\u{feff}{saved}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [saved.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).as_deref(), Ok("é\n🙂"));
            }
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_first_odd_byte() {
        let message = "a.md:2:4: this is not UTF-8 text; save it as UTF-8";
        assert_eq!(decode(b"menu\r\ncaf\xe9 noir"), Err(message.into()));
    }
}
