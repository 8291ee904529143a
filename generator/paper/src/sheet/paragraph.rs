//! Words that run over several lines.

use super::{Length, Text};

/// Two and a half millimetres, or seven points.
pub const SMALLEST: Length = 25;
/// Sixteen points, the least that large print has.
pub const LARGE_PRINT: Length = 57;
/// Twenty-four points, the least for the digits of its puzzles.
pub const LARGE_DIGITS: Length = 85;

/// The distance between baselines for type of `size`.
pub fn leading(size: Length) -> Length {
    size * 5 / 4
}

/// `words` in lines that fit `room`, the first of which stands where `words` does.
/// Its type gets smaller if that is the way to keep to `most` lines.
pub fn paragraph(words: &Text, room: Length, most: usize) -> Vec<Text> {
    let mut lines = Vec::new();
    for size in (SMALLEST.min(words.size)..=words.size).rev() {
        lines = broken(&Text { size, ..words.clone() }, room);
        if lines.len() <= most {
            break;
        }
    }
    lines
}

fn broken(text: &Text, room: Length) -> Vec<Text> {
    let lines = filled(pieces(&text.words), |words| fits(text, words, room));
    stacked(text, lines).map(|line| line.within(room)).collect()
}

/// `text` in as many lines as it takes at its own size. A word that is too long for one is cut.
pub fn wrapped(text: &Text, room: Length) -> Vec<Text> {
    let pieces = pieces(&text.words).flat_map(|piece| {
        let is_too_long = !fits(text, piece.trim_end(), room);
        piece.split_inclusive(move |_| is_too_long)
    });
    let lines = filled(pieces, |words| fits(text, words, room));
    // A PDF shrinks a line that passes its room, and the guess at a width can be a little low.
    stacked(text, lines).map(|line| Text { room: room + room / 20, ..line }).collect()
}

/// `text` on one line if type of `least` or more allows it, and otherwise wrapped in that type.
pub fn shrunk_or_wrapped(text: &Text, room: Length, least: Length) -> Vec<Text> {
    let size = text.clone().within(room).size.max(least.min(text.size));
    wrapped(&Text { size, ..text.clone() }, room)
}

/// `lines`, moved so that the last stands on `baseline`.
pub fn ending_at(baseline: Length, lines: Vec<Text>) -> Vec<Text> {
    let rise = lines.last().map_or(0, |last| last.y - baseline);
    lines.into_iter().map(|line| Text { y: line.y - rise, ..line }).collect()
}

fn fits(like: &Text, words: &str, room: Length) -> bool {
    Text { words: words.into(), ..*like }.width() <= room
}

/// Each of `lines` in the type of `first`, from its baseline down.
fn stacked(first: &Text, lines: Vec<String>) -> impl Iterator<Item = Text> {
    let line = |(words, index): (String, Length)| Text {
        words,
        y: first.y + index * leading(first.size),
        ..*first
    };
    lines.into_iter().zip(0..).map(line)
}

/// `words`, cut wherever a line may end.
pub fn pieces(words: &str) -> impl Iterator<Item = &str> {
    // Chinese and Japanese have no spaces, and may break after any letter.
    words.split_inclusive(|it| matches!(it, ' ' | '\u{3000}'..='\u{9fff}'))
}

/// Lines that each hold as many pieces as fit, and at least one.
pub fn filled<'a>(
    pieces: impl Iterator<Item = &'a str>,
    fits: impl Fn(&str) -> bool,
) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for piece in pieces {
        if !line.is_empty() && !fits([&line, piece].concat().trim_end()) {
            lines.push(std::mem::take(&mut line).trim_end().into());
        }
        line.push_str(piece);
    }
    lines.extend((!line.is_empty()).then(|| line.trim_end().into()));
    lines
}
