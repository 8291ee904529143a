//! Parsed JSON or XML. Unlike `serde_json::Value`, it keeps lines and order, and packs cells.

use crate::text::signs;
use serde_core::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::cell::Cell;
use std::{fmt, io};

/// Stands in a list of cells for an entry that is not one.
pub const SPOILT: char = '\u{fffd}';

pub struct Node {
    /// Where it begins.
    pub line: usize,
    /// Empty unless it is in an object.
    pub key: String,
    pub value: Value,
    /// It is an element of XML, so its key says what it is, and not what it is called.
    pub is_element: bool,
}

pub enum Value {
    /// A string, a number or a truth value. It is empty for `null`.
    Text(String),
    /// A list of digits and blanks, with a character for each. If one is [`SPOILT`], they are
    /// kept as they were written too.
    Cells(String, Vec<Node>),
    List(Vec<Node>),
    Object(Vec<Node>),
}

impl Node {
    pub fn new(line: usize, value: Value) -> Self {
        Self { line, key: String::new(), value, is_element: false }
    }

    pub fn of_text(line: usize, key: &str, text: &str) -> Self {
        Self { key: key.into(), ..Self::new(line, Value::Text(text.into())) }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) | Value::Cells(text, _) => Some(text),
            _ => None,
        }
    }

    pub fn members(&self) -> &[Self] {
        match &self.value {
            Value::List(members) | Value::Object(members) => members,
            _ => &[],
        }
    }

    /// The entries of a list of plain values, as they were written.
    pub fn entries(&self) -> Option<Vec<&str>> {
        match &self.value {
            Value::Cells(cells, written) if written.is_empty() => {
                Some(cells.split_inclusive(|_| true).collect())
            }
            Value::Cells(_, members) | Value::List(members) => {
                members.iter().map(Self::text).collect()
            }
            _ => None,
        }
    }

    /// The member with this key in any case, unless it is null or empty.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let member = self.members().iter().find(|member| member.key.eq_ignore_ascii_case(key))?;
        (member.text().is_some_and(|it| !it.is_empty()) || !member.members().is_empty())
            .then_some(member)
    }
}

/// None if `text`, which begins on `line`, is not sound JSON.
pub fn parse(text: &str, line: usize) -> Option<Node> {
    let line = Cell::new(line);
    let source = Source { bytes: text.bytes(), line: &line };
    At(&line).deserialize(&mut serde_json::Deserializer::from_reader(source)).ok()
}

/// Gives the parser a byte at a time, and so knows which line it has reached.
struct Source<'a> {
    bytes: std::str::Bytes<'a>,
    line: &'a Cell<usize>,
}

impl io::Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(first) = buffer.first_mut() else { return Ok(0) };
        let Some(byte) = self.bytes.next() else { return Ok(0) };
        *first = byte;
        self.line.set(self.line.get() + usize::from(byte == b'\n'));
        Ok(1)
    }
}

/// Makes a node at the line that the parser has reached.
#[derive(Clone, Copy)]
struct At<'a>(&'a Cell<usize>);

impl<'de> DeserializeSeed<'de> for At<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for At<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::of_text(self.0.get(), "", text))
    }

    fn visit_unit<E: Error>(self) -> Result<Node, E> {
        self.visit_str("")
    }

    fn visit_bool<E: Error>(self, truth: bool) -> Result<Node, E> {
        self.visit_str(&truth.to_string())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Node, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Node, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Node, E> {
        match number {
            // A puzzle with no quotes round it has lost its digits here, but not as text.
            1e30.. => Err(E::custom("rounded")),
            _ if number.fract() == 0.0 => self.visit_i64(number as i64),
            _ => self.visit_str("?"),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let (line, mut members) = (self.0.get(), Vec::new());
        while let Some(member) = list.next_element_seed(self)? {
            members.push(member);
        }
        let value = match packed(&members) {
            Some(cells) if cells.contains(SPOILT) => Value::Cells(cells, members),
            Some(cells) => Value::Cells(cells, Vec::new()),
            None => Value::List(members),
        };
        Ok(Node::new(line, value))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let (line, mut members) = (self.0.get(), Vec::new());
        while let Some(key) = object.next_key()? {
            members.push(Node { key, ..object.next_value_seed(self)? });
        }
        Ok(Node::new(line, Value::Object(members)))
    }
}

/// None unless the members are plain values, none as long as a grid and most as short as a cell.
fn packed(members: &[Node]) -> Option<String> {
    let (mut cells, mut short) = (String::with_capacity(members.len()), 0);
    for member in members {
        let Value::Text(text) = &member.value else { return None };
        if text.len() >= 4 * 4 {
            return None;
        }
        let text = signs::plain(text);
        short += usize::from(text.len() <= 2);
        cells.push(match text.trim().as_bytes() {
            [] | b"-1" | b"-" => '.',
            &[sign] if sign != b'?' => sign.into(),
            _ => SPOILT,
        });
    }
    (short * 2 > members.len()).then_some(cells)
}
