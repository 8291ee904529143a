//! Chains: candidates joined by links that are strong and weak by turns.
//!
//! ```text
//! A ═══ B ─── C ═══ D      ═══ strong: if one is false, the other is true
//!                          ─── weak: if one is true, the other is false
//! ```
//!
//! If A is false then B is true, C false and D true. So A or D is true, and a
//! candidate that clashes with both is false. A chain is one unbranched line,
//! and each link is read off the position as it stands: nothing is tried out.

use super::sight::{cells_with_count, two_places};
use super::{Found, Search};
use crate::{Candidate, Candidates, CellSet, Digit, Evidence, Link, Width};

/// X-Chain.
pub fn of_one_digit<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let allowed =
        Allowed { strong_in_houses: true, strong_in: CellSet::EMPTY, weak_in_cells: false };
    Graph::new(position, allowed).shortest_step(search)
}

/// XY-Chain.
pub fn of_two_candidate_cells<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let strong_in = cells_with_count(position, 2);
    let allowed = Allowed { strong_in_houses: false, strong_in, weak_in_cells: false };
    Graph::new(position, allowed).shortest_step(search)
}

/// Alternating inference chain.
pub fn of_any_links<W: Width>(search: Search<W>, position: &Candidates<W>) -> Found<W> {
    let strong_in = cells_with_count(position, 2);
    let allowed = Allowed { strong_in_houses: true, strong_in, weak_in_cells: true };
    Graph::new(position, allowed).shortest_step(search)
}

/// The links that a chain may use, beside the weak ones between places of a digit.
struct Allowed<W: Width> {
    /// Between the only two places for a digit in a house.
    strong_in_houses: bool,
    /// Between the only two candidates of these cells.
    strong_in: CellSet<W>,
    /// Between any two candidates of a cell.
    weak_in_cells: bool,
}

impl<W: Width> Allowed<W> {
    fn strong_from(&self, position: &Candidates<W>, node: Candidate<W>) -> Vec<Candidate<W>> {
        let Candidate { cell, digit } = node;
        let houses = position.rules().houses_at(cell).filter(|_| self.strong_in_houses);
        let places: CellSet<W> =
            houses.filter_map(|house| two_places(position, digit, house)).flatten().collect();
        let mut linked = position.within(self.strong_in & cell.into(), W::DIGITS - digit.into());
        linked.extend(position.within(places - cell.into(), digit.into()));
        linked
    }

    /// For each digit, the cells where it cannot be true together with `node`.
    fn clashes(&self, position: &Candidates<W>, node: Candidate<W>) -> W::ByDigit<CellSet<W>> {
        let own_cell = if self.weak_in_cells { node.cell.into() } else { CellSet::EMPTY };
        W::by_digit(|digit| {
            position.cells_for(digit)
                & if digit == node.digit { position.rules().peers(node.cell) } else { own_cell }
        })
    }
}

/// The candidates that have a strong link, since no other can be in a chain.
struct Graph<W: Width> {
    nodes: Vec<Node<W>>,
}

struct Node<W: Width> {
    candidate: Candidate<W>,
    clashes: W::ByDigit<CellSet<W>>,
    strong: Vec<usize>,
    weak: Vec<usize>,
}

impl<W: Width> Graph<W> {
    fn new(position: &Candidates<W>, allowed: Allowed<W>) -> Self {
        let everything = position.within(position.unsolved(), W::DIGITS).into_iter();
        let (candidates, strong): (Vec<_>, Vec<_>) = everything
            .map(|candidate| (candidate, allowed.strong_from(position, candidate)))
            .filter(|(_, strong)| !strong.is_empty())
            .unzip();
        let mut indexes = W::by_digit(|_| W::by_cell(None));
        for (index, Candidate { cell, digit }) in candidates.iter().enumerate() {
            indexes[digit.index()][cell.index()] = Some(index);
        }
        let index_of = |node: Candidate<W>| indexes[node.digit.index()][node.cell.index()];
        let nodes = candidates.into_iter().zip(strong).map(|(candidate, strong)| {
            let clashes = allowed.clashes(position, candidate);
            let strong = strong.into_iter().filter_map(index_of).collect();
            Node {
                candidate,
                clashes,
                strong,
                weak: listed::<W>(clashes).filter_map(index_of).collect(),
            }
        });
        Self { nodes: nodes.collect() }
    }

    fn shortest_step(&self, search: Search<W>) -> Found<W> {
        let mut best: Found<W> = None;
        for start in 0..self.nodes.len() {
            let to_beat = best.as_ref().map_or(usize::MAX, |step| step.evidence.links.len() + 1);
            best = self.shortest_from(search, start, to_beat).or(best);
        }
        best
    }

    fn step_along(&self, search: Search<W>, chain: &[usize]) -> Found<W> {
        let remove = listed::<W>(self.clashing_with_both(chain[0], *chain.last()?)).collect();
        let nodes: Vec<Candidate<W>> =
            chain.iter().map(|&node| self.nodes[node].candidate).collect();
        search.removing(remove, || Evidence {
            digits: nodes.iter().map(|node| node.digit).collect(),
            pattern: nodes.iter().copied().step_by(2).collect(),
            partner: nodes.iter().copied().skip(1).step_by(2).collect(),
            accent: vec![nodes[0], nodes[nodes.len() - 1]],
            links: Link::alternating(&nodes),
            ..Evidence::default()
        })
    }

    /// Searches breadth first for a useful chain of fewer than `to_beat` nodes.
    fn shortest_from(&self, search: Search<W>, start: usize, to_beat: usize) -> Found<W> {
        // For each node, the one that made it false, and the one that made it true.
        let mut causes = vec![[None; 2]; self.nodes.len()];
        causes[start][0] = Some(start);
        let mut frontier = vec![start];
        for length in 2..to_beat {
            let truth = usize::from(length % 2 == 0);
            for from in std::mem::take(&mut frontier) {
                let Node { strong, weak, .. } = &self.nodes[from];
                for &to in [weak, strong][truth] {
                    if causes[to][truth].is_some() {
                        continue;
                    }
                    causes[to][truth] = Some(from);
                    frontier.push(to);
                    if truth == 1
                        && self.clashing_with_both(start, to) != W::by_digit(|_| CellSet::EMPTY)
                        && let Some(step) = self.step_along(search, &traced(&causes, to, length))
                    {
                        return Some(step);
                    }
                }
            }
            if frontier.is_empty() {
                break;
            }
        }
        None
    }

    fn clashing_with_both(&self, one: usize, other: usize) -> W::ByDigit<CellSet<W>> {
        let (one, other) = (&self.nodes[one].clashes, &self.nodes[other].clashes);
        W::by_digit(|digit| one[digit.index()] & other[digit.index()])
    }
}

/// The `length` nodes that lead to `end` being true.
fn traced(causes: &[[Option<usize>; 2]], end: usize, length: usize) -> Vec<usize> {
    let back = |&(node, truth): &(usize, usize)| Some((causes[node][truth]?, 1 - truth));
    let walk = std::iter::successors(Some((end, 1)), back).take(length);
    let mut chain: Vec<usize> = walk.map(|(node, _)| node).collect();
    chain.reverse();
    chain
}

fn listed<W: Width>(by_digit: W::ByDigit<CellSet<W>>) -> impl Iterator<Item = Candidate<W>> {
    let of = move |digit: Digit| {
        by_digit[digit.index()].iter().map(move |cell| Candidate { cell, digit })
    };
    W::digits().flat_map(of)
}
