//! What the harder patterns are built from: cells that see each other, cells
//! with few candidates, and houses with two places for a digit.

use super::{Found, Search};
use crate::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Evidence};
use crate::{House, Link, Rules, Width};

/// The rows or the columns of one grid, with the lines that cross them.
#[derive(Clone, Copy)]
pub struct Direction<'a, W: Width> {
    pub along: &'a [House<W>],
    pub across: &'a [House<W>],
}

impl<'a, W: Width> Direction<'a, W> {
    /// For each grid, its rows and then its columns.
    pub fn rows_first(rules: &'a Rules<W>) -> impl Iterator<Item = Self> {
        let grids = rules.rows().chunks(rules.size()).zip(rules.columns().chunks(rules.size()));
        grids.map(|(along, across)| Self { along, across }).flat_map(|rows| [rows, rows.turned()])
    }

    /// For each grid, its columns and then its rows.
    pub fn columns_first(rules: &'a Rules<W>) -> impl Iterator<Item = Self> {
        Self::rows_first(rules).map(Self::turned)
    }

    fn turned(self) -> Self {
        Self { along: self.across, across: self.along }
    }
}

/// The one of `houses` that holds `cell`.
pub fn holding<W: Width>(houses: &[House<W>], cell: Cell<W>) -> Option<House<W>> {
    houses.iter().copied().find(|house| house.cells().contains(cell))
}

/// The candidates of any of `cells`.
pub fn digits_of<W: Width>(position: &Candidates<W>, cells: CellSet<W>) -> DigitSet {
    W::digits().filter(|&digit| !(position.cells_for(digit) & cells).is_empty()).collect()
}

/// The cells that have exactly `count` candidates.
pub fn cells_with_count<W: Width>(position: &Candidates<W>, count: usize) -> CellSet<W> {
    position.unsolved().iter().filter(|&cell| position.digits_at(cell).len() == count).collect()
}

/// The two places for `digit` in `house`, if there are exactly two. One of them holds it.
pub fn two_places<W: Width>(
    position: &Candidates<W>,
    digit: Digit,
    house: House<W>,
) -> Option<[Cell<W>; 2]> {
    let places = position.cells_for(digit) & house.cells();
    let first = places.first()?;
    Some([first, (places - first.into()).only()?])
}

/// Each of `houses` that has two places for `digit`, with the places in both orders.
pub fn strong_links<W: Width>(
    position: &Candidates<W>,
    digit: Digit,
    houses: &[House<W>],
) -> Vec<(House<W>, [Cell<W>; 2])> {
    let linked =
        houses.iter().filter_map(|&house| Some((house, two_places(position, digit, house)?)));
    linked.flat_map(|(house, [a, b])| [(house, [a, b]), (house, [b, a])]).collect()
}

/// One of `tips` holds `digit`, so no cell that sees them all does. The tips become the accent.
pub fn pincer<W: Width>(
    search: Search<W>,
    position: &Candidates<W>,
    digit: Digit,
    tips: &[Cell<W>],
    evidence: impl FnOnce() -> Evidence<W>,
) -> Found<W> {
    let seeing = position.rules().seeing_all(tips.iter().copied().collect());
    let remove = position.within(seeing, digit.into());
    search.removing(remove, || Evidence {
        accent: tips.iter().map(|&cell| Candidate { cell, digit }).collect(),
        ..evidence()
    })
}

/// Two strong links on `digit`, `cells[0..2]` and `cells[2..4]`, whose inner ends share `cover`.
pub fn joined_links<W: Width>(
    search: Search<W>,
    position: &Candidates<W>,
    digit: Digit,
    cells: [Cell<W>; 4],
    (base, cover): ([House<W>; 2], House<W>),
) -> Found<W> {
    let nodes = cells.map(|cell| Candidate { cell, digit });
    pincer(search, position, digit, &[cells[0], cells[3]], || Evidence {
        digits: digit.into(),
        pattern: nodes[1..3].to_vec(),
        links: Link::alternating(&nodes),
        found_in: base.to_vec(),
        acts_on: vec![cover],
        ..Evidence::default()
    })
}
