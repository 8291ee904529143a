//! The sections of a site. Each adds its files to the plan.
//!
//! None uses another. What several need is in `shared`, or is something that the site loads.

mod book_maker;
mod catalog;
mod collections;
mod copies;
mod documents;
mod embed;
mod hosting;
mod landings;
mod lessons;
mod licences;
mod not_found;
mod numbered;
mod offline;
mod play;
mod shared;
mod worksheets;

use crate::pipeline::Section;

pub const SECTIONS: &[Section] = &[
    play::plan,
    landings::plan,
    embed::plan,
    numbered::plan,
    catalog::plan,
    collections::plan,
    worksheets::plan,
    book_maker::plan,
    documents::plan,
    lessons::plan,
    not_found::plan,
    licences::plan,
    // These come last: they list or replace what the others planned.
    offline::plan,
    hosting::plan,
    copies::plan,
];
