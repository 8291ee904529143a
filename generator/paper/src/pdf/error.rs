//! Why a PDF cannot be written.

use std::fmt;

/// What is wrong with the fonts or pictures. Each `font` is the name that its file was given.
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
    /// A picture cannot be read.
    NotAPicture {
        /// The file.
        picture: String,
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

impl Error {
    /// Its message. For a missing character, `font_advice` says how the user can supply a font.
    pub fn advised(&self, font_advice: &str) -> String {
        match *self {
            Self::MissingGlyph { character, .. } if is_emoji(character) => format!(
                "{self}; leave it out, or {font_advice}. Colour emoji cannot be printed, so take \
                 a black-and-white font: Noto Emoji, or for signs such as ★, Noto Sans Symbols 2"
            ),
            Self::MissingGlyph { .. } => format!("{self}; {font_advice}"),
            _ => self.to_string(),
        }
    }
}

/// Whether it is in a block of Unicode that systems draw in colour.
fn is_emoji(character: char) -> bool {
    matches!(u32::from(character), 0x231a..=0x23ff | 0x2600..=0x27bf | 0x2b00..=0x2bff | 0x1f000..=0x1faff)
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
            Self::NotAPicture { picture, cause } => {
                write!(
                    f,
                    "cannot print the picture {picture}: {cause}; save it again as a PNG or a JPEG"
                )
            }
            Self::MissingGlyph { character, text } => {
                let code = u32::from(*character);
                write!(f, "no font has the character {character} (U+{code:04X}) in \"{text}\"")
            }
        }
    }
}

impl std::error::Error for Error {}
