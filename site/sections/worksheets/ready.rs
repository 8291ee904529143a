//! The sheets that one press gives, each time with new puzzles: for children, and in large print.

use super::order::Order;
use crate::load::Site;
use crate::load::settings::Track;
use anyhow::Result;
use serde_json::{Value, json};
use sudoku_press_paper::{PerPage, Style, has_pictures};

/// Each has an `id`, a `name`, and the `maker` address that makes it.
pub fn links(site: &Site) -> Result<Vec<Value>> {
    let offer = &site.settings.offer;
    let usual = offer.buttons()[0];
    // The two easiest levels of the smallest grid.
    let kind = offer.kinds().find(|&kind| has_pictures(kind)).unwrap_or(usual.kind());
    let gentle: Vec<Track> = offer.of_kind(kind).take(2).collect();
    let title = site.strings.get("worksheets.plain_title")?;
    let order = |tracks, count, per_page, style| {
        Order { tracks, first: None, count, per_page, style, title: title.into() }.path(site)
    };
    let usual = [usual];
    let children = order(&gentle, 4 / gentle.len(), PerPage::Four, Style::default());
    let large = order(&usual, 1, PerPage::One, Style { large_print: true, ..Style::default() });
    let link = |id: &str, maker: String| {
        let name = site.strings.named("worksheets", &format!("ready_{id}"))?;
        Ok(json!({ "id": id, "name": name, "maker": maker }))
    };
    [
        link("children", children + "&rules=yes&answers=yes&qr=no"),
        link("large_print", large + "&answers=yes&name-and-date=no&qr=no"),
    ]
    .into_iter()
    .collect()
}
