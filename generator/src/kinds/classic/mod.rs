//! The classic game. Its main four levels have a search of their own, on the vector path.

mod dig;
mod fallback;

use super::Definition;
use crate::making::{Made, Order, Random, Round, fill};
use crate::propagation::Prover;
use crate::rungs::Rung;
use crate::{CellSet, Level, Rules};
use dig::{Dig, Dug};

pub struct Classic;

impl Definition for Classic {
    const NAME: &'static str = "classic";
    const KEY: u32 = 0;
    const LEVELS: &'static [Level] = Level::ALL;
    const EASY_GIVENS: Option<(usize, usize)> = Some((31, 45));

    fn make(order: Order) -> Made {
        let draw = |random: &mut _| Some((Rules::classic(), fill::classic(random)));
        match order.level {
            Level::Beginner => order.search(48..=52, &draw, &|round| round.trim_to_level()),
            Level::Mild => order.search(28..=30, &draw, &trim_to_singles),
            Level::Master | Level::Extreme => order.search(24..=36, &draw, &strip),
            Level::Easy | Level::Medium | Level::Hard | Level::Expert => at_main_level(order),
        }
    }
}

/// The usual attempt, made on the vector path.
fn trim_to_singles(round: &mut Round) -> Option<CellSet> {
    let prover = Prover::new(&round.solution);
    round
        .at_level(round.dig(|rest, gone| prover.stuck_without(rest, gone, Rung::Singles).is_none()))
}

/// Takes out givens while there is still one solution, since the highest rungs are slow to ask.
fn strip(round: &mut Round) -> Option<CellSet> {
    let prover = Prover::new(&round.solution);
    let givens = round.dig(|rest, gone| prover.is_unique_without(rest, gone));
    if prover.finishes(givens, Rung::XWing) { None } else { round.at_level(givens) }
}

fn at_main_level(order: Order) -> Made {
    let mut random = Random::for_puzzle(order);
    let solution = fill::classic(&mut random);
    let (prover, rung) = (Prover::new(&solution), Rung::of(order.level).0);
    let mut groups = order.symmetry.groups(CellSet::ALL);
    let made = |givens, attempts, is_fallback| Made {
        rules: Rules::classic(),
        solution,
        givens,
        attempts,
        is_fallback,
    };
    let mut nearest = CellSet::ALL;
    for attempts in 1..=order.attempt_limit {
        random.shuffle(&mut groups);
        match (Dig { prover: &prover, groups: &groups, rung }).attempt() {
            Dug::AtLevel(givens) => return made(givens, attempts, false),
            Dug::TooEasy(givens) => nearest = fallback::nearer(&prover, rung, nearest, givens),
        }
    }
    if rung == Rung::XWing {
        nearest = fallback::past_x_wing(&solution, &mut groups, &mut random);
    }
    made(nearest, order.attempt_limit, true)
}
