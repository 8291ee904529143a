//! Every text of a document, set once in its fonts.

use super::Error;
use super::font::{Font, FontFile};
use super::shaping::{self, Line};
use crate::sheet::{Family, Mark, Weight};
use std::collections::HashMap;

const DIGITS: &str = "123456789";

/// The fonts of a document, and the glyphs for each of its texts.
pub struct Lettering {
    /// Regular, bold, then the fallbacks.
    fonts: Vec<Font>,
    /// For each family, in regular and in bold.
    lines: [[HashMap<String, Line>; 2]; 3],
}

impl Lettering {
    pub fn new(fallbacks: &[FontFile]) -> Result<Self, Error> {
        Ok(Self { fonts: Font::all(fallbacks)?, lines: Default::default() })
    }

    /// Sets the texts among `marks` that are new, in `family` unless a group has another.
    pub fn add(&mut self, marks: &[Mark], family: Family) -> Result<(), Error> {
        marks.iter().try_for_each(|mark| match mark {
            Mark::Text(text) => self.set(&text.words, text.weight, family),
            Mark::Digits(digits) => self.set(DIGITS, digits.weight, family),
            #[cfg(feature = "book")]
            Mark::Styled(look, marks) => self.add(marks, look.family().unwrap_or(family)),
            _ => Ok(()),
        })
    }

    fn set(&mut self, words: &str, weight: Weight, family: Family) -> Result<(), Error> {
        let lines = &mut self.lines[family as usize][weight as usize];
        if !lines.contains_key(words) {
            lines.insert(words.into(), shaping::set(words, weight, family, &mut self.fonts)?);
        }
        Ok(())
    }

    /// The glyphs of a text that has been added.
    pub fn line(&self, words: &str, weight: Weight, family: Family) -> &Line {
        &self.lines[family as usize][weight as usize][words]
    }

    /// The glyphs of 1 to 9, in a weight that one of the grids has.
    pub fn digits(&self, weight: Weight, family: Family) -> &Line {
        self.line(DIGITS, weight, family)
    }

    /// The width of the line that is drawn round a glyph of `font` to make it bold, if it needs one.
    pub fn thickening(&self, font: usize, weight: Weight, size: i32) -> Option<f32> {
        (weight == Weight::Bold && self.fonts[font].lacks_bold()).then_some(size as f32 / 25.0)
    }

    pub fn font(&self, index: usize) -> &Font {
        &self.fonts[index]
    }

    /// The fonts that must be embedded.
    pub fn fonts(&self) -> impl Iterator<Item = &Font> {
        self.fonts.iter().filter(|font| font.is_used())
    }
}
