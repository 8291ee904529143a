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
    for source in sources(site) {
        let (name, path) = (source.to_owned(), path_of(source));
        if source.starts_with("static/") {
            plan.remove(path);
        }
        plan.file(path, move |site| Ok(site.sources.bytes(&name)?.into_owned()));
    }
    Ok(())
}

/// Where the owner's copied files go in the site.
pub fn paths(site: &Site) -> impl Iterator<Item = &str> {
    sources(site).map(path_of)
}

fn sources(site: &Site) -> impl Iterator<Item = &str> {
    let is_read = |name: &str| {
        name == STRINGS_FILE
            || name.starts_with("content/puzzles/")
            || markdown::strip_extension(name).is_some()
    };
    let beside_markdown = site.sources.names_in("content/").filter(move |name| !is_read(name));
    beside_markdown.chain(site.sources.names_in("static/"))
}

/// `static/a/b.png` goes to `a/b.png`.
fn path_of(source: &str) -> &str {
    source.split_once('/').map_or(source, |(_, path)| path)
}
