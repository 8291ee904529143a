//! The fields of one line of CSV, or of a table with another separator.

use csv_core::{Reader, ReaderBuilder};
use std::cell::RefCell;

/// A row of a sheet has at least this many fields, even if it is damaged.
const FEWEST_IN_ROW: usize = 7;

thread_local! {
    /// By their separators' codes, since making a parser costs far more than reading a line.
    static PARSERS: RefCell<[Option<Box<Reader>>; 128]> = const { RefCell::new([const { None }; 128]) };
}

/// At least one field, without its quotes. `line` holds `separator`, which is ASCII.
pub fn fields(line: &str, separator: char) -> Vec<String> {
    // A string of JSON or XML may have several lines, which the parser would take for several records.
    if line.contains(['\n', '\r']) {
        return fields(&line.replace(['\n', '\r'], " "), separator);
    }
    // A quote with no partner is a slip, and must not swallow the rest of the line.
    if line.matches('"').count() % 2 == 1 {
        return parse(&line.replace('"', ""), separator);
    }
    let fields = parse(line, separator);
    // A spreadsheet that expected another separator keeps a whole row in one cell, and quotes it.
    let fewest = if fields.len() == 1 { 2 } else { FEWEST_IN_ROW };
    let filled = Vec::from_iter(fields.iter().filter(|field| !field.is_empty()));
    if matches!(filled[..], [only] if only.matches(separator).count() + 1 >= fewest) {
        return parse(&fields.join(&separator.to_string()), separator);
    }
    fields
}

fn parse(line: &str, separator: char) -> Vec<String> {
    let mut text = vec![0; line.len()];
    let mut ends = vec![0; line.matches(separator).count() + 1];
    PARSERS.with_borrow_mut(|parsers| {
        let new = || ReaderBuilder::new().delimiter(separator as u8).build().into();
        let parser = parsers[separator as usize].get_or_insert_with(new);
        parser.reset();
        let (_, _, length, count) = parser.read_record(line.as_bytes(), &mut text, &mut ends);
        // No more input is what ends the last field.
        parser.read_record(&[], &mut text[length..], &mut ends[count..]);
        ends.truncate(count + 1);
    });
    let places = [&0].into_iter().chain(&ends).zip(&ends);
    places.map(|(&start, &end)| String::from_utf8_lossy(&text[start..end]).into()).collect()
}
