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

use crate::address::folders_above;
use crate::output::is_safe;
use crate::pipeline::Plan;
use crate::site::Site;
use anyhow::{Result, anyhow, bail};
use std::collections::HashSet;

type Section = fn(&Site, &mut Plan) -> Result<()>;

const SECTIONS: &[Section] = &[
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

/// Every file of `site`.
pub fn plan(site: &Site) -> Result<Plan> {
    let mut plan = Plan::default();
    for section in SECTIONS {
        section(site, &mut plan)?;
    }
    check_paths(site, &plan)?;
    Ok(plan)
}

/// An owner's files can ask for paths that no folder can hold.
fn check_paths(site: &Site, plan: &Plan) -> Result<()> {
    if let Some(path) = plan.clash() {
        let message = format!("the site already has {path}; give this file another name");
        return Err(match site.documents.get(path) {
            Ok(document) => document.text.error(0, message),
            Err(_) => {
                anyhow!("content/{path}: {message}, or move it to static/ to replace that one")
            }
        });
    }
    if let Some(path) = plan.paths().find(|path| !is_safe(path)) {
        bail!("a site cannot hold a file named {path:?}; rename it");
    }
    let folders: HashSet<&str> = plan.paths().flat_map(folders_above).collect();
    if let Some(path) = plan.paths().find(|path| folders.contains(path)) {
        bail!("{path} would be both a file and a folder; rename the file");
    }
    Ok(())
}
