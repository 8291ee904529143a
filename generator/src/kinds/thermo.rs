//! The Thermo.

use super::{Definition, Kind, Layout, scattering};
use crate::Rule;
use crate::making::{Made, Order};

pub struct Thermo;

impl Definition for Thermo {
    const NAME: &'static str = "thermo";
    const KEY: u32 = 9;
    const LAYOUT: Option<Layout> = Some(Layout { part: "thermometer", puzzle: "Thermo" });
    const RULES: &'static [Rule] = &[Rule::Thermometer];

    fn make(order: Order) -> Made {
        scattering::make(Kind::Thermo, order, 7, 4)
    }
}
