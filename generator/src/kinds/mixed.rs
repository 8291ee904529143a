//! Rules that are put together from any geometry, houses and constraints.

use super::{Definition, Layout, RulesError};
use crate::making::{Made, Order};
use crate::rules::Tables;
use crate::{CellSet, Constraint, Geometry, HouseKind, Level, Rules, Width};

pub struct Mixed;

impl Definition for Mixed {
    const NAME: &'static str = "mixed";
    const KEY: u32 = u32::MAX;
    const LEVELS: &'static [Level] = &[];
    const LAYOUT: Option<Layout> = Some(Layout { part: "rule", puzzle: "mixed puzzle" });

    fn make(_: Order) -> Made {
        unreachable!("a kind with no level has no name to make a puzzle for")
    }
}

impl<W: Width> Rules<W> {
    /// The rules of `geometry`, with more `houses` and any `constraints`.
    ///
    /// If the houses begin with regions, those must cover the grid, and stand in for its boxes.
    pub fn mixed(
        geometry: Geometry,
        houses: &[(HouseKind, CellSet<W>)],
        constraints: Vec<Box<dyn Constraint<W>>>,
    ) -> Result<Self, RulesError> {
        let check = |fits: bool, part| fits.then_some(()).ok_or(RulesError::Misfit(part));
        let has_room = (1..=W::DIGITS.len()).contains(&geometry.size());
        check(has_room && (1..=W::SIDE).contains(&geometry.side()), "geometry")?;
        let all = Tables::<W>::new(Mixed::NAME, geometry, &[]).cells;
        let regions = houses.iter().take_while(|house| house.0 == HouseKind::Region);
        let (count, covered) =
            regions.fold((0, CellSet::EMPTY), |it, one| (it.0 + 1, it.1 | one.1));
        check(count == 0 || covered == all && count * geometry.size() == all.len(), "region")?;
        for (place, &(kind, cells)) in houses.iter().enumerate() {
            let is_in_turn = place < count || kind > HouseKind::Region;
            check(
                is_in_turn && cells.len() == geometry.size() && cells.is_subset(all),
                kind.name(),
            )?;
        }
        for constraint in &constraints {
            let mut primitives = Vec::new();
            constraint.lower(&mut primitives);
            check(primitives.iter().all(|one| one.cells().is_subset(all)), constraint.name())?;
        }
        Ok(Self::new(Tables::new(Mixed::NAME, geometry, houses).constrained(constraints)))
    }
}
