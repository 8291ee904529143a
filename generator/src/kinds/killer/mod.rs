//! The Killer.

mod cages;
mod swaps;

use super::layout::{GRID_SUM, alike, check_sum, in_reading_order, partition};
use super::{Definition, Kind, Layout, RulesError};
use crate::making::{Made, Order, fill};
use crate::{Cage, CellSet, Constraint, Level, Rule, Rules};

pub struct Killer;

impl Definition for Killer {
    const NAME: &'static str = "killer";
    const KEY: u32 = 5;
    const LAYOUT: Option<Layout> = Some(Layout::CAGES);
    const RULES: &'static [Rule] = &[Rule::Cage];

    fn make(order: Order) -> Made {
        let (givens, sizes): (_, &[usize]) = match order.level {
            Level::Easy => (10..=11, &[2, 2, 2, 3]),
            Level::Medium => (0..=0, &[2, 2, 2, 3, 3, 3, 4, 4]),
            _ => (0..=0, &[2, 2, 2, 3, 3, 3, 4, 4, 4, 5]),
        };
        order.search(givens, &|random| Some((Rules::classic(), fill::classic(random))), &|round| {
            round.rules = with_cages(cages::draw(&round.solution, sizes, round.random)?);
            let givens = cages::givens(&round.rules, round.groups, *round.givens.start())?;
            // No rung finishes a puzzle that has two solutions.
            if swaps::exist(&round.rules, &round.solution, givens) {
                return None;
            }
            round.at_level(givens)
        })
    }

    fn read_layout(_: Kind, text: &str) -> Result<Rules, RulesError> {
        let (map, sums) = text.split_once(':').unwrap_or((text, ""));
        let letters = alike(map, Layout::CAGES)?;
        let (mut shapes, mut rest) = (Vec::new(), CellSet::ALL);
        while let Some(head) = rest.first()
            && let Some(same) = letters.iter().find(|same| same.contains(head))
        {
            shapes.push(same.joined_to(head));
            rest -= same.joined_to(head);
        }
        let sums: Option<Vec<u32>> = sums.split('-').map(|sum| sum.parse().ok()).collect();
        let sums = sums.filter(|sums| sums.len() == shapes.len());
        let cages = shapes.iter().zip(sums.ok_or(RulesError::SumCount(shapes.len()))?);
        Rules::killer(&cages.map(|(&cells, sum)| Cage::new(cells, sum)).collect::<Vec<_>>())
    }

    /// The cages take letters in turn, passing over any that a neighbour has.
    fn write_layout(rules: &Rules) -> Option<String> {
        let mut map = ['.'; 81];
        let mut letters = ('a'..='z').cycle();
        for cage in rules.cages() {
            let around = cage.cells().neighbours();
            let free = letters.find(|&it| around.iter().all(|cell| map[cell.index()] != it))?;
            cage.cells().iter().for_each(|cell| map[cell.index()] = free);
        }
        let sums: Vec<_> = rules.cages().iter().map(|cage| cage.sum().to_string()).collect();
        Some([map.iter().collect(), sums.join("-")].join(":"))
    }
}

impl Rules {
    /// A Killer's rules: connected cages that cover the grid, in any order.
    pub fn killer(cages: &[Cage]) -> Result<Self, RulesError> {
        partition(Layout::CAGES, &cages.iter().map(|cage| cage.cells()).collect::<Vec<_>>(), 1)?;
        cages.iter().copied().try_for_each(check_sum)?;
        match cages.iter().map(|cage| cage.sum()).sum() {
            GRID_SUM => Ok(with_cages(in_reading_order(cages, Cage::cells))),
            total => Err(RulesError::Total(total)),
        }
    }
}

fn with_cages(cages: Vec<Cage>) -> Rules {
    Rules::new(Kind::Killer.tables().constrained(cages.into_iter().map(Constraint::from).collect()))
}
