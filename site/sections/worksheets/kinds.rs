//! The overview's cards that lead to the maker: one for each kind, then large print and pictures.

use super::order::Order;
use crate::load::Site;
use crate::load::settings::Track;
use anyhow::Result;
use serde_json::{Value, json};
use sudoku_press_generator::Kind;
use sudoku_press_paper::{Entry, Options, PerPage, Style, Worksheet, has_pictures};

/// How many puzzles a card's link asks for.
const COUNT: usize = 4;

pub fn cards(site: &Site) -> Result<Vec<Value>> {
    let of_kind = |kind: Kind| {
        let mut card = card(site, kind, Style::default())?;
        card["id"] = kind.name().into();
        card["name"] = json!(site.strings.named("kinds", kind.name())?);
        card["rule"] = json!(site.strings.named("kind_rules", kind.name())?);
        Ok(card)
    };
    site.settings.offer.kinds().map(of_kind).collect()
}

/// Each is of the site's first kind that can have it.
pub fn aid_cards(site: &Site) -> Result<Vec<Value>> {
    let aids = [
        ("large_print", Style { large_print: true, ..Style::default() }),
        ("pictures", Style { pictures: true, ..Style::default() }),
    ];
    let mut cards = Vec::new();
    for (id, style) in aids {
        let suits = |kind: &Kind| !style.pictures || has_pictures(*kind);
        let Some(kind) = site.settings.offer.kinds().find(suits) else { continue };
        let mut card = card(site, kind, style)?;
        card["id"] = id.into();
        card["name"] = json!(site.strings.named("worksheet_maker", id)?);
        card["about"] = json!(site.strings.named("worksheets", &format!("{id}_about"))?);
        cards.push(card);
    }
    Ok(cards)
}

fn card(site: &Site, kind: Kind, style: Style) -> Result<Value> {
    let tracks: Vec<Track> = site.settings.offer.of_kind(kind).collect();
    let level = |&track: &Track| {
        let name = site.strings.named("levels", track.level().name())?;
        let maker = maker_path(site, track, style)?;
        Ok(json!({ "id": track.level().name(), "name": name, "maker": maker }))
    };
    Ok(json!({
        "preview": preview(site, tracks[0], style),
        "maker": maker_path(site, tracks[0], style)?,
        "levels": tracks.iter().map(level).collect::<Result<Vec<_>>>()?,
    }))
}

/// One grid on its page, so that a thumbnail shows what sets the card apart.
fn preview(site: &Site, track: Track, style: Style) -> String {
    let first = site.catalog.of(track).iter().take(1).map(Entry::from).collect();
    let options = Options { style, name_and_date: true, page_numbers: false, ..Options::default() };
    Worksheet::new(first, options, site.wording.clone()).svg(0)
}

/// Fresh puzzles of the track: a full page, or with large grids, large print or pictures a page each.
fn maker_path(site: &Site, track: Track, style: Style) -> Result<String> {
    let title = track.phrase(&site.strings, "worksheets.level_title", &[])?;
    let shares_a_page = style == Style::default() && !track.kind().is_wide();
    let per_page = if shares_a_page { PerPage::Four } else { PerPage::One };
    Ok(Order { tracks: &[track], first: None, count: COUNT, per_page, style, title }.path(site))
}
