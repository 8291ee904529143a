//! Reads a net back from a spread: of all that a candidate forces, only what its dead end needs.
//!
//! Most facts follow in several ways. Each takes the way that adds fewest facts to the proof.

use super::lists::Lists;
use super::spread::{DeadEnd, Spread};
use crate::{Case, Ground, Inference, Proof, Width};

/// The smallest proof of any of `dead_ends`, which are those of one candidate.
/// `choices_of` has the choices that each candidate is an option of.
pub fn proof<W: Width>(
    spread: &Spread<W>,
    choices_of: &Lists,
    dead_ends: &[DeadEnd],
) -> Option<Proof<W>> {
    let (graph, candidate) = (spread.graph, dead_ends.first()?.candidate);
    let known = vec![[None; 2]; graph.nodes.all.len()];
    let mut net = Net { spread, choices_of, candidate, facts: Vec::new(), known };
    let emptied = dead_ends.iter().filter_map(|&DeadEnd { choice, length, .. }| {
        Some((choice?, net.reason(graph.options[choice?].iter().copied(), length)?))
    });
    let (choice, reason) = emptied.min_by_key(|(_, reason)| reason.facts.len())?;
    let (node, ground) = (graph.nodes.all[candidate], Ground::Supposed);
    let mut case = vec![Inference { node, holds: true, ground, premises: Vec::new() }];
    net.write(&reason, &mut case);
    Some(Proof::Net(case, graph.choices[choice]))
}

struct Net<'a, W: Width> {
    spread: &'a Spread<'a, W>,
    choices_of: &'a Lists,
    candidate: usize,
    facts: Vec<Fact<W>>,
    /// For each candidate, the place of the fact that it is false, and of the one that it is true.
    known: Vec<[Option<usize>; 2]>,
}

/// A candidate that is true, or that a demand makes false.
struct Fact<W: Width> {
    node: usize,
    holds: bool,
    ground: Ground<W>,
    reason: Reason,
}

/// Why some candidates are false.
#[derive(Default)]
struct Reason {
    /// Each of them, with the fact that strikes it out.
    struck: Vec<(usize, usize)>,
    /// Those facts, and all that they follow from.
    facts: Vec<usize>,
}

impl<W: Width> Net<'_, W> {
    /// Why all of `nodes` are false before `round`, if they are.
    fn reason(
        &mut self,
        nodes: impl Iterator<Item = usize> + Clone,
        round: usize,
    ) -> Option<Reason> {
        nodes.clone().all(|node| self.is_before(round, node, false)).then_some(())?;
        let mut reason = Reason::default();
        for node in nodes {
            let mut causes = Vec::new();
            for &other in &self.spread.graph.weak[node] {
                if self.is_before(round, other, true) {
                    causes.push(self.fact(other, true)?);
                }
            }
            let cheapest = causes.into_iter().min_by_key(|&it| self.added(it, &reason).count());
            let cause = cheapest.or_else(|| self.fact(node, false))?;
            let added: Vec<usize> = self.added(cause, &reason).collect();
            reason.facts.extend(added);
            reason.struck.push((node, cause));
        }
        Some(reason)
    }

    /// The facts that `fact` would bring to `reason`.
    fn added(&self, fact: usize, reason: &Reason) -> impl Iterator<Item = usize> {
        let needed = self.facts[fact].reason.facts.iter().copied().chain([fact]);
        needed.filter(|fact| !reason.facts.contains(fact))
    }

    fn is_before(&self, round: usize, node: usize, holds: bool) -> bool {
        self.spread.round(self.candidate, node, holds).is_some_and(|it| it < round)
    }

    /// The place of the fact that `node` is true, or else false, which is added if it is new.
    fn fact(&mut self, node: usize, holds: bool) -> Option<usize> {
        if self.known[node][usize::from(holds)].is_none() {
            let (ground, reason) = match self.spread.round(self.candidate, node, holds)? {
                0 => (Ground::Supposed, Reason::default()),
                round if holds => self.as_last_option(node, round)?,
                round => self.as_unfit(node, round)?,
            };
            self.known[node][usize::from(holds)] = Some(self.facts.len());
            self.facts.push(Fact { node, holds, ground, reason });
        }
        self.known[node][usize::from(holds)]
    }

    fn as_last_option(&mut self, node: usize, round: usize) -> Option<(Ground<W>, Reason)> {
        let (graph, choices_of) = (self.spread.graph, self.choices_of);
        let ways = choices_of[node].iter().filter_map(|&choice| {
            let others = graph.options[choice].iter().copied().filter(|&other| other != node);
            Some((Ground::Left(graph.choices[choice]), self.reason(others, round)?))
        });
        ways.min_by_key(|(_, reason)| (reason.facts.len(), reason.struck.len()))
    }

    fn as_unfit(&mut self, node: usize, round: usize) -> Option<(Ground<W>, Reason)> {
        let graph = self.spread.graph;
        let mut demands = graph.demands.iter().enumerate().filter(|it| it.1.1.contains(&node));
        demands.find_map(|(place, (demand, members))| {
            let strikes =
                |lost: &[usize]| graph.struck_by(place, |it| lost.contains(&it)).contains(&node);
            let mut lost = members.clone();
            lost.retain(|&member| self.is_before(round, member, false));
            strikes(&lost).then_some(())?;
            // Each loss that it can do without is dropped, the latest first.
            lost.sort_by_key(|&member| self.spread.round(self.candidate, member, false));
            for index in (0..lost.len()).rev() {
                let member = lost.remove(index);
                if !strikes(&lost) {
                    lost.insert(index, member);
                }
            }
            Some((Ground::Unfit(*demand), self.reason(lost.into_iter(), round)?))
        })
    }

    /// Adds to `case` what it lacks of `reason`, and gives the places of the false candidates.
    fn write(&self, reason: &Reason, case: &mut Case<W>) -> Vec<usize> {
        let nodes = &self.spread.graph.nodes.all;
        let place = |case: &Case<W>, node: usize, holds: bool| {
            case.iter().position(|it| (it.node, it.holds) == (nodes[node], holds))
        };
        let written = |&(struck, cause): &(usize, usize)| {
            let Fact { node, holds, ground, ref reason } = self.facts[cause];
            if place(case, struck, false).or(place(case, node, holds)).is_none() {
                let premises = self.write(reason, case);
                case.push(Inference { node: nodes[node], holds, ground, premises });
            }
            place(case, struck, false).unwrap_or_else(|| {
                let (ground, premises) = (Ground::Clash, Vec::from_iter(place(case, node, true)));
                case.push(Inference { node: nodes[struck], holds: false, ground, premises });
                case.len() - 1
            })
        };
        reason.struck.iter().map(written).collect()
    }
}
