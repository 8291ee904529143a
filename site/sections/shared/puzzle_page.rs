//! The page of one puzzle, whether it has a number or belongs to a collection.

use super::paper::PaperView;
use crate::load::Site;
use crate::load::puzzles::PuzzleView;
use crate::pipeline::{Page, Subject};
use anyhow::Result;
use serde::Serialize;
use sudoku_press_paper::Entry;

/// All but the variables `list`, `previous` and `next`.
pub fn without_links(
    site: &Site,
    template: &str,
    view: &PuzzleView<impl Serialize>,
    on_paper: Entry,
) -> Result<Page> {
    let PuzzleView { label, grid, .. } = view;
    let description = site.strings.fill(
        "pages.puzzle_description",
        &[("label", label), ("count", &grid.given_count), ("sentence", &grid.sentence)],
    )?;
    Ok(Page::new(template, label)
        .searched_as(Some(site.strings.fill("search.puzzle", &[("title", label)])?))
        .described(description)
        .about(Subject::Game)
        .with("puzzle", view)
        .with("paper", &PaperView::new(site, on_paper, &view.path)?)
        .with_data("puzzle", &view.for_the_game()))
}
