//! The 16×16 and the Samurai, which need the wide sheet.

use super::{Definition, Kind};
use crate::making::{Made, Order, fill};
use crate::{Geometry, Level, Rules, Wide};
use std::ops::RangeInclusive;

pub struct Sixteen;

impl Definition<Wide> for Sixteen {
    const NAME: &'static str = "16x16";
    const KEY: u32 = 6;
    const GEOMETRY: Geometry = Geometry::with_boxes(4, 4);

    fn make(order: Order) -> Made<Wide> {
        dug(Kind::Sixteen, order, if order.level == Level::Easy { 130..=134 } else { 90..=130 })
    }
}

pub struct Samurai;

impl Definition<Wide> for Samurai {
    const NAME: &'static str = "samurai";
    const KEY: u32 = 7;
    const GEOMETRY: Geometry =
        Geometry { corners: &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)], ..Geometry::CLASSIC };

    fn make(order: Order) -> Made<Wide> {
        dug(Kind::Samurai, order, if order.level == Level::Easy { 150..=154 } else { 100..=150 })
    }
}

fn dug(kind: Kind, order: Order, givens: RangeInclusive<usize>) -> Made<Wide> {
    let rules = Rules::wide(kind);
    let draw = |random: &mut _| Some((rules.clone(), fill::tightest_first(&rules, random)?));
    order.search(givens, &draw, &|round| round.trim_to_level())
}
