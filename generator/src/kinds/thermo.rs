//! The Thermo.

use super::lines::{Fit, Lines};
use super::{Definition, Kind, Layout, added_rule};
use crate::making::{Made, Order};
use crate::{DigitSet, Level, Rule};

pub struct Thermo;

impl Definition for Thermo {
    const NAME: &'static str = "thermo";
    const KEY: u32 = 9;
    const LAYOUT: Option<Layout> = Some(Layout { part: "thermometer", puzzle: "Thermo" });
    const RULES: &'static [Rule] = &[Rule::Thermometer];

    fn make(order: Order) -> Made {
        let (count, givens) = match order.level {
            Level::Easy => (8, 22..=24),
            Level::Medium => (9, 10..=16),
            _ => (10, 6..=12),
        };
        let lines = Lines { rule: Rule::Thermometer, count, longest: 6, fit };
        added_rule::make(Kind::Thermo, order, givens, &|grid, random| lines.lay(grid, random))
    }
}

fn fit(digits: &[u8]) -> Fit {
    Fit { is_obeyed: true, next: DigitSet::between(i32::from(digits[digits.len() - 1]) + 1, 9) }
}
