//! One puzzle or one answer, with the words around it.

use super::Manuscript;
use super::arrangement::Slot;
use super::press::{MINIMUMS, figure};
use super::ruler::{Face, Ruler};
use crate::sheet::{Entry, Figure, Identity, Length, Mark, QrCode, Title, Wording, joined};

/// Draws grids in their slots.
pub struct Grids<'a, 'f> {
    pub book: &'a Manuscript,
    pub wording: &'a Wording,
    pub ruler: &'a Ruler<'f>,
}

/// A puzzle's number in the book, and the page that its other grid is on.
#[derive(Clone, Copy)]
pub struct Reference {
    pub number: usize,
    pub page: usize,
}

impl Grids<'_, '_> {
    pub fn puzzle(&self, marks: &mut Vec<Mark>, entry: &Entry, slot: Slot, to: Reference) {
        let [number, pointer] = self.words(["book.puzzle", "book.to_answer"], to);
        let number = entry.date.map_or(number, |date| date.with_weekday(self.wording));
        self.caption(marks, slot, &number, &entry.level_in_words(self.wording));
        let sudoku = entry.sudoku.widened();
        figure(&sudoku.rules, slot.grid).puzzle(marks, sudoku.givens);
        self.notes(marks, slot, &pointer, &self.name(entry));
        let code =
            self.book.site.as_deref().and_then(|site| QrCode::new(entry.address(site, false)?));
        marks.extend(code.zip(slot.code).map(|(code, square)| Mark::Code(code, square)));
    }

    pub fn answer(&self, marks: &mut Vec<Mark>, entry: &Entry, slot: Slot, to: Reference) {
        let [number, pointer] = self.words(["book.answer", "book.to_puzzle"], to);
        let number = entry.date.map_or(number, |date| date.in_words(self.wording));
        self.caption(marks, slot, &number, "");
        let sudoku = entry.sudoku.widened();
        // In so small a grid, the sums would hide the digits that are to be checked.
        let figure = Figure { shows_cages: false, ..figure(&sudoku.rules, slot.grid) };
        figure.key(marks, sudoku.givens, entry.solution);
        self.notes(marks, slot, &pointer, "");
    }

    fn words(&self, keys: [&str; 2], Reference { number, page }: Reference) -> [String; 2] {
        let (number, page) = (number.to_string(), page.to_string());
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

    fn caption(&self, marks: &mut Vec<Mark>, slot: Slot, number: &str, assessment: &str) {
        let (grid, ruler) = (slot.grid, self.ruler);
        let faces = |size| (Face::bold(size), Face::regular(size * 3 / 4));
        let fits = |&(left, right): &(Face, Face)| {
            ruler.width(number, left) + right.size / 2 + ruler.width(assessment, right) <= grid.side
        };
        let fitting = (MINIMUMS.type_size..=slot.caption).rev().map(faces).find(fits);
        let (left, right) = fitting.unwrap_or(faces(MINIMUMS.type_size));
        let start = (grid.x, grid.y - slot.caption / 2);
        self.pair(marks, (number, left), (assessment, right), start, grid.side);
    }

    fn notes(&self, marks: &mut Vec<Mark>, slot: Slot, pointer: &str, name: &str) {
        let (Slot { grid, note, note_room, .. }, face) = (slot, Face::regular(slot.note));
        let y = grid.y + grid.side + note * 3 / 2;
        let (beside, under) = if slot.is_stacked { ("", name) } else { (name, "") };
        self.pair(marks, (pointer, face), (beside, face), (grid.x, y), note_room);
        self.pair(marks, (under, face), ("", face), (grid.x, y + note * 5 / 4), note_room);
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
            marks.extend(right_face.ending(&right, x + room, y));
        }
    }
}

/// A title for puzzles that have none: their kind and level, as far as they all share those.
pub fn shared_title(entries: &[Entry], wording: &Wording) -> Title {
    let shared = |words: &dyn Fn(&Entry) -> Option<String>| {
        let mut all = entries.iter().map(words);
        all.next().filter(|first| all.all(|other| other == *first)).flatten()
    };
    let title = shared(&|entry| Some(entry.level_in_words(wording)))
        .or_else(|| shared(&|entry| entry.kind_in_words(wording)));
    Title::shortened(&title.unwrap_or_else(|| wording.get("sheet.puzzles")))
}
