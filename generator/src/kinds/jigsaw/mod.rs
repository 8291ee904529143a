//! The Jigsaw.

mod regions;
mod stirring;

use super::layout::{alike, in_reading_order, partition};
use super::{Definition, Kind, Layout, RulesError};
use crate::making::{Made, Order, fill};
use crate::rules::Tables;
use crate::{CellSet, Edition, HouseKind, Level, Rules, Width};

pub struct Jigsaw;

impl Definition for Jigsaw {
    const NAME: &'static str = "jigsaw";
    const KEY: u32 = 4;
    const LAYOUT: Option<Layout> = Some(Layout::REGIONS);

    fn make(order: Order) -> Made {
        let givens = if order.level == Level::Easy { 34..=36 } else { 22..=36 };
        let draw = |random: &mut _| {
            let solution = fill::classic(random);
            let rules = with_regions(&regions::draw(&solution, random)?);
            match order.edition {
                Edition::COMMON => Some((rules, solution)),
                _ => stirring::stirred(&rules, &solution, random).map(|grid| (rules, grid)),
            }
        };
        order.search(givens, &draw, &|round| round.trim_to_level())
    }

    fn read_layout(_: Kind, text: &str) -> Result<Rules, RulesError> {
        Rules::from_region_map(text)
    }

    fn write_layout(rules: &Rules) -> Option<String> {
        Some(rules.region_map())
    }
}

impl Rules {
    /// A Jigsaw's rules: nine connected regions of nine cells, in any order.
    pub fn jigsaw(regions: &[CellSet]) -> Result<Self, RulesError> {
        partition(Layout::REGIONS, regions, 9).map(|()| with_regions(regions))
    }

    /// A Jigsaw's rules, from a character for each cell. Equal characters make a region.
    pub fn from_region_map(map: &str) -> Result<Self, RulesError> {
        Self::jigsaw(&alike(map, Layout::REGIONS)?)
    }
}

impl<W: Width> Rules<W> {
    /// Each cell's box or region, from `1`, in a grid that has up to nine.
    pub fn region_map(&self) -> String {
        let number = |cell| self.blocks().iter().position(|block| block.cells().contains(cell));
        self.cells().iter().filter_map(number).map(|n| char::from(b'1' + n as u8)).collect()
    }
}

fn with_regions(regions: &[CellSet]) -> Rules {
    let houses: Vec<_> = regions.iter().map(|&cells| (HouseKind::Region, cells)).collect();
    Rules::new(Tables::new(Jigsaw::NAME, Jigsaw::GEOMETRY, &in_reading_order(&houses, |it| it.1)))
}
