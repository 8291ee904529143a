//! The Kropki.

use super::{Definition, Kind, Layout, added_rule};
use crate::making::{Made, Order, Random};
use crate::rules::possible_dots;
use crate::{Constraint, Grid, Level, Rule};

/// How many possible dots are left out at the least, so that a missing one tells nothing.
const FEWEST_HIDDEN: usize = 5;

pub struct Kropki;

impl Definition for Kropki {
    const NAME: &'static str = "kropki";
    const KEY: u32 = 11;
    const LAYOUT: Option<Layout> = Some(Layout { part: "dot", puzzle: "Kropki" });
    const RULES: &'static [Rule] = &[Rule::WhiteDot, Rule::BlackDot];

    fn make(order: Order) -> Made {
        let (count, givens) = match order.level {
            Level::Easy => (24, 22..=24),
            Level::Medium => (26, 12..=18),
            _ => (30, 6..=12),
        };
        added_rule::make(Kind::Kropki, order, givens, &|grid, random| dots(count, grid, random))
    }
}

/// `count` of the dots that `solution` allows. Between 1 and 2 either colour may stand.
fn dots(count: usize, solution: &Grid, random: &mut Random) -> Option<Vec<Constraint>> {
    let mut possible = Vec::from_iter(possible_dots(solution));
    (possible.len() >= count + FEWEST_HIDDEN).then(|| random.shuffle(&mut possible))?;
    let coloured = |&(cells, colours): &(_, &[Rule])| {
        Constraint::new(colours[random.below(colours.len())], cells)
    };
    Some(possible[..count].iter().map(coloured).collect())
}
