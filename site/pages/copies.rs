//! Files that are copied as they are: assets, images beside Markdown, and `static/`.

use crate::markdown;
use crate::pipeline::Plan;
use crate::site::Site;
use crate::strings::STRINGS_FILE;
use anyhow::Result;

pub fn plan(site: &Site, plan: &mut Plan) -> Result<()> {
    for (name, path) in site.assets.paths() {
        let name = name.to_owned();
        plan.file(path, move |site| Ok(site.assets.get(&name)?.bytes.clone()));
    }
    let is_read = |name: &str| {
        name == STRINGS_FILE
            || name.starts_with("content/puzzles/")
            || markdown::strip_extension(name).is_some()
    };
    for name in site.sources.names_in("content/").filter(|name| !is_read(name)) {
        copy(plan, name);
    }
    for name in site.sources.names_in("static/") {
        plan.remove(path_of(name));
        copy(plan, name);
    }
    Ok(())
}

fn copy(plan: &mut Plan, source: &str) {
    let name = source.to_owned();
    plan.file(path_of(source), move |site| Ok(site.sources.bytes(&name)?.into_owned()));
}

/// `static/a/b.png` goes to `a/b.png`.
fn path_of(source: &str) -> &str {
    source.split_once('/').map_or(source, |(_, path)| path)
}
