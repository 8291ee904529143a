//! The 4×4 and the 6×6.

use super::{Definition, Kind};
use crate::Level::{self, Beginner, Easy, Medium, Mild};
use crate::making::{Made, Order, Random, fill};
use crate::{Candidate, Candidates, Geometry, Grid, Rules};
use std::sync::LazyLock;

pub struct FourByFour;

impl Definition for FourByFour {
    const NAME: &'static str = "4x4";
    const KEY: u32 = 1;
    const LEVELS: &'static [Level] = &[Beginner, Easy, Mild];
    const EASY_GIVENS: Option<(usize, usize)> = Some((7, 9));
    const GEOMETRY: Geometry = Geometry::with_boxes(2, 2);

    fn make(order: Order) -> Made {
        let givens = match order.level {
            Beginner => 10..=10,
            Easy => 8..=8,
            _ => 6..=6,
        };
        let rules = Rules::of(Kind::FourByFour).unwrap_or_default();
        order.search(givens, &|_| Some((rules.clone(), deal(order))), &|it| it.trim_to_level())
    }
}

pub struct SixBySix;

impl Definition for SixBySix {
    const NAME: &'static str = "6x6";
    const KEY: u32 = 2;
    const LEVELS: &'static [Level] = &[Beginner, Easy, Mild, Medium];
    const EASY_GIVENS: Option<(usize, usize)> = Some((13, 19));
    const GEOMETRY: Geometry = Geometry::with_boxes(2, 3);

    fn make(order: Order) -> Made {
        let givens = match order.level {
            Beginner => 22..=22,
            Easy => 16..=16,
            Mild => 10..=12,
            _ => 10..=16,
        };
        let rules = Rules::of(Kind::SixBySix).unwrap_or_default();
        let draw = |random: &mut _| Some((rules.clone(), fill::tightest_first(&rules, random)?));
        order.search(givens, &draw, &|round| round.trim_to_level())
    }
}

/// There are so few 4×4 grids that drawing them would soon repeat a puzzle. They are dealt like
/// cards instead, so numbers 1 to 288 all have different ones, and so have the next 288.
fn deal(order: Order) -> Grid {
    static PACK: LazyLock<Vec<Grid>> = LazyLock::new(|| {
        let rules = Rules::of(Kind::FourByFour).unwrap_or_default();
        completions(&Candidates::under(&rules, &Grid::EMPTY))
    });
    let place = (order.number - 1) % PACK.len() as u32;
    let mut pack: Vec<&Grid> = PACK.iter().collect();
    Random::for_dealing(Order { number: order.number - place, ..order }).shuffle(&mut pack);
    *pack[place as usize]
}

/// In rising order.
fn completions(position: &Candidates) -> Vec<Grid> {
    let Some(cell) = position.unsolved().first() else { return vec![*position.grid()] };
    let with = |digit| {
        let mut next = position.clone();
        next.place(Candidate { cell, digit });
        completions(&next)
    };
    position.digits_at(cell).iter().flat_map(with).collect()
}
