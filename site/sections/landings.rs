//! The page of each level and kind: its game, its text, and the ways on from it.

use super::shared::landing_texts;
use super::shared::paper::PaperView;
use crate::load::Site;
use crate::load::print::maker_link;
use crate::load::puzzles::landings::{FOLDER, Landing};
use crate::load::puzzles::offer_view;
use crate::load::settings::{PackKind, Track};
use crate::pipeline::{Page, Plan, Subject};
use anyhow::Result;
use serde_json::{Value, json};
use sudoku_press_generator::Kind;

pub fn plan(site: &Site, plan: &mut Plan) -> Result<()> {
    for landing in Landing::all(&site.settings.offer) {
        let document = site.documents.get(&landing.path());
        if document.ok().is_none_or(|document| landing_texts::is_text(site, document)) {
            plan.page(landing.path(), move |site| page(site, landing));
        }
    }
    Ok(())
}

fn page(site: &Site, landing: Landing) -> Result<Page> {
    let mut page = match landing {
        Landing::Level(track) => level(site, track)?,
        Landing::Kind(it) => kind(site, it)?,
    };
    let text = landing_texts::of(site, landing);
    if let Some(text) = text {
        page = page.searched_as(text.has_title.then_some(&text.title));
        if let Some(description) = &text.description {
            page = page.described(description);
        }
    }
    Ok(page
        .about(Subject::Game)
        .with("content", &text.map(|text| site.html(text, &[])).transpose()?)
        .with("has_heading", &text.is_some_and(|text| text.has_heading)))
}

/// It always opens on its level.
fn level(site: &Site, track: Track) -> Result<Page> {
    let asks = track.asks(&site.strings)?;
    let description = track.phrase(&site.strings, "play.level_description", &[("asks", &asks)])?;
    Ok(opening_on(site, Landing::Level(track), track)?
        .described(description)
        .with("level", track.level().name())
        .with("pack", &pack(site, PackKind::Level(track)))
        .with("maker", &maker(site, track))
        .with_data("opening", &opening(site, track, None)))
}

/// It opens on the level that was last played on it, and at first on the easiest of its buttons.
fn kind(site: &Site, kind: Kind) -> Result<Page> {
    let (strings, track) = (&site.strings, buttons(site, kind)[0]);
    let (name, rule) =
        (strings.named("kinds", kind.name())?, strings.named("kind_rules", kind.name())?);
    Ok(opening_on(site, Landing::Kind(kind), track)?
        .described(strings.fill("play.kind_description", &[("kind", &name), ("rule", &rule)])?)
        .with("level", &None::<&str>)
        .with("pack", &pack(site, PackKind::Mixed(kind)))
        .with("maker", &maker(site, track))
        .with_data("opening", &opening(site, track, Some(kind))))
}

/// What `runtime/web/pages/opening.js` needs: where the page opens, and where each track leads.
fn opening(site: &Site, track: Track, kind: Option<Kind>) -> Value {
    let links =
        |&it: &Track| (it.to_string(), json!({ "play": it.play_link(), "maker": maker(site, it) }));
    let links = Value::from_iter(site.settings.offer.tracks().iter().map(links));
    json!({ "track": track.to_string(), "kind": kind.map(Kind::name), "links": links })
}

fn pack(site: &Site, pack: PackKind) -> Option<String> {
    let packs = site.settings.worksheets.packs(&site.settings.offer);
    packs.contains(&pack).then(|| format!("worksheets/{pack}.html"))
}

fn maker(site: &Site, track: Track) -> String {
    let choices = format!("kind={}&levels={}&first=fresh", track.kind(), track.level());
    maker_link(&site.settings, &choices)
}

/// The level buttons of a kind's page.
fn buttons(site: &Site, kind: Kind) -> Vec<Track> {
    let offer = &site.settings.offer;
    if offer.buttons()[0].kind() == kind {
        offer.buttons().into()
    } else {
        offer.of_kind(kind).collect()
    }
}

fn opening_on(site: &Site, landing: Landing, track: Track) -> Result<Page> {
    let puzzle = site.first_of(track)?;
    let button = |track: Track| {
        let name = site.strings.named("levels", track.level().name())?;
        Ok(json!({ "id": track.to_string(), "name": name }))
    };
    let buttons = buttons(site, track.kind()).into_iter().map(button);
    Ok(Page::new("play.html", landing.title(&site.strings)?)
        .with("kind", &offer_view::kind(&site.settings, &site.strings, track.kind())?)
        .with("buttons", &buttons.collect::<Result<Vec<_>>>()?)
        .with("puzzle", &puzzle)
        .with("paper", &PaperView::new(site, (&site.catalog.of(track)[0]).into(), FOLDER)?)
        .with_data("puzzle", &puzzle.for_the_game()))
}
