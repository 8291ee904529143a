//! One puzzle or one answer, with the words around it.

use super::arrangement::Slot;
use super::manuscript::Manuscript;
use super::ruler::{Face, Ruler};
use super::shapes::in_digits;
use super::sizes::{Purpose, THINNEST_LINE};
use crate::sheet::{Entry, Identity, Length, Mark, QrCode, Wording, joined};
use sudoku_press_generator::{Rules, Wide};

/// Draws grids in their slots.
pub struct Grids<'a> {
    pub book: &'a Manuscript,
    pub wording: &'a Wording,
    pub ruler: &'a Ruler,
}

/// A puzzle's number in the book, and the page that its other grid is on.
#[derive(Clone, Copy)]
pub struct Reference {
    pub number: usize,
    pub page: usize,
}

impl Grids<'_> {
    pub fn puzzle(&self, marks: &mut Vec<Mark>, entry: &Entry, slot: Slot, to: Reference) {
        let [number, pointer] = self.words(["book.puzzle", "book.to_answer"], to);
        let number = entry.date.map_or(number, |date| date.with_weekday(self.wording));
        self.caption(marks, slot, &number, &entry.level_in_words(self.wording));
        let sudoku = entry.sudoku.widened();
        let figure = self.book.print().figure(&sudoku.rules, slot.grid, Purpose::Puzzle);
        marks.push(in_digits(|marks| figure.puzzle(marks, sudoku.givens)));
        self.notes(marks, slot, &pointer, &self.name(entry));
        let code =
            self.book.site.as_deref().and_then(|site| QrCode::new(entry.address(site, false)?));
        marks.extend(code.zip(slot.code).map(|(code, square)| Mark::Code(code, square)));
        let face = self.ruler.regular(slot.note);
        let lines = self.ruler.lines(&additions(entry, self.wording), face, slot.grid.side);
        for (line, place) in lines.iter().zip(1..) {
            let y = slot.grid.y + slot.grid.side + slot.additions + place * face.leading();
            marks.extend(face.starting(line, slot.grid.x, y));
        }
        self.record(marks, slot);
    }

    pub fn answer(&self, marks: &mut Vec<Mark>, entry: &Entry, slot: Slot, to: Reference) {
        let [number, long, short] = self.words(["book.answer", "book.to_puzzle", "book.page"], to);
        let number = entry.date.map_or(number, |date| date.in_words(self.wording));
        let pointer =
            [long, short].into_iter().find(|it| self.fits(slot, &number, it, slot.caption));
        self.caption(marks, slot, &number, &pointer.unwrap_or_default());
        let rules = houses_of(entry);
        let figure = self.book.print().figure(&rules, slot.grid, Purpose::Answer);
        marks.push(in_digits(|marks| figure.key(marks, entry.sudoku.givens(), entry.solution)));
    }

    fn words<const N: usize>(&self, keys: [&str; N], to: Reference) -> [String; N] {
        let (number, page) = (to.number.to_string(), to.page.to_string());
        keys.map(|key| self.wording.fill(key, &[("number", &number), ("page", &page)]))
    }

    fn name(&self, entry: &Entry) -> String {
        match &entry.identity {
            _ if !self.book.names => String::new(),
            // A fallback's caption has its true rating, and its name would deny that.
            Identity::Numbered(name) if entry.rating.is_some() => {
                joined([name.to_string()].into_iter().chain(entry.details(self.wording)))
            }
            Identity::Numbered(name) => name.to_string(),
            Identity::Own { label, .. } => label.as_str().into(),
        }
    }

    fn caption_faces(&self, size: Length) -> (Face, Face) {
        (self.ruler.heading(size), self.ruler.regular(size * 3 / 4))
    }

    fn fits(&self, slot: Slot, number: &str, aside: &str, size: Length) -> bool {
        let ((left, right), ruler) = (self.caption_faces(size), self.ruler);
        ruler.width(number, left) + right.size / 2 + ruler.width(aside, right) <= slot.grid.side
    }

    fn caption(&self, marks: &mut Vec<Mark>, slot: Slot, number: &str, aside: &str) {
        let mut sizes = (self.ruler.smallest..=slot.caption).rev();
        let size = sizes.find(|&size| self.fits(slot, number, aside, size)).unwrap_or(0);
        let (left, right) = self.caption_faces(size);
        let start = (slot.grid.x, slot.grid.y - slot.caption / 2);
        self.pair(marks, (number, left), (aside, right), start, slot.grid.side);
    }

    fn notes(&self, marks: &mut Vec<Mark>, slot: Slot, pointer: &str, name: &str) {
        let (Slot { grid, note, note_room, .. }, face) = (slot, self.ruler.regular(slot.note));
        let y = grid.y + grid.side + note * 3 / 2;
        let (beside, under) = if slot.is_stacked { ("", name) } else { (name, "") };
        self.pair(marks, (pointer, face), (beside, face), (grid.x, y), note_room);
        self.pair(marks, (under, face), ("", face), (grid.x, y + note * 5 / 4), note_room);
    }

    /// Lines for the solver to write the date and the time on.
    fn record(&self, marks: &mut Vec<Mark>, slot: Slot) {
        let Some(drop) = slot.record else { return };
        let (face, y) =
            (self.ruler.regular(slot.note * 9 / 8), slot.grid.y + slot.grid.side + drop);
        let width = slot.grid.side / 2 - face.size;
        for (key, x) in
            [("sheet.date", slot.grid.x), ("book.time", slot.grid.x + slot.grid.side - width)]
        {
            let label = self.ruler.shortened(&self.wording.get(key), face, width * 2 / 3);
            marks.extend(face.starting(&label, x, y));
            let left = x + self.ruler.width(&label, face) + face.size / 2;
            marks.push(Mark::Rule { left, right: x + width, y, stroke: THINNEST_LINE });
        }
    }

    /// Words at the two ends of a line. Those at the right get the room that is left.
    fn pair(
        &self,
        marks: &mut Vec<Mark>,
        (left, left_face): (&str, Face),
        (right, right_face): (&str, Face),
        (x, y): (Length, Length),
        room: Length,
    ) {
        let left = self.ruler.shortened(left, left_face, room);
        marks.extend(left_face.starting(&left, x, y));
        if !right.is_empty() {
            let rest = room - self.ruler.width(&left, left_face) - right_face.size / 2;
            let right = self.ruler.shortened(right, right_face, rest);
            marks.extend(self.ruler.ending(&right, right_face, x + room, y));
        }
    }
}

/// The rules that a puzzle's kind does not tell, in words. Only a mixed puzzle has any.
pub fn additions(entry: &Entry, wording: &Wording) -> String {
    wording.additions(&entry.additions()).join(" ")
}

/// Rules with the houses of `entry`, which are all that an answer shows. Where those are the
/// classic ones, this spares building the puzzle's own rules again.
fn houses_of(entry: &Entry) -> Rules<Wide> {
    let is_classic =
        |rules: &Rules| rules.size() == 9 && rules.has_boxes() && rules.extra_houses().is_empty();
    match entry.sudoku.narrow() {
        Some(sudoku) if is_classic(&sudoku.rules) => Rules::classic().widened(),
        _ => entry.sudoku.widened().rules,
    }
}
