//! Rules that are put together from parts, on a 9×9 grid.

mod parts;
pub mod text;

pub use parts::{Parts, sorted};

use super::{Definition, Layout};
use crate::Level;
use crate::making::{Made, Order};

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
