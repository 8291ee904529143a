//! The search: supposes each candidate true, and spreads what follows, a round at a time.
//!
//! Each supposition has a *lane*, one bit of an integer, so a pass over the links serves 128 of them.
//! In each round the strong links make nodes true, and the weak links from those make others false.

use super::graph::Graph;
use crate::{Technique, Width};
use std::ops::Range;

type Lanes = u128;

/// A candidate that cannot be true.
#[derive(Clone, Copy)]
pub struct DeadEnd {
    pub candidate: usize,
    /// The choice that it leaves with no option. Without one, it has made itself false.
    pub choice: Option<usize>,
    /// The rounds that it took. A forcing chain adds up those of its cases.
    pub length: usize,
}

/// For each node, the lanes in which it is true, and those in which it is false.
struct Truths {
    held: Vec<Lanes>,
    denied: Vec<Lanes>,
}

pub struct Spread<'a, W: Width> {
    pub graph: &'a Graph<'a, W>,
    technique: Technique,
    supposed: Range<usize>,
    /// The lanes that may still lead somewhere.
    open: Lanes,
    so_far: Truths,
    /// What each round added.
    rounds: Vec<Truths>,
}

impl<'a, W: Width> Spread<'a, W> {
    /// As many as it takes to give each candidate a lane.
    pub fn all(graph: &'a Graph<'a, W>, technique: Technique) -> Vec<Self> {
        let (count, width) = (graph.nodes.candidates.len(), Lanes::BITS as usize);
        let spread = |first: usize| {
            let none = vec![0; graph.nodes.all.len()];
            let so_far = Truths { held: none.clone(), denied: none };
            let supposed = first..count.min(first + width);
            Self { graph, technique, supposed, open: Lanes::MAX, so_far, rounds: Vec::new() }
        };
        (0..count).step_by(width).map(spread).collect()
    }

    pub fn supposes(&self, candidate: usize) -> bool {
        self.supposed.contains(&candidate)
    }

    pub fn is_spent(&self) -> bool {
        self.open == 0
    }

    /// Whether supposing `candidate` made `node` true, or else false, in just this round.
    pub fn reached(&self, candidate: usize, round: usize, node: usize, holds: bool) -> bool {
        let Truths { held, denied } = &self.rounds[round];
        let lanes = if holds { held[node] } else { denied[node] };
        lanes & self.lane(candidate) != 0
    }

    /// The round in which supposing `candidate` made `node` true, or else false.
    pub fn round(&self, candidate: usize, node: usize, holds: bool) -> Option<usize> {
        let lanes = if holds { self.so_far.held[node] } else { self.so_far.denied[node] };
        (lanes & self.lane(candidate) != 0).then_some(())?;
        (0..self.rounds.len()).find(|&round| self.reached(candidate, round, node, holds))
    }

    /// Makes one more round, and adds the dead ends that it meets.
    pub fn advance(&mut self, dead_ends: &mut Vec<DeadEnd>) {
        let mut held = self.made_true();
        keep_new(&mut held, &mut self.so_far.held, self.open);
        let mut denied = self.made_false(&held);
        self.open = keep_new(&mut denied, &mut self.so_far.denied, self.open);
        self.rounds.push(Truths { held, denied });
        let ended = match self.technique < Technique::ForcingChain {
            true => self.find_loops(dead_ends),
            false => self.find_emptied_choices(dead_ends),
        };
        // A later round may give a forcing chain with fewer cases.
        if self.technique != Technique::ForcingChain {
            self.open &= !ended;
        }
    }

    fn made_true(&self) -> Vec<Lanes> {
        let mut held = vec![0; self.graph.nodes.all.len()];
        let Some(Truths { denied, .. }) = self.rounds.last() else {
            self.supposed.clone().for_each(|candidate| held[candidate] = self.lane(candidate));
            return held;
        };
        for nodes in self.graph.strong.iter() {
            let (once, twice) = tally(nodes.iter().map(|&node| denied[node]));
            if once != 0 {
                nodes.iter().for_each(|&node| held[node] |= twice | once & !denied[node]);
            }
        }
        if self.technique == Technique::ForcingNet {
            let standing = |node: usize| !self.so_far.denied[node];
            for options in self.graph.options.iter() {
                let (_, twice) = tally(options.iter().map(|&option| standing(option)));
                options.iter().for_each(|&option| held[option] |= standing(option) & !twice);
            }
        }
        held
    }

    fn made_false(&self, held: &[Lanes]) -> Vec<Lanes> {
        let mut denied = vec![0; held.len()];
        for (clashing, &lanes) in self.graph.weak.iter().zip(held).filter(|it| *it.1 != 0) {
            clashing.iter().for_each(|&node| denied[node] |= lanes);
        }
        let Some(last) = self.rounds.last().filter(|_| self.technique == Technique::ForcingNet)
        else {
            return denied;
        };
        // A demand is worked through for one lane at a time.
        for (place, (_, members)) in self.graph.demands.iter().enumerate() {
            let changed = members.iter().fold(0, |lanes, &member| lanes | last.denied[member]);
            for lane in self.candidates(changed & self.open).map(|it| self.lane(it)) {
                let struck = self.graph.struck_by(place, |it| self.so_far.denied[it] & lane != 0);
                struck.into_iter().for_each(|member| denied[member] |= lane);
            }
        }
        denied
    }

    fn find_loops(&self, dead_ends: &mut Vec<DeadEnd>) -> Lanes {
        let length = self.rounds.len();
        let own =
            |candidate: usize| self.rounds[length - 1].denied[candidate] & self.lane(candidate);
        let ended = self.supposed.clone().fold(0, |lanes, candidate| lanes | own(candidate));
        let dead_end = |candidate| DeadEnd { candidate, choice: None, length };
        dead_ends.extend(self.candidates(ended).map(dead_end));
        ended
    }

    fn find_emptied_choices(&self, dead_ends: &mut Vec<DeadEnd>) -> Lanes {
        let (latest, mut ended) = (&self.rounds[self.rounds.len() - 1].denied, 0);
        for (choice, options) in self.graph.options.iter().enumerate() {
            let empty = options.iter().fold(self.open, |all, &it| all & self.so_far.denied[it]);
            if empty == 0 {
                continue;
            }
            let emptied = empty & options.iter().fold(0, |any, &option| any | latest[option]);
            for candidate in self.candidates(emptied) {
                let cases = options.iter().filter_map(|&it| self.round(candidate, it, false));
                let length = match self.technique {
                    Technique::ForcingNet => self.rounds.len(),
                    _ => cases.sum::<usize>() + options.len(),
                };
                dead_ends.push(DeadEnd { candidate, choice: Some(choice), length });
            }
            ended |= emptied;
        }
        ended
    }

    fn lane(&self, candidate: usize) -> Lanes {
        1 << (candidate - self.supposed.start)
    }

    /// The candidates that `lanes` suppose.
    fn candidates(&self, mut lanes: Lanes) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
            lanes &= lanes - 1;
            Some(self.supposed.start + lane)
        })
    }
}

/// The lanes that are in at least one of `all`, and those in at least two.
fn tally(all: impl Iterator<Item = Lanes>) -> (Lanes, Lanes) {
    all.fold((0, 0), |(once, twice), lanes| (once | lanes, twice | once & lanes))
}

/// Keeps in `found` the `open` lanes that are not `known`, adds them to it, and gives them together.
fn keep_new(found: &mut [Lanes], known: &mut [Lanes], open: Lanes) -> Lanes {
    found.iter_mut().zip(known).fold(0, |any, (found, known)| {
        *found &= open & !*known;
        *known |= *found;
        any | *found
    })
}
