//! OpenSudoku's XML: a `<game data="…">` for each puzzle.

use super::{Fault, Found, Item, LONGEST_LINE, one_line, symbols};
use crate::Grid;

#[derive(Default)]
pub struct OpenSudoku {
    /// The tag or comment being read, and the line of its `<`.
    open: Option<(String, usize)>,
    pub has_ended: bool,
}

impl OpenSudoku {
    pub fn begins_with(line: &str) -> bool {
        line.starts_with("<?xml") || line.starts_with("<opensudoku")
    }

    pub fn take_line(&mut self, number: usize, line: &str, items: &mut Vec<Item>) {
        for character in line.chars().chain([' ']) {
            match (character, &mut self.open) {
                ('<', None) => self.open = Some((String::new(), number)),
                (_, None) => {}
                ('>', Some((tag, _))) if !tag.starts_with("!--") || tag.ends_with("--") => {
                    self.close_tag(items);
                }
                (_, Some((tag, _))) if tag.len() < LONGEST_LINE => tag.push(character),
                (_, Some((_, line))) => {
                    items.push(Err(Fault::LongLine.at(*line)));
                    self.open = None;
                }
            }
        }
    }

    /// Also called at the end, where a file that was cut short leaves a tag open.
    pub fn close_tag(&mut self, items: &mut Vec<Item>) {
        let Some((tag, line)) = self.open.take() else { return };
        self.has_ended = tag.trim_end() == "/opensudoku";
        if tag.split_whitespace().next() == Some("game") {
            let found = grid(data(&tag).unwrap_or_default()).map_err(|fault| fault.at(line));
            items.push(found.map(|grid| Found { grid, line, label: None }));
        }
    }
}

fn data(tag: &str) -> Option<&str> {
    let mut rest = tag;
    loop {
        let (name, after) = rest.split_once('=')?;
        let after = after.trim_start();
        let quote = after.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, after) = after[1..].split_once(quote).unwrap_or((&after[1..], ""));
        if name.split_whitespace().next_back() == Some("data") {
            return Some(value);
        }
        rest = after;
    }
}

/// A game in progress has `digit|notes|editable|` for each cell, after a version.
fn grid(data: &str) -> Result<Grid, Fault> {
    if !data.contains('|') {
        return one_line::grid(data);
    }
    let fields: Vec<&str> = data.split('|').collect();
    let givens = fields.chunks_exact(3).map(|cell| {
        let digit = cell[0].chars().next_back().filter(|_| cell[2] == "0").unwrap_or('0');
        symbols::cell(digit).ok_or(Fault::Character(digit))
    });
    let givens = givens.collect::<Result<Vec<_>, _>>()?;
    symbols::grid(&givens).ok_or(Fault::CellCount(givens.len()))
}
