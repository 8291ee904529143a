//! What the harder patterns are built from: cells that see each other, cells
//! with few candidates, and units with two places for a digit.

use crate::{Candidate, Candidates, Cell, CellSet, Deduction, Digit, DigitSet, Evidence};
use crate::{Link, Technique, Unit, UnitKind};

/// Gives the row, or the column, of a cell.
pub type LineOf = fn(Cell) -> Unit;

/// Each kind of line, with the way to the line that crosses it at a cell.
pub const DIRECTIONS: [(UnitKind, LineOf); 2] =
    [(UnitKind::Column, Cell::row), (UnitKind::Row, Cell::column)];

/// The cells that share a unit with every one of `cells`.
pub fn seeing_all(cells: impl IntoIterator<Item = Cell>) -> CellSet {
    cells.into_iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}

/// The cells of any of `units`.
pub fn cells_of(units: impl IntoIterator<Item = Unit>) -> CellSet {
    units.into_iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
}

/// The candidates of any of `cells`.
pub fn digits_of(position: &Candidates, cells: CellSet) -> DigitSet {
    Digit::all().filter(|&digit| !(position.cells_for(digit) & cells).is_empty()).collect()
}

/// The cells that have exactly `count` candidates.
pub fn cells_with_count(position: &Candidates, count: usize) -> CellSet {
    position.unsolved().iter().filter(|&cell| position.digits_at(cell).len() == count).collect()
}

/// The two places for `digit` in `unit`, if there are exactly two. One of them holds it.
pub fn two_places(position: &Candidates, digit: Digit, unit: Unit) -> Option<[Cell; 2]> {
    let places = position.cells_for(digit) & unit.cells();
    let first = places.first()?;
    Some([first, (places - first.into()).only()?])
}

/// Each of `units` that has two places for `digit`, with the places in both orders.
pub fn strong_links(
    position: &Candidates,
    digit: Digit,
    units: impl Iterator<Item = Unit>,
) -> Vec<(Unit, [Cell; 2])> {
    let linked = units.filter_map(|unit| Some((unit, two_places(position, digit, unit)?)));
    linked.flat_map(|(unit, [a, b])| [(unit, [a, b]), (unit, [b, a])]).collect()
}

/// One of `tips` holds `digit`, so no cell that sees them all does. The tips become the accent.
pub fn pincer(
    technique: Technique,
    position: &Candidates,
    digit: Digit,
    tips: &[Cell],
    evidence: impl FnOnce() -> Evidence,
) -> Option<Deduction> {
    let remove = position.within(seeing_all(tips.iter().copied()), digit.into());
    Deduction::removing(technique, remove, || Evidence {
        accent: tips.iter().map(|&cell| Candidate { cell, digit }).collect(),
        ..evidence()
    })
}

/// Two strong links on `digit`, `cells[0..2]` and `cells[2..4]`, whose inner ends share `cover`.
pub fn joined_links(
    technique: Technique,
    position: &Candidates,
    digit: Digit,
    cells: [Cell; 4],
    (base, cover): ([Unit; 2], Unit),
) -> Option<Deduction> {
    let nodes = cells.map(|cell| Candidate { cell, digit });
    pincer(technique, position, digit, &[cells[0], cells[3]], || Evidence {
        digits: digit.into(),
        pattern: nodes[1..3].to_vec(),
        links: Link::alternating(&nodes),
        base: base.to_vec(),
        cover: vec![cover],
        ..Evidence::default()
    })
}
