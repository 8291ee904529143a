//! The header and the footer of a page.

use super::figure::THIN;
use super::paragraph::{leading, paragraph};
use super::{Length, Logo, Mark, Text, WIDTH};

const TITLE_SIZE: Length = 66;
const LARGE_TITLE_SIZE: Length = 84;
const LABEL_SIZE: Length = 38;
const FOOTER_SIZE: Length = 29;
/// Fourteen points, the least that large print has.
const LARGE_SIZE: Length = 50;
/// Seven points. A note that would need smaller type takes a second line.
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
    title_size: Length,
    label_size: Length,
    /// The thickness of a line to write on.
    stroke: Length,
}

impl<'a> Header<'a> {
    pub fn new(marks: &'a mut Vec<Mark>, large_print: bool) -> Self {
        let (title_size, label_size, stroke) = match large_print {
            true => (LARGE_TITLE_SIZE, LARGE_SIZE, 2 * THIN),
            false => (TITLE_SIZE, LABEL_SIZE, THIN),
        };
        Self { marks, bottom: 0, title_size, label_size, stroke }
    }

    /// The first line: a logo and the title at the left, and a tag at the right. With none, it takes no room.
    pub fn title(&mut self, logo: Option<&Logo>, title: String, tag: String) {
        if logo.is_none() && title.is_empty() && tag.is_empty() {
            return;
        }
        let (width, height) = logo.map_or((0, 0), Logo::printed_size);
        self.marks.extend(logo.cloned().map(Mark::Logo));
        // A full em down leaves room for accents on capitals.
        let baseline = self.title_size.max((height + self.title_size * 7 / 10) / 2);
        let tag = Text::new(tag, WIDTH, baseline, self.label_size + 6).bold();
        let left = if logo.is_some() { width + GAP / 2 } else { 0 };
        add(self.marks, pair(Text::new(title, left, baseline, self.title_size).bold(), tag));
        self.bottom = (baseline + GAP).max(height + GAP / 2);
    }

    /// Two labelled lines to write on.
    pub fn name_and_date(&mut self, name: String, date: String) {
        let y = self.bottom.max(GAP) - GAP / 2 + WRITING_HEIGHT;
        for (label, start, right) in [(name, 0, DATE_START - GAP), (date, DATE_START, WIDTH)] {
            let label = Text::new(label, start, y, self.label_size).within((right - start) / 2);
            let left = start + label.width() + LABEL_SIZE / 4;
            self.marks
                .extend([Mark::Text(label), Mark::Rule { left, right, y, stroke: self.stroke }]);
        }
        self.bottom = y + GAP;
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
        let lines = lines.into_iter().map(|line| Text { size, ..line });
        Self { texts: lines.chain([number]).collect(), top: top - rise }
    }

    /// In large print the note keeps its size, and takes the lines that it needs.
    pub fn large(page_height: Length, note: &str, page_number: String) -> Self {
        let baseline = page_height - LARGE_SIZE / 2;
        let text = |words: &str, x| Text::new(words.into(), x, baseline, LARGE_SIZE);
        let [whole, number] = pair(text(note, 0), text(&page_number, WIDTH));
        let lines = paragraph(&text(note, 0), whole.room, 4);
        let rise = lines.last().map_or(0, |last| last.y - baseline);
        let lines = lines.into_iter().map(|line| Text { y: line.y - rise, ..line });
        let top = baseline - rise - leading(LARGE_SIZE) - GAP / 2;
        Self { texts: lines.chain([number]).collect(), top }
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
