//! The page of one puzzle, whether it has a number or belongs to a collection.

use crate::pipeline::Page;
use crate::puzzles::{PuzzleView, page_path};
use crate::site::Site;
use crate::worksheets::PaperView;
use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use sudoku_press_generator::PuzzleId;
use sudoku_press_generator::sheet::Entry;

pub fn numbered(site: &Site, id: PuzzleId) -> Result<Page> {
    let puzzle = site.puzzle(id);
    let view = site.view(&puzzle)?;
    let link = |id: PuzzleId| json!({ "number": id.number.to_string(), "path": page_path(id) });
    let back =
        site.strings.fill("game_page.all_of_level", &[("level", &view.origin.level_name)])?;
    Ok(without_links(site, "puzzle.html", &view, (&puzzle).into())?
        .with("list", &json!({ "path": format!("catalog/{}.html", id.level), "label": back }))
        .with("previous", &site.prebuilt().previous(id).map(link))
        .with("next", &site.prebuilt().next(id).map(link)))
}

/// All but the variables `list`, `previous` and `next`.
pub fn without_links(
    site: &Site,
    template: &str,
    view: &PuzzleView<impl Serialize>,
    on_paper: Entry,
) -> Result<Page> {
    let PuzzleView { id, label, grid, .. } = view;
    let description = site.strings.fill(
        "pages.puzzle_description",
        &[("label", label), ("count", &grid.given_count), ("sentence", &grid.sentence)],
    )?;
    let for_the_game = json!({
        "id": id,
        "givens": grid.givens,
        "rating": grid.rating,
        "technique": grid.technique,
        "is_fallback": grid.is_fallback,
    });
    Ok(Page::new(template, label)
        .described(description)
        .with("puzzle", view)
        .with("paper", &PaperView::new(site, on_paper)?)
        .with_data("puzzle", &for_the_game))
}
