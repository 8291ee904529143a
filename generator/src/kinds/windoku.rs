//! The Windoku.

use super::{Definition, Kind};
use crate::making::{Made, Order, fill};
use crate::{CellSet, HouseKind, Level, Rules};

pub struct Windoku;

impl Definition for Windoku {
    const NAME: &'static str = "windoku";
    const KEY: u32 = 8;
    const EXTRA_HOUSES: &'static [CellSet] = HouseKind::Window.usual();

    fn make(order: Order) -> Made {
        let givens = if order.level == Level::Easy { 28..=30 } else { 18..=32 };
        let rules = Rules::of(Kind::Windoku).unwrap_or_default();
        let draw = |random: &mut _| Some((rules.clone(), fill::tightest_first(&rules, random)?));
        order.search(givens, &draw, &|round| round.trim_to_level())
    }
}
