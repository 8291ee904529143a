//! Gathers the lines of XML, which becomes a tree, or of an HTML table, which becomes rows.

use super::tags::{self, Piece};
use super::{Block, Sink, html_table};
use crate::tree::{Node, Value};
use crate::{DEEPEST_TREE, Fault, LARGEST_TREE};

#[derive(Default)]
pub struct Markup {
    text: String,
    first_line: usize,
    /// The tag that ends it. None while no markup is open.
    end: Option<&'static str>,
}

impl Markup {
    pub fn is_open(&self) -> bool {
        self.end.is_some()
    }

    pub fn take(&mut self, block: Block, sink: &mut Sink) -> bool {
        let Block::Line(number, line) = block else {
            self.finish(sink);
            return sink(block);
        };
        let has = |line: &str, tag| line.contains('<') && line.to_ascii_lowercase().contains(tag);
        if !self.is_open() {
            let start = line.trim_start_matches([' ', '\t', '\u{feff}']);
            let is_xml = start.starts_with("<?xml") || start.starts_with("<opensudoku");
            let end = is_xml.then_some("</opensudoku");
            (self.first_line, self.end) =
                (number, end.or(has(line, "<table").then_some("</table")));
        }
        let Some(end) = self.end else { return sink(block) };
        if self.text.len() <= LARGEST_TREE {
            self.text.extend([line, "\n"]);
            if self.text.len() > LARGEST_TREE {
                sink(Block::Fault(Fault::LargeTree.at(self.first_line)));
            }
        }
        if has(line, end) {
            self.finish(sink);
        }
        true
    }

    pub fn finish(&mut self, sink: &mut Sink) {
        let Self { text, first_line, end } = std::mem::take(self);
        if end.is_none() || text.len() > LARGEST_TREE {
            return;
        }
        if text.to_ascii_lowercase().contains("<td") {
            html_table::rows(&text, first_line, sink);
        } else if end == Some("</table") {
            // With no cell, the tag was only a word of some text.
            (first_line..).zip(text.lines()).for_each(|(at, line)| _ = sink(Block::Line(at, line)));
        } else if let Some(root) = tree(&text, first_line) {
            sink(Block::Tree(&root));
        } else {
            sink(Block::Fault(Fault::DeepTree.at(first_line)));
        }
    }
}

/// An element is a record of its attributes, its elements and its lines of text. None if too deep.
fn tree(text: &str, line: usize) -> Option<Node> {
    let mut open = vec![(line, String::new(), Vec::new())];
    let close = |open: &mut Vec<(usize, String, Vec<Node>)>| {
        let (line, key, mut members) = open.pop()?;
        let is_text = matches!(&members[..], [only] if only.key.is_empty());
        let value = if is_text { members.pop()?.value } else { Value::Object(members) };
        let node = Node { line, key, value, is_element: true };
        let Some(parent) = open.last_mut() else { return Some(node) };
        parent.2.push(node);
        None
    };
    let mut is_too_deep = false;
    tags::each(text, line, |line, piece| match piece {
        Piece::Start(..) if open.len() > DEEPEST_TREE => is_too_deep = true,
        Piece::Start(name, attributes) => {
            // A tag that lacks its `/` does not hold the next of its name.
            if open.last().is_some_and(|last| last.1 == name && name == "game") {
                close(&mut open);
            }
            let members = attributes.iter().map(|(key, value)| Node::of_text(line, key, value));
            open.push((line, name, members.collect()));
        }
        Piece::End(name) => {
            let inner = open[1..].iter().rev().position(|element| element.1 == name);
            (0..inner.map_or(0, |inner| inner + 1)).for_each(|_| _ = close(&mut open));
        }
        Piece::Text(text) => {
            let lines = (line..).zip(text.lines().map(str::trim)).filter(|it| !it.1.is_empty());
            let last = open.len() - 1;
            open[last].2.extend(lines.map(|(line, text)| Node::of_text(line, "", text)));
        }
    });
    (0..open.len()).find_map(|_| close(&mut open)).filter(|_| !is_too_deep)
}
