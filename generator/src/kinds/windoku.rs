//! The Windoku.

use super::{Definition, Kind, added_rule};
use crate::making::{Made, Order, fill};
use crate::{CellSet, HouseKind, Level, Rules};

pub struct Windoku;

impl Definition for Windoku {
    const NAME: &'static str = "windoku";
    const KEY: u32 = 8;
    const EXTRA_HOUSES: &'static [CellSet] = HouseKind::Window.usual();

    fn make(order: Order) -> Made {
        let givens = match order.level {
            Level::Easy => 26..=28,
            Level::Medium => 20..=28,
            _ => 18..=28,
        };
        let rules = Rules::of(Kind::Windoku).unwrap_or_default();
        let draw = |random: &mut _| Some((rules.clone(), fill::by_singles(&rules, random)?));
        order.search(givens, &draw, &added_rule::attempt)
    }
}
