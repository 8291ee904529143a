//! The sections of a site. Each adds its files to the plan.

mod catalog;
mod copies;
mod documents;
mod hosting;
mod licences;
mod not_found;
mod offline;
mod play;

pub use not_found::NOT_FOUND;
pub use offline::SERVICE_WORKER;

use crate::pipeline::Plan;
use crate::site::Site;
use anyhow::Result;

type Section = fn(&Site, &mut Plan) -> Result<()>;

pub const SECTIONS: &[Section] = &[
    play::plan,
    catalog::plan,
    crate::collections::plan,
    crate::worksheets::plan,
    documents::plan,
    crate::lessons::plan,
    not_found::plan,
    licences::plan,
    // These come last: they list or replace what the others planned.
    offline::plan,
    hosting::plan,
    copies::plan,
];
