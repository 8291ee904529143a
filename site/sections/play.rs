//! The pages whose script finds the puzzle: home, the generator, and daily and own puzzles.

use crate::address::HOME;
use crate::load::Site;
use crate::load::settings::{PER_PAGE, Track};
use crate::pipeline::{Page, Plan, Subject};
use anyhow::Result;
use serde_json::{Value, json};

pub fn plan(_: &Site, plan: &mut Plan) -> Result<()> {
    plan.page(HOME, home);
    plan.page("generator.html", generator);
    plan.page("daily.html", |site| {
        Ok(scripted(site, "daily")?.searched_as(Some(site.strings.get("search.daily")?)))
    });
    plan.page("custom.html", |site| {
        Ok(scripted(site, "custom")?.searched_as(Some(site.strings.get("search.custom")?)))
    });
    plan.page("store.html", |site| Ok(Page::new("store.html", &site.title)));
    Ok(())
}

fn home(site: &Site) -> Result<Page> {
    Ok(Page::new("home.html", &site.title)
        .searched_as(Some(site.strings.get("search.home")?))
        .about(Subject::Site)
        .with("guide", &site.html(site.documents.get(HOME)?, &[])?)
        .with("puzzle", &site.first_of(site.settings.offer.buttons()[0])?))
}

fn generator(site: &Site) -> Result<Page> {
    Ok(Page::new("generator.html", site.strings.get("pages.generator")?)
        .searched_as(Some(site.strings.get("search.generator")?))
        .described(site.strings.get("pages.generator_description")?)
        .about(Subject::Game)
        .with_data("lists", &lists(site)))
}

/// The pages of each track's list in the catalog, with the last number on each.
fn lists(site: &Site) -> Value {
    let pages = |&track: &Track| {
        let count = site.settings.listed(track).get() as usize;
        let page = |index| json!({ "path": track.list_path(index), "last": count.min((index + 1) * PER_PAGE) });
        (track.to_string(), Value::from_iter((0..count.div_ceil(PER_PAGE)).map(page)))
    };
    site.settings.offer.tracks().iter().map(pages).collect()
}

/// `NAME.html`, with its words from `[NAME_page]`.
fn scripted(site: &Site, name: &str) -> Result<Page> {
    let words = |key| site.strings.named(&format!("{name}_page"), key);
    let page = Page::new(&format!("{name}.html"), words("title")?);
    Ok(page.described(words("description")?).about(Subject::Game))
}
