//! The fields of one line of CSV, or of a table with another separator.

use csv_core::{Reader, ReaderBuilder};
use std::cell::RefCell;

/// A row of a sheet has at least this many fields, even if it is damaged.
const FEWEST_IN_ROW: usize = 7;

thread_local! {
    /// One for each separator, since making a parser costs far more than reading a line.
    static PARSERS: RefCell<Vec<(char, Reader)>> = const { RefCell::new(Vec::new()) };
}

/// At least one field.
pub struct Record {
    /// The fields end to end, without their quotes.
    text: String,
    ends: Vec<usize>,
}

impl Record {
    /// `line` holds `separator`, which is ASCII.
    pub fn read(line: &str, separator: char) -> Self {
        // A quote with no partner is a slip, and must not swallow the rest of the line.
        if line.matches('"').count() % 2 == 1 {
            return Self::parse(&line.replace('"', ""), separator);
        }
        let record = Self::parse(line, separator);
        // A spreadsheet that expected another separator keeps a whole row in one cell, and quotes it.
        let fewest = if record.ends.len() == 1 { 2 } else { FEWEST_IN_ROW };
        let filled = Vec::from_iter(record.fields().filter(|field| !field.is_empty()));
        if matches!(filled[..], [only] if only.matches(separator).count() + 1 >= fewest) {
            let unquoted = Vec::from_iter(record.fields()).join(&separator.to_string());
            return Self::parse(&unquoted, separator);
        }
        record
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> + Clone {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.text[start..end])
    }

    fn parse(line: &str, separator: char) -> Self {
        let mut text = vec![0; line.len()];
        let mut ends = vec![0; line.matches(separator).count() + 1];
        with_parser(separator, |parser| {
            let (_, _, length, count) = parser.read_record(line.as_bytes(), &mut text, &mut ends);
            // No more input is what ends the last field.
            parser.read_record(&[], &mut text[length..], &mut ends[count..]);
            text.truncate(length);
            ends.truncate(count + 1);
        });
        // Only ASCII was taken out, so it is still UTF-8.
        Self { text: String::from_utf8(text).unwrap_or_default(), ends }
    }
}

fn with_parser(separator: char, work: impl FnOnce(&mut Reader)) {
    PARSERS.with_borrow_mut(|parsers| {
        let index = parsers.iter().position(|parser| parser.0 == separator).unwrap_or_else(|| {
            parsers.push((separator, ReaderBuilder::new().delimiter(separator as u8).build()));
            parsers.len() - 1
        });
        parsers[index].1.reset();
        work(&mut parsers[index].1);
    });
}
