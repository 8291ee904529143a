//! Colouring: where a house has two places for a digit, exactly one holds it.
//! Following such links splits the places into two colours, of which one is
//! true throughout and the other false throughout.

use super::sight::two_places;
use super::{Found, Search};
use crate::{Candidate, Candidates, Cell, CellSet, Digit, Evidence, Link, Width};

pub fn find<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    W::digits().find_map(|digit| {
        let mut uncoloured = position.cells_for(digit);
        while let Some(start) = uncoloured.first() {
            let cluster = Cluster::grown_from(start, digit, position);
            uncoloured -= cluster.cells();
            let step = cluster.wrap(search).or_else(|| cluster.trap(search));
            if step.is_some() {
                return step;
            }
        }
        None
    })
}

struct Cluster<'a, W: Width> {
    position: &'a Candidates<W>,
    digit: Digit,
    colours: [CellSet<W>; 2],
    links: Vec<Link<W>>,
}

impl<'a, W: Width> Cluster<'a, W> {
    fn grown_from(start: Cell<W>, digit: Digit, position: &'a Candidates<W>) -> Self {
        let colours = [start.into(), CellSet::EMPTY];
        let mut cluster = Self { position, digit, colours, links: Vec::new() };
        let mut pending = vec![(start, 0)];
        while let Some((cell, colour)) = pending.pop() {
            let houses = position.rules().houses_at(cell);
            for next in houses.filter_map(|house| two_places(position, digit, house)).flatten() {
                if !cluster.cells().contains(next) {
                    let [from, to] = [cell, next].map(|cell| Candidate { cell, digit });
                    cluster.colours[1 - colour].insert(next);
                    cluster.links.push(Link { from, to, strong: true });
                    pending.push((next, 1 - colour));
                }
            }
        }
        cluster
    }

    fn cells(&self) -> CellSet<W> {
        self.colours[0] | self.colours[1]
    }

    /// A colour that appears twice in a house is the false one.
    fn wrap(&self, search: Search<W>) -> Found<W> {
        self.colours.into_iter().find_map(|colour| {
            let clash = colour.iter().find_map(|cell| {
                self.position
                    .rules()
                    .houses_at(cell)
                    .find(|house| (house.cells() & colour).len() > 1)
            })?;
            search.removing(self.candidates(colour), || Evidence {
                acts_on: vec![clash],
                ..self.evidence(colour, "wrap")
            })
        })
    }

    /// A place that sees both colours sees the digit.
    fn trap(&self, search: Search<W>) -> Found<W> {
        let peers = |seen, cell| seen | self.position.rules().peers(cell);
        let [first, second] = self.colours.map(|colour| colour.iter().fold(CellSet::EMPTY, peers));
        let remove = self.candidates((first & second) - self.cells());
        search.removing(remove, || self.evidence(self.colours[0], "trap"))
    }

    fn candidates(&self, cells: CellSet<W>) -> Vec<Candidate<W>> {
        self.position.within(cells, self.digit.into())
    }

    fn evidence(&self, colour: CellSet<W>, variant: &'static str) -> Evidence<W> {
        Evidence {
            digits: self.digit.into(),
            pattern: self.candidates(colour),
            partner: self.candidates(self.cells() - colour),
            links: self.links.clone(),
            variant: Some(variant),
            ..Evidence::default()
        }
    }
}
