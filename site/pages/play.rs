//! The pages that hold a game: home, the generator, daily and own puzzles, and one for each prebuilt number.

use crate::pipeline::{Page, Plan};
use crate::puzzles::{PuzzleView, page_path};
use crate::site::Site;
use crate::worksheets::PaperView;
use anyhow::{Context, Result};
use serde_json::json;
use sudoku_press_generator::PuzzleId;

pub const HOME: &str = "index.html";

pub fn plan(_: &Site, plan: &mut Plan) -> Result<()> {
    plan.page(HOME, home);
    plan.page("generator.html", generator);
    plan.page("daily.html", |site| scripted(site, "daily"));
    plan.page("custom.html", |site| scripted(site, "custom"));
    plan.page("store.html", |site| Ok(Page::new("store.html", &site.title)));
    Ok(())
}

fn home(site: &Site) -> Result<Page> {
    let first = site.catalog.puzzles().next().context("the catalog is empty")?;
    Ok(Page::new("home.html", &site.title)
        .with("guide", &site.documents.get(HOME)?.render(site, &[])?)
        .with("puzzle", &PuzzleView::new(site, first)?))
}

fn generator(site: &Site) -> Result<Page> {
    Ok(Page::new("generator.html", site.strings.get("pages.generator")?)
        .described(site.strings.get("pages.generator_description")?))
}

/// A page whose script finds the puzzle.
fn scripted(site: &Site, name: &str) -> Result<Page> {
    let words = |key| site.strings.named(&format!("{name}_page"), key);
    Ok(Page::new(&format!("{name}.html"), words("title")?).described(words("description")?))
}

pub fn puzzle_page(site: &Site, id: PuzzleId) -> Result<Page> {
    let rated = site.puzzle(id);
    let puzzle = PuzzleView::new(site, &rated)?;
    let link = |id: PuzzleId| json!({ "number": id.number.to_string(), "path": page_path(id) });
    let description = site.strings.fill(
        "pages.puzzle_description",
        &[("label", &puzzle.label), ("count", &puzzle.given_count), ("sentence", &puzzle.sentence)],
    )?;
    let all_of_level =
        site.strings.fill("game_page.all_of_level", &[("level", &puzzle.level_name)])?;
    let PuzzleView { id: name, givens, rating, technique, .. } = &puzzle;
    Ok(Page::new("puzzle.html", &puzzle.label)
        .described(description)
        .with("puzzle", &puzzle)
        .with("paper", &PaperView::new(site, (&rated).into())?)
        .with(
            "list",
            &json!({ "path": format!("catalog/{}.html", id.level), "label": all_of_level }),
        )
        .with("previous", &site.prebuilt().previous(id).map(link))
        .with("next", &site.prebuilt().next(id).map(link))
        .with_data(
            "puzzle",
            &json!({
                "id": name,
                "givens": givens,
                "rating": rating,
                "technique": technique,
                "is_fallback": rated.is_fallback,
            }),
        ))
}
