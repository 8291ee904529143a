//! Measures words in the fonts that will print them, and makes them fit.

use super::breaks::{self, at_line_end, pieces, visible};
use crate::pdf::{self, Error, Font, FontFile};
use crate::sheet::{Family, Length, Look, Mark, Text, Weight};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

/// A size and a style of type.
#[derive(Clone, Copy)]
pub struct Face {
    pub size: Length,
    pub weight: Weight,
    pub family: Family,
    pub is_slanted: bool,
}

impl Face {
    /// The distance between baselines. Large type needs less of it for its size.
    pub fn leading(self) -> Length {
        self.size * 11 / 10 + (self.size / 3).min(14)
    }

    /// `words` that start at `x`. Nothing is printed for none.
    pub fn starting(self, words: &str, x: Length, y: Length) -> Option<Mark> {
        let Self { size, weight, family, is_slanted } = self;
        // They were measured, so the writer must never shrink them.
        let text =
            Text { weight, room: Length::MAX / 1000, ..Text::new(visible(words), x, y, size) };
        let mark = match text {
            _ if words.is_empty() => return None,
            _ if is_slanted => Mark::Styled(
                Look::Placed { at: (x, y), axes: [(1000, 0), (-210, 1000)] },
                vec![Mark::Text(Text { x: 0, y: 0, ..text })],
            ),
            _ => Mark::Text(text),
        };
        Some(if family == Family::Text {
            mark
        } else {
            Mark::Styled(Look::Family(family), vec![mark])
        })
    }
}

/// Planning measures the same words many times, and shaping them is slow.
struct Shaper {
    fonts: Vec<Font>,
    /// In thousandths of an em.
    widths: HashMap<(String, Weight, Family), Length>,
}

#[derive(Clone)]
pub struct Ruler {
    shaper: Arc<Mutex<Shaper>>,
    /// The built-in font's widths of ASCII in regular and in bold, which is never kerned.
    /// Most captions need no more.
    ascii: [[Length; 128]; 2],
    /// The families that have a font of the publisher's.
    own: Vec<Family>,
    /// None of its faces is smaller.
    pub smallest: Length,
}

impl Ruler {
    pub fn new(files: &[FontFile], smallest: Length) -> Result<Self, Error> {
        let fonts = Font::all(files)?;
        let ascii = [&fonts[0], &fonts[1]].map(|font| {
            let glyph = |code: usize| font.glyph(char::from(code as u8));
            std::array::from_fn(|code| glyph(code).map_or(0, |glyph| font.width(glyph)))
        });
        let shaper = Arc::new(Mutex::new(Shaper { fonts, widths: HashMap::new() }));
        Ok(Self { shaper, ascii, own: files.iter().filter_map(|it| it.family).collect(), smallest })
    }

    /// The same, with another floor for its faces.
    pub fn down_to(&self, smallest: Length) -> Self {
        Self { smallest, ..self.clone() }
    }

    pub fn regular(&self, size: Length) -> Face {
        let size = size.max(self.smallest);
        Face { size, weight: Weight::Regular, family: Family::Text, is_slanted: false }
    }

    pub fn bold(&self, size: Length) -> Face {
        Face { weight: Weight::Bold, ..self.regular(size) }
    }

    pub fn heading(&self, size: Length) -> Face {
        Face { family: Family::Heading, ..self.bold(size) }
    }

    /// Words that no font has take no room here, and are an error when the PDF is written.
    pub fn width(&self, words: &str, Face { size, weight, family, .. }: Face) -> Length {
        let thousandths = if words.is_ascii() && !self.own.contains(&family) {
            words.bytes().map(|code| self.ascii[weight as usize][usize::from(code)]).sum()
        } else {
            let mut shaper = self.shaper.lock().unwrap_or_else(PoisonError::into_inner);
            let Shaper { fonts, widths } = &mut *shaper;
            let shaped =
                || pdf::set(&visible(words), weight, family, fonts).unwrap_or_default().width;
            *widths.entry((words.into(), weight, family)).or_insert_with(shaped)
        };
        ((i64::from(thousandths) * i64::from(size) + 999) / 1000) as Length
    }

    /// `words` with their middle at `x`.
    pub fn centred(&self, words: &str, face: Face, x: Length, y: Length) -> Option<Mark> {
        face.starting(words, x - self.width(words, face) / 2, y)
    }

    /// `words` that end at `x`.
    pub fn ending(&self, words: &str, face: Face, x: Length, y: Length) -> Option<Mark> {
        face.starting(words, x - self.width(words, face), y)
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

    /// The face nearest to `largest` in which `words` fit `room`, or else the smallest.
    pub fn fitted(&self, words: &str, largest: Face, room: Length) -> Face {
        let width = self.width(words, Face { size: 1000, ..largest }).max(1);
        Face { size: (room * 1000 / width).min(largest.size).max(self.smallest), ..largest }
    }

    /// `words` in lines that fit `room`.
    pub fn lines(&self, words: &str, face: Face, room: Length) -> Vec<String> {
        let line = |run: Range<usize>| at_line_end(&words[run.clone()], run.end < words.len());
        let runs = breaks::lines(words, |run| self.width(&line(run), face) <= room);
        runs.into_iter().map(line).collect()
    }

    /// A title in lines of like length, in type as near to `largest` as lets it fit the space.
    pub fn display(
        &self,
        words: &str,
        largest: Face,
        (room, height): (Length, Length),
    ) -> (Vec<String>, Face) {
        let widest = |face| pieces(words).map(|it| self.width(&at_line_end(it, true), face)).max();
        let fits = |face: Face| {
            // A word is broken only when it would take very small type to keep it whole.
            (widest(face) <= Some(room) || face.size <= largest.size / 4)
                && self.lines(words, face, room).len() as Length * face.leading() <= height
        };
        let sizes = Vec::from_iter(self.smallest..=largest.size);
        let fitting = sizes.partition_point(|&size| fits(Face { size, ..largest }));
        let face = Face { size: *sizes[..fitting].last().unwrap_or(&self.smallest), ..largest };

        // A soft hyphen is a last resort, so balancing must not bring one in.
        let usual = self.lines(words, face, room);
        let divided = |lines: &[String]| lines.iter().filter(|line| line.ends_with('-')).count();
        let rooms = Vec::from_iter(widest(face).unwrap_or(0).min(room)..room);
        let tight =
            rooms.partition_point(|&room| self.lines(words, face, room).len() > usual.len());
        let even = self.lines(words, face, rooms.get(tight).copied().unwrap_or(room));
        (if divided(&even) > divided(&usual) { usual } else { even }, face)
    }
}
