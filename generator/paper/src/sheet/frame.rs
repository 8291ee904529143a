//! The header and the footer of a page.

use super::figure::THIN;
use super::paragraph::{LARGE_PRINT, ending_at, leading, shrunk_or_wrapped, wrapped};
use super::{Length, Logo, Mark, Text, WIDTH};
use std::ops::Range;

/// The size of a title, and the least that a long one shrinks to before it wraps.
const TITLE_SIZES: (Length, Length) = (66, 50);
const LARGE_TITLE_SIZES: (Length, Length) = (84, 60);
const LABEL_SIZE: Length = 38;
const FOOTER_SIZE: Length = 29;
/// Seven points. A note that would need smaller type takes more lines.
const SMALLEST_NOTE: Length = 25;
/// Room above a line for a child's handwriting.
const WRITING_HEIGHT: Length = 80;
const DATE_START: Length = 1240;
const GAP: Length = 56;

/// The height that a footer of one line takes from the bottom of the page.
const FOOTER_HEIGHT: Length = 76;

/// Builds a header from the top down.
pub struct Header<'a> {
    marks: &'a mut Vec<Mark>,
    bottom: Length,
    title_sizes: (Length, Length),
    label_size: Length,
    /// The thickness of a line to write on.
    stroke: Length,
}

impl<'a> Header<'a> {
    pub fn new(marks: &'a mut Vec<Mark>, large_print: bool) -> Self {
        let (title_sizes, label_size, stroke) = match large_print {
            true => (LARGE_TITLE_SIZES, LARGE_PRINT, 2 * THIN),
            false => (TITLE_SIZES, LABEL_SIZE, THIN),
        };
        Self { marks, bottom: 0, title_sizes, label_size, stroke }
    }

    /// The first line: a logo and the title at the left, and a tag at the right. With none, it takes no room.
    pub fn title(&mut self, logo: Option<&Logo>, title: String, tag: String) {
        if logo.is_none() && title.is_empty() && tag.is_empty() {
            return;
        }
        let (width, height) = logo.map_or((0, 0), Logo::printed_size);
        self.marks.extend(logo.cloned().map(Mark::Logo));
        // A full em down leaves room for accents on capitals.
        let (size, least) = self.title_sizes;
        let baseline = size.max((height + size * 7 / 10) / 2);
        let tag = Text::new(tag, WIDTH, baseline, self.label_size + 6).bold();
        let left = if logo.is_some() { width + GAP / 2 } else { 0 };
        let title = Text::new(title, left, baseline, size).bold();
        let [Text { room, .. }, tag] = pair(title.clone(), tag);
        let lines = shrunk_or_wrapped(&title, room, least);
        let last = lines.last().map_or(baseline, |line| line.y);
        add(self.marks, lines.into_iter().chain([tag]));
        self.bottom = (last + GAP).max(height + GAP / 2);
    }

    /// Two labelled lines to write on.
    pub fn name_and_date(&mut self, name: String, date: String) {
        let y = self.writing_line();
        self.line_to_write_on(name, 0..DATE_START - GAP, y);
        self.line_to_write_on(date, DATE_START..WIDTH, y);
        self.bottom = y + GAP;
    }

    /// A pupil's printed name, and a line to write on if there is a label for the date.
    pub fn pupil(&mut self, name: String, date: Option<String>) {
        let (y, (size, least)) = (self.writing_line(), self.title_sizes);
        let room = if date.is_some() { DATE_START - GAP } else { WIDTH };
        let lines = shrunk_or_wrapped(&Text::new(name, 0, y, size), room, least);
        self.bottom = lines.last().map_or(y, |line| line.y) + GAP;
        add(self.marks, lines);
        if let Some(date) = date {
            self.line_to_write_on(date, DATE_START..WIDTH, y);
        }
    }

    fn writing_line(&self) -> Length {
        self.bottom.max(GAP) - GAP / 2 + WRITING_HEIGHT
    }

    fn line_to_write_on(&mut self, label: String, Range { start, end }: Range<Length>, y: Length) {
        let label = Text::new(label, start, y, self.label_size).within((end - start) * 2 / 3);
        let (left, stroke) = (start + label.width() + LABEL_SIZE / 4, self.stroke);
        self.marks.extend([Mark::Text(label), Mark::Rule { left, right: end, y, stroke }]);
    }

    /// Something else. `draw` is given its top, and gives its bottom.
    pub fn add(&mut self, draw: impl FnOnce(&mut Vec<Mark>, Length) -> Length) {
        self.bottom = draw(self.marks, self.bottom) + GAP;
    }

    /// Where the rest of the page starts.
    pub fn bottom(self) -> Length {
        self.bottom
    }
}

/// A note at the left and the page number at the right. Either may be empty.
pub struct Footer {
    texts: Vec<Text>,
    /// Where the rest of the page ends.
    pub top: Length,
}

impl Footer {
    pub fn new(page_height: Length, note: &str, page_number: String) -> Self {
        let (baseline, top) = (page_height - FOOTER_SIZE / 2, page_height - FOOTER_HEIGHT);
        let text = |words: &str, x, rise| Text::new(words.into(), x, baseline - rise, FOOTER_SIZE);
        let [whole, number] = pair(text(note, 0, 0), text(&page_number, WIDTH, 0));
        let Some((first, second)) = halves(note).filter(|_| whole.size < SMALLEST_NOTE) else {
            return Self { texts: vec![whole, number], top };
        };
        let rise = FOOTER_SIZE * 5 / 4;
        let lines = [text(first, 0, rise), text(second, 0, 0)].map(|it| it.within(whole.room));
        let size = lines[0].size.min(lines[1].size);
        let lines = match size {
            SMALLEST_NOTE.. => lines.map(|line| Text { size, ..line }).into(),
            _ => ending_at(baseline, wrapped(&Text { size: SMALLEST_NOTE, ..whole }, whole.room)),
        };
        let rise = lines.first().map_or(0, |first| baseline - first.y);
        Self { texts: lines.into_iter().chain([number]).collect(), top: top - rise }
    }

    /// In large print the note keeps its size, and takes the lines that it needs.
    pub fn large(page_height: Length, note: &str, page_number: String) -> Self {
        let baseline = page_height - LARGE_PRINT / 2;
        let number = Text::new(page_number, WIDTH, baseline, LARGE_PRINT).right_aligned();
        let lines = wrapped(&Text::new(note.into(), 0, baseline, LARGE_PRINT), WIDTH);
        let meets_number = !number.words.is_empty()
            && lines.last().is_some_and(|last| last.width() + GAP + number.width() > WIDTH);
        let lines = ending_at(baseline - Length::from(meets_number) * leading(LARGE_PRINT), lines);
        let top = lines.first().map_or(baseline, |first| first.y) - leading(LARGE_PRINT) - GAP / 2;
        Self { texts: lines.into_iter().chain([number]).collect(), top }
    }

    pub fn draw(self, marks: &mut Vec<Mark>) {
        add(marks, self.texts);
    }
}

/// `words` cut near their middle: after a sentence if one ends there, or else at a space.
fn halves(words: &str) -> Option<(&str, &str)> {
    let (bytes, middle) = (words.as_bytes(), words.len() / 2);
    let cost =
        |&at: &usize| at.abs_diff(middle) + if bytes[at - 1] == b'.' { 0 } else { middle / 4 };
    let at = (1..bytes.len()).filter(|&at| bytes[at] == b' ').min_by_key(cost)?;
    Some((words.get(..at)?, words.get(at + 1..)?))
}

/// Two texts at the ends of one line, sized so that they cannot meet.
fn pair(left: Text, right: Text) -> [Text; 2] {
    let right = right.right_aligned().within(WIDTH / 4);
    let room = WIDTH - left.x - if right.words.is_empty() { 0 } else { right.width() + GAP };
    [left.within(room), right]
}

fn add(marks: &mut Vec<Mark>, texts: impl IntoIterator<Item = Text>) {
    marks.extend(texts.into_iter().filter(|text| !text.words.is_empty()).map(Mark::Text));
}
