//! The phrases of a language, and the names that they give to cells, units and digits.

use crate::{Candidate, Cell, CellSet, DigitSet, Unit, UnitKind};

/// The phrases of one language: the `[steps]` table of Sudoku Press's `strings.toml`.
///
/// A phrase that is missing shows as its key, and an unknown `{placeholder}` as it is.
#[derive(Clone, Debug)]
pub struct Wording {
    phrases: Vec<(String, String)>,
}

impl Wording {
    /// Takes the phrases as (key, text).
    pub fn new(phrases: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { phrases: phrases.into_iter().collect() }
    }

    /// The names of `cells`, as a list.
    pub fn cells(&self, cells: CellSet) -> String {
        self.list(cells.iter().map(|cell| self.cell(cell)))
    }

    /// The phrase at `key`, said of a `{digit}` in a `{cell}`.
    pub(super) fn candidate_as(&self, key: &str, candidate: Candidate) -> String {
        self.with(key, &self.parts(candidate))
    }

    pub(super) fn parts(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> [(&'static str, String); 2] {
        [("digit", self.digits(digit.into())), ("cell", self.cell(cell))]
    }

    pub(super) fn cell(&self, cell: Cell) -> String {
        self.cell_as("cell", cell)
    }

    pub(super) fn cell_as(&self, key: &str, cell: Cell) -> String {
        self.with(key, &[("row", number(cell.row())), ("column", number(cell.column()))])
    }

    pub(super) fn unit(&self, unit: Unit) -> String {
        match unit.kind() {
            UnitKind::Row => self.with("row", &[("number", number(unit))]),
            UnitKind::Column => self.with("column", &[("number", number(unit))]),
            UnitKind::Box => self.with(&["box_", &number(unit)].concat(), &[]),
        }
    }

    /// Parallel lines share their noun: "rows 2 and 5".
    pub(super) fn units(&self, units: &[Unit]) -> String {
        let all = |kind| units.len() > 1 && units.iter().all(|unit| unit.kind() == kind);
        let numbers = [("numbers", self.list(units.iter().map(|&unit| number(unit))))];
        match (all(UnitKind::Row), all(UnitKind::Column)) {
            (true, _) => self.with("rows", &numbers),
            (_, true) => self.with("columns", &numbers),
            _ => self.list(units.iter().map(|&unit| self.unit(unit))),
        }
    }

    pub(super) fn digits(&self, digits: DigitSet) -> String {
        self.list(digits.iter().map(|digit| digit.get().to_string()))
    }

    pub(super) fn list(&self, items: impl Iterator<Item = String>) -> String {
        let mut items: Vec<String> = items.collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let others = items.join(&self.with("list_separator", &[]));
        self.with("list", &[("others", others), ("last", last)])
    }

    pub(super) fn with(&self, key: &str, values: &[(&str, String)]) -> String {
        self.fill(key, &|name| Some(values.iter().find(|value| value.0 == name)?.1.clone()))
    }

    pub(super) fn fill(&self, key: &str, value: &dyn Fn(&str) -> Option<String>) -> String {
        let phrase = self.phrases.iter().find(|phrase| phrase.0 == key);
        crate::phrase::fill(phrase.map_or(key, |phrase| &phrase.1), value)
    }
}

fn number(unit: Unit) -> String {
    (unit.position() + 1).to_string()
}
