//! A table with a puzzle on each row: what its header and its earlier rows say of the next one.

use crate::forms::records;
use crate::text::signs::SEPARATORS;
use crate::text::{labels, names, record};
use crate::tree::{Node, Value};
use crate::written::Written;

const TOTALS: [&str; 9] =
    ["total", "totals", "subtotal", "grand total", "sum", "count", "average", "summe", "gesamt"];

#[derive(Default)]
pub struct Table {
    /// How many the last row had, by which one that has lost its puzzle is known.
    separators: usize,
    has_solutions: bool,
    /// How many the text since then had.
    separators_in_text: usize,
    header: Option<Header>,
}

struct Header {
    separator: char,
    names: Vec<String>,
    /// The columns that may name a puzzle, best first.
    label_columns: Vec<usize>,
    has_rules: bool,
}

impl Header {
    fn read(line: &str) -> Option<Self> {
        let separator = SEPARATORS.into_iter().chain(['|']).find(|&it| line.contains(it))?;
        let fields = record::fields(line, separator);
        let names = Vec::from_iter(fields.iter().map(|it| it.trim().to_ascii_lowercase()));
        let column = |wanted: &&str| names.iter().position(|name| name == wanted);
        let label_columns: Vec<usize> = labels::FIELDS.iter().filter_map(column).collect();
        let grids = names.iter().filter(|it| labels::names_grid(it) || labels::names_solution(it));
        let (grids, has_kinds) = (grids.count(), names.iter().any(|it| records::is_rules_key(it)));
        let has_rules = has_kinds || names.iter().any(|name| names::flagged_by(name).is_some());
        let is_header =
            has_kinds || !label_columns.is_empty() || grids + usize::from(has_rules) > 1;
        is_header.then_some(Self { separator, names, label_columns, has_rules })
    }

    fn row(&self, line: &str) -> Option<Vec<String>> {
        line.contains(self.separator).then(|| record::fields(line, self.separator))
    }
}

impl Table {
    /// Takes a line with no puzzle, and says whether it is a header.
    pub fn take_text(&mut self, line: &str) -> bool {
        self.separators_in_text = separators(line);
        if self.separators_in_text > 0 && labels::names_solution(line) && !is_field(line) {
            (self.separators, self.has_solutions) = (self.separators_in_text, true);
        }
        let Some(header) = Header::read(line) else { return false };
        // A subheading that looks like a header must not take the rules from the rows below it.
        let is_subheading =
            !header.has_rules && !header.names.iter().any(|it| labels::names_grid(it));
        self.header =
            self.header.take().filter(|old| old.has_rules && is_subheading).or(Some(header));
        true
    }

    /// Takes a line with a puzzle, and says whether the text above it has as many columns.
    pub fn take_row(&mut self, line: &str, puzzle: &Written) -> bool {
        self.separators = if puzzle.word.len() == line.len() { 0 } else { separators(line) };
        self.has_solutions = puzzle.has_solution;
        std::mem::take(&mut self.separators_in_text) == self.separators && self.separators > 0
    }

    /// Takes a line that is only a puzzle, and so no row.
    pub fn end(&mut self) {
        (self.separators, self.has_solutions, self.separators_in_text) = (0, false, 0);
    }

    /// Whether the line is the row that sums up the table.
    pub fn is_total(&self, line: &str) -> bool {
        let mut fields = line.split(SEPARATORS).map(|field| field.trim_matches([' ', '"', ':']));
        let is_total = |first| names::is_one_of(first, &TOTALS);
        self.separators > 0 && fields.find(|field| !field.is_empty()).is_some_and(is_total)
    }

    pub fn awaits_solution_in(&self, line: &str) -> bool {
        self.has_solutions && self.includes(line)
    }

    /// Whether a line with no puzzle is a row all the same.
    pub fn has_lost_puzzle(&self, line: &str) -> bool {
        self.includes(line) && line.contains(|c: char| c.is_ascii_digit()) && !is_field(line)
    }

    /// The row as a record, if some column is about rules.
    pub fn record(&self, number: usize, line: &str) -> Option<Node> {
        let header = self.header.as_ref().filter(|header| header.has_rules)?;
        let fields = header.names.iter().zip(header.row(line)?);
        let members = fields.map(|(name, field)| Node::of_text(number, name, field.trim()));
        Some(Node::new(number, Value::Object(members.collect())))
    }

    /// What the line calls the puzzle in `word`: under the header's best column, or else beside it.
    pub fn label(&self, line: &str, word: &str) -> Option<String> {
        let in_column = |header: &Header| {
            let row = header.row(line).filter(|row| row.len() == header.names.len())?;
            let mut labels = header.label_columns.iter().map(|&at| &row[at]);
            labels.find(|label| labels::is_label(label)).map(|label| label.trim().to_owned())
        };
        let header = self.header.as_ref().filter(|header| !header.label_columns.is_empty());
        header.and_then(in_column).or_else(|| labels::beside(line, word, self.header.is_some()))
    }

    fn includes(&self, line: &str) -> bool {
        self.separators > 0 && self.separators == separators(line)
    }
}

/// Those between the line's fields, and not those in quotes.
fn separators(line: &str) -> usize {
    let present = SEPARATORS.into_iter().filter(|&separator| line.contains(separator));
    present.map(|separator| record::fields(line, separator).len() - 1).sum()
}

/// A line of a program's record, such as `id: 7,`.
fn is_field(line: &str) -> bool {
    line.trim_end().strip_suffix(',').is_some_and(|it| it.contains(':') && separators(it) == 0)
}
