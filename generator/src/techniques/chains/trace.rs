//! Reads chains back from a spread.
//!
//! If supposing C makes X false, then supposing X makes C false by the same links in reverse. So
//! the way back from X is a case of a forcing chain, and the way back from C itself is a chain.

use super::spread::{DeadEnd, Spread};
use crate::{Case, Ground, Inference, Proof, Width};

/// The proof of `dead_end`, and the nodes of which it shows one to be true.
pub fn proof<W: Width>(spread: &Spread<W>, dead_end: DeadEnd) -> Option<(Proof<W>, Vec<usize>)> {
    let (graph, candidate) = (spread.graph, dead_end.candidate);
    let case = |links: &[(usize, Ground<W>)], starts_true: bool| -> Case<W> {
        let inference = |(place, &(node, ground)): (usize, &(usize, Ground<W>))| Inference {
            node: graph.nodes.all[node],
            holds: (place % 2 == 0) == starts_true,
            ground: if place == 0 { Ground::Supposed } else { ground },
            premises: Vec::from_iter(place.checked_sub(1)),
        };
        links.iter().enumerate().map(inference).collect()
    };
    let Some(choice) = dead_end.choice else {
        let links = way_back(spread, candidate, candidate)?;
        let chain = &links[1..links.len() - 1];
        let ends = vec![chain.first()?.0, chain.last()?.0];
        return Some((Proof::Chain(case(chain, false)), ends));
    };
    let (mut cases, mut ends) = (Vec::new(), Vec::new());
    for &option in &graph.options[choice] {
        let links = way_back(spread, candidate, option)?;
        ends.push(links[links.len() - 2].0);
        cases.push(case(&links, true));
    }
    Some((Proof::Branches(graph.choices[choice], cases), ends))
}

/// The nodes from `denied` back to `candidate`, each with the ground of the link that leads to it.
fn way_back<W: Width>(
    spread: &Spread<W>,
    candidate: usize,
    mut denied: usize,
) -> Option<Vec<(usize, Ground<W>)>> {
    let graph = spread.graph;
    let mut links = vec![(denied, Ground::Supposed)];
    for round in (0..=spread.round(candidate, denied, false)?).rev() {
        let mut clashing = graph.weak[denied].iter().copied();
        let held = clashing.find(|&node| spread.reached(candidate, round, node, true))?;
        links.push((held, graph.weak_ground(denied, held)));
        let Some(before) = round.checked_sub(1) else { break };
        let is_cause =
            |&&node: &&usize| node != held && spread.reached(candidate, before, node, false);
        let strong = graph.strong.iter().zip(&graph.grounds);
        let (cause, ground) = strong
            .filter(|(nodes, _)| nodes.contains(&held))
            .find_map(|(nodes, &ground)| Some((*nodes.iter().find(is_cause)?, ground)))?;
        links.push((cause, ground));
        denied = cause;
    }
    Some(links)
}
