//! The front: the title, one of the book's grids or the publisher's picture, and what it holds.

use super::parts::{Cover, Stack, card, smallest_card};
use crate::book::breaks::visible;
use crate::book::press::{BLEED, PIXELS_PER_INCH};
use crate::book::refusal::Refusal;
use crate::book::shapes::{Frame, coloured, turned};
use crate::book::trim::length;
use crate::sheet::{Entry, Image, Length, Mark, Point, joined};
use std::sync::Arc;

/// Four degrees against the clock, as the line of writing in thousandths.
const TILT: Point = (998, -70);

pub fn front(cover: &Cover, page: Frame) -> Result<Vec<Mark>, Refusal> {
    let safe = page.inset(cover.margin);
    if let Some(picture) = &cover.book.cover.front {
        return with_picture(cover, picture, page);
    }
    // A wide page has its words beside the grid, and any other above and below it.
    let is_wide = safe.width > safe.height * 6 / 5;
    let words = if is_wide { Frame { width: safe.width * 9 / 20, ..safe } } else { safe };
    let (gap, x) = (safe.height / 30, words.middle().0);
    let sized = |percent: Length| {
        let room = Frame { height: words.height * percent / 100, ..words };
        (
            head(cover, room.width, room.height * if is_wide { 55 } else { 33 } / 100),
            foot(cover, room, false),
        )
    };
    // Many words are set smaller, so that they leave the grid about half of the front.
    let most = if is_wide { safe.height - gap } else { safe.height / 2 };
    let mut sizes = (13..=20).rev().map(|twentieths| sized(5 * twentieths));
    let fitting = sizes.find(|(head, foot)| head.height + foot.height <= most);
    let (head, foot) = fitting.unwrap_or_else(|| sized(60));
    let art = match is_wide {
        true => {
            Frame { x: safe.x + words.width + gap, width: safe.width - words.width - gap, ..safe }
        }
        false => Frame {
            y: safe.y + head.height + gap,
            height: safe.height - head.height - foot.height - 2 * gap,
            ..safe
        },
    };
    let spare = if is_wide { (safe.height - head.height - foot.height) * 3 / 8 } else { 0 };
    let foot_top = safe.y + safe.height - foot.height - spare;
    let mut marks = vec![head.at(x, safe.y + spare)];
    marks.extend(grid_and_badge(cover, art));
    marks.push(foot.at(x, foot_top));
    Ok(marks)
}

/// The picture fills the front and its bleed, under two panels of words.
fn with_picture(cover: &Cover, picture: &Arc<Image>, page: Frame) -> Result<Vec<Mark>, Refusal> {
    let (width, height) = cover.book.trim.inches();
    // A size that a design program has rounded down still passes.
    let pixels = |inches: f64| (inches * PIXELS_PER_INCH + 0.01) as u32;
    let (has, needed) = (picture.size(), (pixels(width + BLEED), pixels(height + 2.0 * BLEED)));
    if has.0 < needed.0 || has.1 < needed.1 {
        let exact = ((width + BLEED) * PIXELS_PER_INCH - 0.01).ceil() as u32;
        return Err(Refusal::CoarseFront { has, needed: (exact, needed.1) });
    }
    let bled = Frame { x: page.x, width: page.width + length(BLEED), ..page.inset(-length(BLEED)) };
    let mut marks = vec![Mark::Image(picture.clone(), bled.corners())];
    if cover.book.cover.front_is_finished {
        return Ok(marks);
    }
    let padding = page.width.min(page.height) / 26;
    let words = page.inset(cover.margin + padding);
    let (head, foot) = (head(cover, words.width, words.height / 4), foot(cover, words, true));
    for (y, stack) in [(words.y, head), (words.y + words.height - foot.height, foot)] {
        let panel = Frame { y, height: stack.height, ..words }.inset(-padding);
        marks.extend([
            panel.filled(padding / 2, cover.palette.ground),
            stack.at(words.middle().0, y),
        ]);
    }
    Ok(marks)
}

/// The title in about `height`. Its word "Sudoku" is what a shopper looks for, so that is the largest.
fn head<'a>(cover: &Cover<'a>, width: Length, height: Length) -> Stack<'a> {
    let Cover { book, wording, ruler, palette, .. } = *cover;
    let mut stack = Stack::new(ruler, width);
    let (title, subtitle) = (book.title.as_str(), book.subtitle.as_str());
    let says = |words: &str| {
        visible(&format!("{title} {subtitle}")).to_uppercase().contains(&words.to_uppercase())
    };
    let (label, sudoku) =
        (wording.get("book.large_print").to_uppercase(), wording.get("book.sudoku"));
    if book.large_print && !says(&label) {
        stack.tabs(&[label], ruler.heading((width / 15).min(height / 7)), palette);
        stack.gap(height / 16);
    }
    let words = Vec::from_iter(title.split_whitespace());
    let is_key = |word: &&str| {
        visible(word).to_lowercase().trim_end_matches(['s', ':', ',', '!']) == sudoku.to_lowercase()
    };
    let size = if let Some(place) = words.iter().position(is_key) {
        let [before, after] = [&words[..place], &words[place + 1..]].map(|it| it.join(" "));
        let after = after.trim_start_matches([' ', ':', '-', '–', '—', '·']);
        // The words on both sides have one size, which is the size at which they would fit together.
        let rest = format!("{before} {after}");
        let face = ruler.display(rest.trim(), ruler.heading(width / 7), (width, height * 2 / 5)).1;
        stack.words(&before, face, height, palette.ink);
        let key = words[place].trim_end_matches([':', ',']);
        stack.words(
            key,
            ruler.fitted(key, ruler.heading(height * 11 / 20), width),
            height,
            palette.title,
        );
        stack.words(after, face, height, palette.ink);
        face.size
    } else {
        let size = stack.words(title, ruler.heading(width / 4), height * 17 / 20, palette.title);
        if !says(&sudoku) {
            stack.gap(height / 24);
            stack.words(
                &sudoku,
                ruler.heading((size * 3 / 4).max(width / 12)),
                height / 4,
                palette.ink,
            );
        }
        size
    };
    if !subtitle.is_empty() {
        stack.gap(height / 24);
        stack.words(
            subtitle,
            ruler.regular((width / 18).max(height / 13).min(size * 4 / 5)),
            height / 4,
            palette.ink,
        );
    }
    stack
}

/// The levels, the kinds and the author. The count is here only if there is no badge for it.
fn foot<'a>(cover: &Cover<'a>, room: Frame, has_count: bool) -> Stack<'a> {
    let Cover { book, ruler, palette, ref facts, .. } = *cover;
    let (mut stack, size) = (
        Stack::new(ruler, room.width),
        (room.width / 14).min(room.height / 29).max(room.width.min(room.height) / 24),
    );
    let face = ruler.heading(size);
    let has_tabs = stack.tabs(&facts.levels, face, palette)
        || stack.tabs(&[facts.level_range()], face, palette);
    let kinds = if facts.kinds.len() > 6 {
        Vec::from_iter(facts.kinds_in_brief())
    } else {
        facts.kinds.clone()
    };
    let lines = [
        joined(
            has_count
                .then(|| facts.counted())
                .into_iter()
                .chain((!has_tabs).then(|| facts.level_range())),
        ),
        kinds.join(" · "),
    ];
    for line in lines.iter().filter(|line| !line.is_empty()) {
        stack.gap(size / 2);
        stack.words(line, ruler.bold(size), size * 5 / 2, palette.ink);
    }
    if !book.author.as_str().is_empty() {
        stack.gap(size * 3 / 4);
        stack.words(book.author.as_str(), ruler.regular(size), size * 5 / 2, palette.ink);
    }
    stack
}

/// A tilted grid, with the count of puzzles on a disc at its corner.
fn grid_and_badge(cover: &Cover, room: Frame) -> Vec<Mark> {
    let Cover { book, wording, ruler, palette, ref facts, .. } = *cover;
    // Tilted, a card takes a fifteenth more room.
    let side = (room.width * 86 / 100).min(room.height * 92 / 100);
    let (x, y) = room.middle();
    // It is a picture and is not solved, so it may be finer than any grid inside.
    let entry = typical(cover).filter(|entry| smallest_card(entry) * 3 / 4 <= side);
    let card = entry.map(|entry| turned((x, y), TILT, card(entry, side, book.print(), palette)));

    let (number, noun) = (
        facts.count.to_string(),
        wording.get(if facts.count == 1 { "book.badge_one" } else { "book.badge" }),
    );
    let least = ruler.width(&noun, ruler.bold(0)) * 14 / 10;
    let width = (side * 36 / 100).max(least).min(room.height.max(least));
    let x = if card.is_some() {
        (x + side / 2 - width / 8).min(room.x + room.width - width / 2)
    } else {
        x
    };
    let y = if card.is_some() { y + side / 2 - width * 11 / 20 } else { y };
    let large = ruler.fitted(&number, ruler.heading(width * 42 / 100), width * 76 / 100);
    let small = ruler.fitted(&noun, ruler.bold(width * 16 / 100), width * 68 / 100);
    let baseline = (large.size * 7 / 10 - small.size * 11 / 10) / 2;
    let words = [
        ruler.centred(&number, large, 0, baseline),
        ruler.centred(&noun, small, 0, baseline + small.size * 11 / 10),
    ];
    let disc = |by: Length, colour| Frame::around((by, by), width, width).filled(width / 2, colour);
    let badge = vec![
        disc(side / 70, palette.shadow),
        disc(0, palette.accent),
        coloured(palette.on_accent, words.into_iter().flatten()),
    ];
    card.into_iter().chain([turned((x, y), TILT, badge)]).collect()
}

/// The first puzzle of the kind that the book has most of.
fn typical<'a>(cover: &Cover<'a>) -> Option<&'a Entry> {
    let mut kinds: Vec<(&Entry, usize)> = Vec::new();
    for entry in cover.book.entries() {
        match kinds.iter_mut().find(|(first, _)| first.kind() == entry.kind()) {
            Some((_, count)) => *count += 1,
            None => kinds.push((entry, 1)),
        }
    }
    kinds.into_iter().rev().max_by_key(|&(_, count)| count).map(|(first, _)| first)
}
