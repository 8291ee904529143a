//! The 16×16 and the Samurai, which need the wide sheet.

use super::{Definition, Kind};
use crate::making::{Made, Order, fill};
use crate::rungs::solutions;
use crate::{Cell, Geometry, Grid, Level, Rules, Solutions, Wide};
use std::ops::RangeInclusive;

pub struct Sixteen;

impl Definition<Wide> for Sixteen {
    const NAME: &'static str = "16x16";
    const KEY: u32 = 6;
    const GEOMETRY: Geometry = Geometry::with_boxes(4, 4);

    fn make(order: Order) -> Made<Wide> {
        let givens = match order.level {
            Level::Easy => 130..=134,
            Level::Medium => 112..=124,
            _ => 104..=124,
        };
        dug(Kind::Sixteen, order, givens, |_| true)
    }
}

pub struct Samurai;

impl Definition<Wide> for Samurai {
    const NAME: &'static str = "samurai";
    const KEY: u32 = 7;
    const GEOMETRY: Geometry =
        Geometry { corners: &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)], ..Geometry::CLASSIC };

    fn make(order: Order) -> Made<Wide> {
        let givens = match order.level {
            Level::Easy => 144..=150,
            Level::Medium => 120..=140,
            _ => 108..=140,
        };
        dug(Kind::Samurai, order, givens, no_grid_stands_alone)
    }
}

fn dug(
    kind: Kind,
    order: Order,
    givens: RangeInclusive<usize>,
    is_wanted: fn(&Grid<Wide>) -> bool,
) -> Made<Wide> {
    let rules = Rules::wide(kind);
    let draw = |random: &mut _| Some((rules.clone(), fill::by_singles(&rules, random)?));
    order.search(givens, &draw, &|round| {
        let givens = round.trim_to_level()?;
        (round.has_ways_in(givens) && is_wanted(&round.solution.keeping(givens))).then_some(givens)
    })
}

/// Whether each grid of a Samurai has several solutions by itself.
fn no_grid_stands_alone(givens: &Grid<Wide>) -> bool {
    // On the wide sheet, so that the large kinds' script needs no second solver.
    let classic = Rules::wide(Kind::Classic);
    Samurai::GEOMETRY.corners.iter().all(|&(top, left)| {
        let mut alone = Grid::EMPTY;
        for cell in classic.cells().iter() {
            let there = Cell::at(top + cell.row(), left + cell.column());
            alone.set(cell, there.and_then(|there| givens.get(there)));
        }
        matches!(solutions(&classic, &alone), Some(Solutions::Many(_)))
    })
}
