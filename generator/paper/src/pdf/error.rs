//! Why a PDF cannot be written.

use std::fmt;

/// What is wrong with the fonts. Each `font` is the name that its file was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The bytes are not TrueType or OpenType.
    NotAFont {
        /// The file.
        font: String,
    },
    /// The font has only bitmaps, colour glyphs or variable PostScript outlines.
    NoOutlines {
        /// The file.
        font: String,
    },
    /// The glyphs in use cannot be taken out of the font.
    Embedding {
        /// The file.
        font: String,
        /// What was found in it.
        cause: String,
    },
    /// No font has a character that is to be printed.
    MissingGlyph {
        /// The character.
        character: char,
        /// The line that it is in.
        text: String,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAFont { font } => {
                write!(f, "{font} is not a TrueType or OpenType font (.ttf, .otf or .ttc)")
            }
            Self::NoOutlines { font } => write!(
                f,
                "the font {font} has no plain outlines to print; use a static, one-colour font"
            ),
            Self::Embedding { font, cause } => write!(f, "cannot embed the font {font}: {cause}"),
            Self::MissingGlyph { character, text } => {
                let code = u32::from(*character);
                write!(f, "no font has the character {character} (U+{code:04X}) in \"{text}\"")
            }
        }
    }
}

impl std::error::Error for Error {}
