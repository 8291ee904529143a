//! A plain checker of proofs. It reads each link off the position, as a sceptical player would, and
//! shares no code with the search.

use sudoku_press_generator::{Candidate, Candidates, Choice, Deduction, DigitSet, Ground};
use sudoku_press_generator::{Inference, Node, Proof, Width};

/// Whether the proof of `step`, if it has one, holds link by link and gives what the step removes.
pub fn is_proven<W: Width>(step: &Deduction<W>, position: &Candidates<W>) -> bool {
    let proof = &step.evidence.proof;
    let links_hold = proof.cases().iter().all(|case| {
        let is_supposed = |place: usize| case[place].ground == Ground::Supposed;
        (0..case.len()).all(|it| is_supposed(it) == (it == 0) && follows(&case[..=it], position))
    });
    let clashes_with_ends = |&gone: &Candidate<W>| {
        proof.ends().into_iter().all(|end| clash(gone.into(), end, position))
    };
    links_hold
        && match proof {
            Proof::Pattern => true,
            Proof::Chain(case) => {
                let is_whole = !case[0].holds && case[case.len() - 1].holds;
                is_whole && step.remove.iter().all(clashes_with_ends)
            }
            Proof::Branches(choice, cases) => {
                let starts =
                    cases.iter().filter(|it| it[0].holds).filter_map(|it| it[0].node.only());
                let ends: Vec<_> = cases.iter().map(|case| &case[case.len() - 1]).collect();
                let has_constraints = !position.rules().constraints().is_empty();
                starts.eq(choice.options(position))
                    && ends.iter().all(|end| !end.holds && end.node == ends[0].node)
                    && ends[0].node.only().is_some_and(|gone| step.remove.contains(&gone))
                    && (has_constraints || step.remove.iter().all(clashes_with_ends))
            }
            Proof::Net(case, choice) => {
                let is_false = |one: Node<W>| case.iter().any(|it| !it.holds && it.node == one);
                let supposed = case[0].node.only().filter(|_| case[0].holds);
                step.remove == Vec::from_iter(supposed)
                    && choice.options(position).into_iter().map(Node::from).all(is_false)
            }
        }
}

/// Whether the last inference of `case` follows from its premises.
fn follows<W: Width>(case: &[Inference<W>], position: &Candidates<W>) -> bool {
    let (Inference { node, holds, ground, premises }, earlier) = case.split_last().unwrap();
    let premises: Vec<_> = premises.iter().map(|&place| &earlier[place]).collect();
    let is_false = |one: Candidate<W>| {
        premises.iter().any(|it| !it.holds && it.node.candidates().any(|other| other == one))
    };
    let settles = |choice: Choice<W>| {
        let is_claimed = |option| node.candidates().any(|one| one == option);
        choice.options(position).into_iter().all(|option| is_claimed(option) || is_false(option))
    };
    match *ground {
        Ground::Supposed => node.cells.is_subset(position.cells_for(node.digit)),
        Ground::Clash => !holds && premises[0].holds && clash(premises[0].node, *node, position),
        Ground::Left(choice) => *holds && settles(choice),
        Ground::Set(cells) => {
            let options = cells.iter().flat_map(|cell| Choice::Digits(cell).options(position));
            let left: DigitSet = options.filter(|&it| !is_false(it)).map(|it| it.digit).collect();
            *holds
                && position.rules().houses().iter().any(|house| cells.is_subset(house.cells()))
                && left.len() == cells.len()
                && left.contains(node.digit)
                && node.cells == cells & position.cells_for(node.digit)
        }
        // The sums have tests of their own, and the caller compares the step with the solution.
        Ground::Unfit(demand) => !holds && node.cells.is_subset(demand.cells(position.rules())),
    }
}

fn clash<W: Width>(one: Node<W>, other: Node<W>, position: &Candidates<W>) -> bool {
    match one.digit == other.digit {
        true => other.cells.is_subset(position.rules().seeing_all(one.cells)),
        false => one.cells == other.cells && one.cells.len() == 1,
    }
}
