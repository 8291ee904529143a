//! The sections of a site. Each adds its files to the plan.

mod catalog;
mod copies;
mod documents;
pub mod menu;
mod not_found;
mod play;

pub use play::puzzle_page;

use crate::pipeline::Plan;
use crate::site::Site;
use anyhow::Result;

type Section = fn(&Site, &mut Plan) -> Result<()>;

pub const SECTIONS: &[Section] = &[
    play::plan,
    catalog::plan,
    crate::worksheets::plan,
    documents::plan,
    crate::lessons::plan,
    not_found::plan,
    // These come last: they list or replace what the others planned.
    copies::plan,
];
