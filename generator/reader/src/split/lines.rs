//! From text to numbered lines, whatever the line ends.

use super::{Block, Sink};
use crate::{Fault, LARGEST_TREE, LONGEST_LINE};

/// A refused line is skipped, but one that goes on this far may never end.
const ENDLESS_LINE: usize = 256 * LONGEST_LINE;

#[derive(Default)]
pub struct Lines {
    /// The line so far, until it is refused.
    line: String,
    /// Its bytes, with those that were not kept.
    length: usize,
    is_refused: bool,
    finished_lines: usize,
    after_return: bool,
    nulls: usize,
}

impl Lines {
    pub fn push(&mut self, mut text: &str, sink: &mut Sink) {
        while !text.is_empty() && !self.has_given_up() {
            let end = memchr::memchr3(b'\n', b'\r', 0, text.as_bytes()).unwrap_or(text.len());
            let first = text.as_bytes()[0];
            let (piece, rest) = text.split_at(end.max(1));
            let after_return = std::mem::replace(&mut self.after_return, first == b'\r');
            match first {
                b'\n' if after_return => {}
                b'\n' | b'\r' => self.end_line(sink),
                0 => {
                    self.nulls += 1;
                    self.refuse(Fault::NotText, sink);
                }
                _ => self.extend(piece, sink),
            }
            text = rest;
        }
    }

    /// One stray null spoils only its line. A second shows a file that is not text.
    pub fn has_given_up(&self) -> bool {
        self.nulls > 1 || self.length >= ENDLESS_LINE
    }

    fn extend(&mut self, piece: &str, sink: &mut Sink) {
        self.length += piece.len();
        let may_be_json = || {
            let first = self.line.chars().chain(piece.chars()).find(|sign| !sign.is_whitespace());
            matches!(first, Some('[' | '{' | '"'))
        };
        if self.is_refused {
            return;
        }
        if self.length > LONGEST_LINE && !may_be_json() {
            self.refuse(Fault::LongLine, sink);
        } else if self.length > LARGEST_TREE {
            self.refuse(Fault::LargeTree, sink);
        } else {
            self.line.push_str(piece);
        }
    }

    fn refuse(&mut self, fault: Fault, sink: &mut Sink) {
        if !std::mem::replace(&mut self.is_refused, true) {
            sink(Block::Fault(fault.at(self.finished_lines + 1)));
        }
    }

    fn end_line(&mut self, sink: &mut Sink) {
        self.finished_lines += 1;
        if !std::mem::take(&mut self.is_refused) {
            sink(Block::Line(self.finished_lines, &self.line));
        }
        self.line.clear();
        self.length = 0;
    }
}
