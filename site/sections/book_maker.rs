//! The page of the book maker, unless the site turns it off.

use crate::address::{self, BOOK_MAKER};
use crate::load::Site;
use crate::pipeline::{Page, Plan};
use anyhow::Result;
use sudoku_press_paper::book::GRIDS_PER_PAGE;

pub fn plan(site: &Site, plan: &mut Plan) -> Result<()> {
    if site.settings.book_maker {
        plan.page(BOOK_MAKER, page);
    }
    Ok(())
}

fn page(site: &Site) -> Result<Page> {
    Ok(Page::new("worksheets/book.html", site.strings.get("book_page.title")?)
        .searched_as(Some(site.strings.get("search.book_maker")?))
        .described(site.strings.get("book_page.description")?)
        .with("grid_counts", &GRIDS_PER_PAGE)
        .with_data("bindery", &address::encode(&site.assets.get("bindery.js")?.path)))
}
