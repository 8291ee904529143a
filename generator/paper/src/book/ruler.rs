//! Measures words in the fonts that will print them, and makes them fit.

use super::press::MINIMUMS;
use crate::pdf::{self, Error, Font, FontFile};
use crate::sheet::{Align, Length, Mark, Text, Weight, filled, pieces};
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

/// No line holds this many bytes without a space, and shaping so long a word is slow.
const LONGEST_WORD: usize = 1000;

/// A size and a weight of type.
#[derive(Clone, Copy)]
pub struct Face {
    pub size: Length,
    weight: Weight,
}

impl Face {
    pub fn regular(size: Length) -> Self {
        Self { size: size.max(MINIMUMS.type_size), weight: Weight::Regular }
    }

    pub fn bold(size: Length) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    /// The distance between baselines. Large type needs less of it for its size.
    pub fn leading(self) -> Length {
        self.size * 11 / 10 + (self.size / 3).min(12)
    }

    /// `words` that start at `x`. Nothing is printed for none.
    pub fn starting(self, words: &str, x: Length, y: Length) -> Option<Mark> {
        self.set(words, Align::Left, x, y)
    }

    /// `words` that end at `x`.
    pub fn ending(self, words: &str, x: Length, y: Length) -> Option<Mark> {
        self.set(words, Align::Right, x, y)
    }

    fn set(self, words: &str, align: Align, x: Length, y: Length) -> Option<Mark> {
        // They were measured, so the writer must never shrink them.
        let (Self { size, weight }, room) = (self, Length::MAX / 1000);
        let text = Text { words: words.into(), x, y, align, size, weight, room };
        (!words.is_empty()).then_some(Mark::Text(text))
    }
}

/// Planning measures the same words many times, and shaping them is slow.
struct Shaper<'a> {
    fonts: Vec<Font<'a>>,
    /// In thousandths of an em.
    widths: HashMap<(String, Weight), Length>,
}

pub struct Ruler<'a> {
    shaper: Mutex<Shaper<'a>>,
    /// The widths of ASCII in regular and in bold, which is never kerned. Most captions need no more.
    ascii: [[Length; 128]; 2],
}

impl<'a> Ruler<'a> {
    pub fn new(fallbacks: &'a [FontFile]) -> Result<Self, Error> {
        let fonts = Font::all(fallbacks)?;
        let ascii = [&fonts[0], &fonts[1]].map(|font| {
            let glyph = |code: usize| font.glyph(char::from(code as u8));
            std::array::from_fn(|code| glyph(code).map_or(0, |glyph| font.width(glyph)))
        });
        Ok(Self { shaper: Mutex::new(Shaper { fonts, widths: HashMap::new() }), ascii })
    }

    /// Words that no font has take no room here, and are an error when the PDF is written.
    pub fn width(&self, words: &str, face: Face) -> Length {
        let thousandths = if words.is_ascii() {
            let widths = &self.ascii[usize::from(face.weight == Weight::Bold)];
            words.bytes().map(|code| widths[usize::from(code)]).sum()
        } else {
            let mut shaper = self.shaper.lock().unwrap_or_else(PoisonError::into_inner);
            let Shaper { fonts, widths } = &mut *shaper;
            let shaped = || pdf::set(words, face.weight, fonts).unwrap_or_default().width;
            *widths.entry((words.into(), face.weight)).or_insert_with(shaped)
        };
        (thousandths * face.size + 999) / 1000
    }

    /// `words` with their middle at `x`.
    pub fn centred(&self, words: &str, face: Face, x: Length, y: Length) -> Option<Mark> {
        face.starting(words, x - self.width(words, face) / 2, y)
    }

    /// `words`, or as much of their start as fits `room` with an ellipsis.
    pub fn shortened(&self, words: &str, face: Face, room: Length) -> String {
        if self.width(words, face) <= room {
            return words.into();
        }
        let cut = |end: usize| [words[..end].trim_end(), "…"].concat();
        let ends = Vec::from_iter(words.char_indices().map(|(end, _)| end));
        let fitting = ends.partition_point(|&end| self.width(&cut(end), face) <= room);
        ends[..fitting].last().map_or_else(String::new, |&end| cut(end))
    }

    /// `words` in lines that fit `room`. A word that is wider than a line is broken anywhere.
    pub fn lines(&self, words: &str, face: Face, room: Length) -> Vec<String> {
        let fits = |words: &str| self.width(words, face) <= room;
        let parts = pieces(words).flat_map(|word| {
            let is_whole = word.len() <= LONGEST_WORD && fits(word.trim_end());
            word.split_inclusive(move |_| !is_whole)
        });
        filled(parts, fits)
    }

    /// A title in lines of like length, in type as near to `largest` as lets it fit the space.
    pub fn display(
        &self,
        words: &str,
        largest: Face,
        (room, height): (Length, Length),
    ) -> (Vec<String>, Face) {
        let widest = |face| pieces(words).map(|it| self.width(it.trim_end(), face)).max();
        let fits = |face: Face| {
            // A word is broken only when it would take very small type to keep it whole.
            (widest(face) <= Some(room) || face.size <= largest.size / 2)
                && self.lines(words, face, room).len() as Length * face.leading() <= height
        };
        let mut faces =
            (MINIMUMS.type_size..=largest.size).rev().map(|size| Face { size, ..largest });
        let face = faces.find(|&face| fits(face));
        let face = face.unwrap_or(Face { size: MINIMUMS.type_size, ..largest });

        let count = self.lines(words, face, room).len();
        let rooms = Vec::from_iter(widest(face).unwrap_or(0).min(room)..room);
        let tight = rooms.partition_point(|&room| self.lines(words, face, room).len() > count);
        (self.lines(words, face, rooms.get(tight).copied().unwrap_or(room)), face)
    }
}
