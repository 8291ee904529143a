//! The words above a grid.

use super::paragraph::{
    LARGE_PRINT, SMALLEST, ending_at, leading, paragraph, shrunk_or_wrapped, wrapped,
};
use super::slots::Slot;
use super::{Length, Text};

const LEAST_DETAILS: Length = 28;

/// The label in bold, and the details in small type.
pub struct Caption {
    pub texts: Vec<Text>,
    /// Whether it wants more height than its slot gave it.
    pub is_cramped: bool,
}

impl Caption {
    pub fn new(slot: Slot, label: String, details: String) -> Self {
        let Slot { grid, code, caption: size, headroom, .. } = slot;
        let (baseline, top) = (grid.y - size * 3 / 5, grid.y - headroom);
        let small = (size * 7 / 10).max(LEAST_DETAILS);
        let label = Text::new(label, grid.x, baseline, size).bold();
        let details = Text::new(details, grid.x, baseline, small);
        let (mut texts, details) = match code.filter(|code| code.y < grid.y) {
            Some(code) => {
                let room = code.x - grid.x - size;
                let rise = if details.words.is_empty() { 0 } else { size * 6 / 5 };
                (fitted(Text { y: baseline - rise, ..label }, room, top), details.within(room))
            }
            None => {
                let shared = grid.side - size / 2;
                let lines = fitted(label, shared - details.width().min(grid.side / 2), top);
                let room = shared - lines.iter().map(Text::width).max().unwrap_or(0);
                (lines, Text { x: grid.x + grid.side, ..details }.right_aligned().within(room))
            }
        };
        let is_cramped = texts.iter().any(|line| line.size < small);
        texts.extend((!details.words.is_empty()).then_some(details));
        Self { texts, is_cramped }
    }

    /// One that loses no word and stays legible: what one line cannot hold goes on more.
    pub fn whole(slot: Slot, label: String, details: String, large_print: bool) -> Self {
        let Slot { grid, code, caption: size, headroom, .. } = slot;
        let small = (size * 7 / 10).max(if large_print { LARGE_PRINT } else { LEAST_DETAILS });
        let code = code.filter(|code| code.y < grid.y);
        let room = code.map_or(grid.side, |code| code.x - grid.x - size);
        let baseline = grid.y - size * 3 / 5;
        let label = Text::new(label, grid.x, baseline, size).bold();
        let details = Text::new(details, grid.x, baseline, small);
        let (foot, details) = if label.width() + size + details.width() <= room && code.is_none() {
            (baseline, wrapped(&Text { x: grid.x + room, ..details }.right_aligned(), room))
        } else {
            let lines = ending_at(baseline, wrapped(&details, room));
            (lines.first().map_or(baseline, |first| first.y - size * 6 / 5), lines)
        };
        let label = ending_at(foot, shrunk_or_wrapped(&label, room, small));
        let is_cramped = label.iter().any(|line| line.y - line.size * 3 / 4 < grid.y - headroom);
        Self { texts: [label, details].concat(), is_cramped }
    }
}

/// `label` in the largest type whose lines fit `room` between its baseline and `top`.
/// What the smallest legible type cannot hold is left out.
fn fitted(label: Text, room: Length, top: Length) -> Vec<Text> {
    let most = |size: Length| 1 + ((label.y - size * 3 / 4 - top) / leading(size)).max(0) as usize;
    let lines_in = |size| paragraph(&Text { size, ..label.clone() }, room, usize::MAX);
    let whole = (SMALLEST..=label.size).rev().find_map(|size| {
        let lines = lines_in(size);
        (lines.len() <= most(size) && lines.iter().all(|line| line.size == size)).then_some(lines)
    });
    ending_at(label.y, whole.unwrap_or_else(|| cut_short(lines_in(SMALLEST), most(SMALLEST))))
}

/// At most `most` of `lines`, in the smallest type, with an ellipsis wherever words are lost.
fn cut_short(mut lines: Vec<Text>, most: usize) -> Vec<Text> {
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].words.push('…');
    }
    for line in &mut lines {
        line.size = SMALLEST;
        let mut kept = line.words.clone();
        while line.width() > line.room && kept.pop().is_some() {
            line.words = [&kept, "…"].concat();
        }
    }
    lines
}
