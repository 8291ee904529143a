//! The Kropki.

use super::{Definition, Kind, Layout, scattering};
use crate::Rule;
use crate::making::{Made, Order};

pub struct Kropki;

impl Definition for Kropki {
    const NAME: &'static str = "kropki";
    const KEY: u32 = 11;
    const LAYOUT: Option<Layout> = Some(Layout { part: "dot", puzzle: "Kropki" });
    const RULES: &'static [Rule] = &[Rule::WhiteDot, Rule::BlackDot];

    fn make(order: Order) -> Made {
        scattering::make(Kind::Kropki, order, 16, 2)
    }
}
