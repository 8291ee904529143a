//! OpenSudoku's XML: a `<game data="…">` for each puzzle.

use super::{Read, Written, cell_line};
use crate::Fault;
use crate::text::signs;
use crate::tree::Node;
use sudoku_press_generator::{Grid, Rules};

/// Where a game's cells may be, best first. Files of version 3 brought the first two.
const DATA_ATTRIBUTES: [&str; 3] = ["original_values", "cells_data", "data"];

pub fn read<'a>(game: &'a Node, shape: &Rules) -> Read<'a> {
    if !game.is_element || game.key != "game" || game.text().is_some() {
        return None;
    }
    let data = DATA_ATTRIBUTES.into_iter().find_map(|name| game.get(name)?.text());
    // Another program's `<game>` may hold its puzzle in another way.
    let is_empty = game.members().iter().all(|it| it.text().is_some_and(|text| text.len() < 16));
    let data = data.or(is_empty.then_some(""))?;
    Some(grid(data, shape).map(|grid| Written::new(data, grid, None)))
}

/// A game in progress has a version, and then `digit|notes|editable|` for each cell. Version 4
/// adds more notes before `editable`, and version 5 a colour.
fn grid(data: &str, shape: &Rules) -> Result<Grid, Fault> {
    if !data.contains('|') {
        return cell_line::grid(data, shape);
    }
    let versioned = data.trim().strip_prefix("version:").map(str::trim_start);
    let (version, cells) =
        versioned.and_then(|rest| rest.split_once(char::is_whitespace)).unwrap_or(("1", data));
    let width = version.parse().unwrap_or(1usize).clamp(3, 5);
    let mut fields: Vec<&str> = cells.trim().split_terminator('|').map(str::trim).collect();
    // Version 2 may double the bar after the notes.
    if fields.len() != 81 * width {
        fields.retain(|field| !field.is_empty());
    }
    let given = |cell: &[&str]| match (cell[0].parse::<u8>(), cell[width - 1]) {
        (Ok(digit @ 0..=9), "0") => Some(digit),
        (Ok(0..=9), "1") => Some(0),
        _ => None,
    };
    // After a cell that is out of step, nothing can be trusted.
    signs::grid(&Vec::from_iter(fields.chunks_exact(width).map_while(given)), shape.size())
}
