//! `embed.html`, the game for a frame on another site, and the scripts that give it the collections.

use crate::address::{self, EMBED};
use crate::load::Site;
use crate::load::puzzles::collections::{Collection, PER_PAGE};
use crate::pipeline::{Page, Plan};
use anyhow::Result;
use serde_json::{Map, Value};

pub fn plan(site: &Site, plan: &mut Plan) -> Result<()> {
    plan.page_unless_owners(site, EMBED.into(), page);
    for (which, collection) in site.collections.iter().enumerate() {
        for (part, path) in script_paths(collection).enumerate() {
            plan.file(path, move |site| script(site, &site.collections[which], part));
        }
    }
    Ok(())
}

fn page(site: &Site) -> Result<Page> {
    let scripts = |collection| {
        let paths = script_paths(collection).map(|path| address::encode(&path));
        (address::encode(&folder(collection)), paths.collect())
    };
    Ok(Page::new("embed.html", site.strings.get("embed.title")?)
        .with_data("collections", &site.collections.iter().map(scripts).collect::<Map<_, _>>())
        .with_data("per_script", &PER_PAGE))
}

/// Such as `collections/club/`.
fn folder(collection: &Collection) -> String {
    address::folder_of(&collection.list_path(0)).into()
}

fn script_paths(collection: &Collection) -> impl Iterator<Item = String> {
    let folder = folder(collection);
    let parts = 1..=collection.puzzles.len().div_ceil(PER_PAGE);
    parts.map(move |part| format!("{folder}embed-{part}.js"))
}

/// `runtime/web/embed/listed.js` reads it.
fn script(site: &Site, collection: &Collection, part: usize) -> Result<Vec<u8>> {
    let puzzle = |index| {
        let view = collection.puzzle_view(&site.strings, index)?;
        let mut puzzle = view.for_the_game();
        puzzle["title"] = view.label.into();
        puzzle["path"] = view.path.into();
        Ok(puzzle)
    };
    let puzzles = (0..collection.puzzles.len()).skip(part * PER_PAGE).take(PER_PAGE).map(puzzle);
    Ok(format!("sudokuPress.listed={};", puzzles.collect::<Result<Value>>()?).into())
}
