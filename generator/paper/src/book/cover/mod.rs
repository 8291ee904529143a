//! The cover: back, spine and front on one page, with bleed all round.
//!
//! ```text
//! ┌───────────────┬─┬───────────────┐
//! │     title     │t│     title     │
//! │     blurb     │i│    ┌─────┐    │
//! │  ▦   ▦   ▦    │t│    │ grid│    │
//! │ logo  barcode │.│ levels, author│
//! └───────────────┴─┴───────────────┘
//! ```
//!
//! One ground runs across both folds, so that a binder's slip does not show.

mod back;
mod front;
mod palette;
mod parts;

use super::facts::Facts;
use super::manuscript::Manuscript;
use super::press::BLEED;
use super::refusal::Refusal;
use super::ruler::Ruler;
use super::shapes::{Frame, coloured, turned};
use super::sizes::SMALLEST_TYPE;
use super::trim::length;
use crate::pdf::{Leaf, POINTS_PER_UNIT};
use crate::sheet::{Drawing, Ink, Length, Mark, Wording};
use palette::Palette;
use parts::Cover;

/// In bytes. Any longer, and it would crowd the title off the spine.
const LONGEST_VOLUME: usize = 20;

/// The page, and its size in points. `spine` is in inches.
pub fn cover(
    book: &Manuscript,
    wording: &Wording,
    ruler: &Ruler,
    (pages, spine): (usize, f64),
) -> Result<(Leaf, (f32, f32)), Refusal> {
    let (width, height) = book.trim.inches();
    let frame = |x, across| Frame {
        x: length(x),
        y: length(BLEED),
        width: length(across),
        height: length(height),
    };
    let (back, front) = (frame(BLEED, width), frame(BLEED + width + spine, width));
    let size = (2.0 * (BLEED + width) + spine, 2.0 * BLEED + height);
    let cover = Cover {
        book,
        wording,
        ruler,
        facts: Facts::of(book.entries(), wording),
        palette: Palette::of(book.cover.colour),
        margin: length(book.printer.terms().cover_margin).max(back.width.min(back.height) / 13)
            + 10,
    };

    let mut marks =
        ground(cover.palette, Frame { x: 0, y: 0, width: length(size.0), height: length(size.1) });
    marks.extend(back::back(&cover, back)?);
    marks.extend(spine_words(&cover, frame(BLEED + width, spine), pages));
    marks.extend(front::front(&cover, front)?);
    let size = ((size.0 * 72.0) as f32, (size.1 * 72.0) as f32);
    Ok((Leaf { marks, origin: (0.0, size.1), scale: POINTS_PER_UNIT }, size))
}

/// The colour, with a faint pattern of cells.
fn ground(palette: Palette, sheet: Frame) -> Vec<Mark> {
    let cell = sheet.height / 14;
    let mut tiles = Drawing::on_page(Ink::Solid);
    for (row, column) in (0..=14).flat_map(|row| (0..=sheet.width / cell).map(move |it| (row, it)))
    {
        let (left, top) = (sheet.width - (column + 1) * cell, row * cell);
        let (right, foot) = (left + cell - cell / 14, top + cell - cell / 14);
        // Scattered like a puzzle's givens.
        if (row * row * 5 + column * column * 3 + row * column * 7 + row) % 11 < 6 {
            tiles.ring([(left, top), (right, top), (right, foot), (left, foot)]);
        }
    }
    vec![
        sheet.inset(-1).filled(0, palette.ground),
        coloured(palette.pattern, [Mark::Drawing(tiles)]),
    ]
}

/// The part of a subtitle that tells a series' books apart: one word and a number, like `Volume 2`.
fn volume(subtitle: &str) -> Option<&str> {
    let is_numbered = |part: &&str| {
        let word = part.trim_end_matches(|it: char| it.is_ascii_digit());
        let is_one_word = word.trim_end().chars().all(|it| it.is_alphabetic() || ".#".contains(it));
        is_one_word && !word.is_empty() && word.len() < part.len() && part.len() <= LONGEST_VOLUME
    };
    let parts = subtitle.split([',', ':', ';', '·', '–', '—', '|', '(', ')']);
    parts.flat_map(|part| part.split(" - ")).map(str::trim).find(is_numbered)
}

/// The title, its volume and the author, from top to bottom, if the printer allows and they fit.
fn spine_words(cover: &Cover, spine: Frame, pages: usize) -> Option<Mark> {
    let (fewest_pages, clearance) = cover.book.printer.terms().spine_words;
    let (title, author) = (cover.book.title.as_str(), cover.book.author.as_str());
    let volume = volume(cover.book.subtitle.as_str()).filter(|&it| !title.contains(it));
    let is_ascii = [title, author, volume.unwrap_or_default()].iter().all(|it| it.is_ascii());
    let volume = volume.map(|it| format!(" · {it}")).unwrap_or_default();
    let whole = format!("{title}{volume}");
    // Plain letters reach 0.75 of their size above the baseline and 0.22 below. Accents reach higher.
    let is_plain = is_ascii && cover.book.fonts.is_empty();
    let (rise, depth): (Length, Length) = if is_plain { (75, 22) } else { (95, 25) };
    let room = spine.width - 2 * length(clearance);
    let size = (room * 100 / (rise + depth)).min(spine.width * 11 / 20).min(110);
    if pages < fewest_pages || size < SMALLEST_TYPE {
        return None;
    }
    // A spine has the size that it has, even in large print.
    let (ruler, length) = (cover.ruler.down_to(SMALLEST_TYPE), spine.height - 2 * cover.margin);
    let author_face = ruler.regular(size * 4 / 5);
    let taken = ruler.width(author, author_face) + 2 * size;
    let has_author =
        !author.is_empty() && ruler.width(&whole, ruler.heading(size * 4 / 5)) + taken <= length;
    let room = if has_author { length - taken } else { length };
    let face = ruler.fitted(&whole, ruler.heading(size), room);
    let title = match ruler.width(&whole, face) <= room {
        true => whole,
        false => ruler.shortened(title, face, room - ruler.width(&volume, face)) + &volume,
    };
    let y = face.size * (rise - depth) / 200;

    let words = if has_author {
        [face.starting(&title, -length / 2, y), ruler.ending(author, author_face, length / 2, y)]
    } else {
        [ruler.centred(&title, face, 0, y), None]
    };
    let words = coloured(cover.palette.ink, words.into_iter().flatten());
    Some(turned(spine.middle(), (0, 1000), vec![words]))
}
