//! The Arrow.

use super::lines::{Fit, Lines};
use super::{Definition, Kind, Layout, added_rule};
use crate::making::{Made, Order};
use crate::{DigitSet, Level, Rule};

pub struct Arrow;

impl Definition for Arrow {
    const NAME: &'static str = "arrow";
    const KEY: u32 = 10;
    const LAYOUT: Option<Layout> = Some(Layout { part: "arrow", puzzle: "Arrow" });
    const RULES: &'static [Rule] = &[Rule::Arrow];

    fn make(order: Order) -> Made {
        let (count, longest, givens) = match order.level {
            Level::Easy => (9, 4, 22..=24),
            Level::Medium => (10, 4, 14..=18),
            _ => (12, 5, 8..=12),
        };
        let lines = Lines { rule: Rule::Arrow, count, longest, fit };
        added_rule::make(Kind::Arrow, order, givens, &|grid, random| lines.lay(grid, random))
    }
}

fn fit(digits: &[u8]) -> Fit {
    let left = digits[0] - digits[1..].iter().sum::<u8>();
    Fit { is_obeyed: left == 0, next: DigitSet::between(1, left.into()) }
}
