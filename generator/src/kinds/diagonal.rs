//! The Diagonal.

use super::{Definition, Kind};
use crate::making::{Made, Order, fill};
use crate::{CellSet, HouseKind, Level, Rules, Solutions, solve};

pub struct Diagonal;

impl Definition for Diagonal {
    const NAME: &'static str = "diagonal";
    const KEY: u32 = 3;
    const EXTRA_HOUSES: &'static [CellSet] = HouseKind::Diagonal.usual();

    fn make(order: Order) -> Made {
        let givens = if order.level == Level::Easy { 32..=34 } else { 22..=36 };
        let rules = Rules::of(Kind::Diagonal).unwrap_or_default();
        let draw = |random: &mut _| Some((rules.clone(), fill::tightest_first(&rules, random)?));
        order.search(givens, &draw, &|round| {
            let givens = round.trim_to_level()?;
            let without_diagonals = solve(&round.solution.keeping(givens));
            matches!(without_diagonals, Solutions::Many(_)).then_some(givens)
        })
    }
}
