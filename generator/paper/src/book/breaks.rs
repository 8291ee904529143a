//! Where a line of words may end.

use std::ops::Range;

/// It marks where a word may be divided, and shows as a hyphen only if it is.
const SOFT_HYPHEN: char = '\u{ad}';

/// No line holds this many bytes without a space, and shaping so long a word is slow.
const LONGEST_WORD: usize = 1000;

/// `words`, cut wherever a line may end. Chinese and Japanese may break after any letter.
pub fn pieces(words: &str) -> impl Iterator<Item = &str> {
    words.split_inclusive(|it| matches!(it, ' ' | '-' | SOFT_HYPHEN | '\u{3000}'..='\u{9fff}'))
}

/// What is printed of `words` within a line.
pub fn visible(words: &str) -> String {
    words.replace(SOFT_HYPHEN, "")
}

/// The same at the end of a line, where `is_continued` says that another follows.
pub fn at_line_end(words: &str, is_continued: bool) -> String {
    let hyphen = if is_continued && words.ends_with(SOFT_HYPHEN) { "-" } else { "" };
    visible(words.trim_end()) + hyphen
}

/// The lines of `words`: each is as many pieces as `fit`. A piece that does not is broken anywhere.
pub fn lines(words: &str, fits: impl Fn(Range<usize>) -> bool) -> Vec<Range<usize>> {
    let (mut lines, mut line) = (Vec::new(), 0..0);
    for piece in pieces(words) {
        let is_whole = piece.len() <= LONGEST_WORD && fits(line.end..line.end + piece.len());
        for part in piece.split_inclusive(|_| !is_whole) {
            let end = line.end + part.len();
            if !line.is_empty() && part != " " && !fits(line.start..end) {
                lines.push(line.clone());
                line.start = line.end;
            }
            line.end = end;
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// A last line of a letter or two, such as `9.`, takes a word from the line above.
pub fn without_runt(
    words: &str,
    mut lines: Vec<Range<usize>>,
    fits: impl Fn(Range<usize>) -> bool,
) -> Vec<Range<usize>> {
    if let [.., above, last] = &mut lines[..]
        && last.len() <= 4
        && let Some(space) = words[above.clone()].trim_end().rfind(' ')
        && fits(above.start + space + 1..last.end)
    {
        above.end = above.start + space + 1;
        last.start = above.end;
    }
    lines
}
