//! The first stage: cuts the text into lines, and gathers those of JSON, XML or an HTML table.

mod extent;
mod html_table;
mod json;
mod lines;
mod markup;
mod tags;

use crate::ReadError;
use crate::tree::Node;
use sudoku_press_generator::Grid;

pub enum Block<'a> {
    /// With its number, from 1.
    Line(usize, &'a str),
    /// A line of 81 cells and nothing else. Long lists have no other, so it is spared every search.
    Grid(usize, &'a str, Grid),
    Tree(&'a Node),
    Fault(ReadError),
}

/// Is given each block, and says whether it has made use of it.
pub type Sink<'a> = dyn FnMut(Block) -> bool + 'a;

#[derive(Default)]
pub struct Splitter {
    lines: lines::Lines,
    json: json::Json,
    markup: markup::Markup,
}

impl Splitter {
    pub fn push(&mut self, text: &str, sink: &mut Sink) {
        self.lines.push(text, &mut |block| {
            if self.markup.is_open() {
                self.markup.take(block, sink)
            } else if let (false, &Block::Line(number, line)) = (self.json.is_open(), &block)
                && let Ok(grid) = line.parse()
            {
                sink(Block::Grid(number, line, grid))
            } else {
                self.json.take(block, &mut |block| self.markup.take(block, sink))
            }
        });
    }

    pub fn finish(&mut self, sink: &mut Sink) {
        self.push("\n", sink);
        self.json.finish(&mut |block| self.markup.take(block, sink));
        self.markup.finish(sink);
    }

    pub fn has_given_up(&self) -> bool {
        self.lines.has_given_up()
    }
}
