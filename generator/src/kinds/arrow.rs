//! The Arrow.

use super::{Definition, Kind, Layout, scattering};
use crate::Rule;
use crate::making::{Made, Order};

pub struct Arrow;

impl Definition for Arrow {
    const NAME: &'static str = "arrow";
    const KEY: u32 = 10;
    const LAYOUT: Option<Layout> = Some(Layout { part: "arrow", puzzle: "Arrow" });
    const RULES: &'static [Rule] = &[Rule::Arrow];

    fn make(order: Order) -> Made {
        scattering::make(Kind::Arrow, order, 8, 3)
    }
}
