//! An HTML table, rewritten as the lines that a spreadsheet would make of it.

use super::tags::{self, Piece};
use super::{Block, Sink};
use crate::text::signs;

pub fn rows(html: &str, first_line: usize, sink: &mut Sink) {
    // The first holds any text before the row's cells, such as a caption.
    let (mut cells, mut row_line) = (vec![String::new()], first_line);
    let mut end_row = |cells: &mut Vec<String>, line| {
        let row = Vec::from_iter(cells[1..].iter().map(|cell| cell.trim())).join("\t");
        for text in cells[0].trim().lines().chain(row.lines()) {
            sink(Block::Line(line, text));
        }
        *cells = vec![String::new()];
    };
    tags::each(html, first_line, |line, piece| {
        let text = match piece {
            Piece::Start(name, _) | Piece::End(name) if name == "tr" || name == "table" => {
                return end_row(&mut cells, std::mem::replace(&mut row_line, line));
            }
            Piece::Start(name, attributes) => {
                cells.extend((name == "td" || name == "th").then(String::new));
                // A cell may be a field of a form, or a link to its puzzle.
                let shown = attributes.into_iter().filter(|(key, value)| {
                    key == "value"
                        || value.len() >= 81
                            && signs::givens(value) >= signs::FEWEST_GIVENS
                            && !value.contains(' ')
                });
                let start = if name == "br" { "\n" } else { "" };
                shown.fold(start.to_owned(), |text, (_, value)| text + " " + &value + " ")
            }
            Piece::End(_) => return,
            Piece::Text(text) => text.replace('\t', " "),
        };
        cells.last_mut().into_iter().for_each(|cell| cell.push_str(&text));
    });
    end_row(&mut cells, row_line);
}
