//! The Worksheets section: its overview, the maker, and the files of each pack.

mod collections;
mod kinds;
mod order;
mod pack_page;
mod packs;
mod ready;

use crate::address::BOOK_MAKER;
use crate::load::Site;
use crate::load::print::Printer;
use crate::load::settings::{PackKind, Track};
use crate::pipeline::{Page, Plan};
use anyhow::Result;
use collections::CollectionPack;
use packs::{PAPERS, Pack};
use serde_json::{Value, json};
use std::sync::Arc;
use sudoku_press_generator::Kind;
use sudoku_press_paper::{Paper, Part, PerPage, has_pictures, has_two_figures};

const FONT_ADVICE: &str = "for the PDF packs, list a font that has it in `fonts` under [worksheets] \
    in the settings, or do without them with `packs = []`";

pub fn plan(site: &Site, plan: &mut Plan) -> Result<()> {
    let printer = Arc::new(Printer::new(&site.settings, &[])?);
    let of_collections = CollectionPack::all(site, &printer);
    of_collections.iter().for_each(|pack| pack.plan(site, plan, &printer));
    plan.page("worksheets/index.html", move |site| overview(site, &of_collections));
    plan.page("worksheets/maker.html", maker);
    for pack in Pack::all(site).into_iter().flatten() {
        for part in [Part::Puzzles, Part::Keys] {
            plan.page(pack.page_path(part), move |site| printable(site, pack, part));
            for (_, paper) in PAPERS {
                let printer = Arc::clone(&printer);
                plan.file(pack.pdf_path(part, paper), move |site| {
                    printer.pdf(&pack.worksheet(site, part, paper)?, FONT_ADVICE)
                });
            }
        }
    }
    Ok(())
}

fn overview(site: &Site, of_collections: &[CollectionPack]) -> Result<Page> {
    let card = |volumes: Vec<Pack>| {
        let preview = volumes[0].worksheet(site, Part::Puzzles, Paper::Either)?.svg(0);
        let volumes = volumes.into_iter().map(|pack| view(site, pack));
        Ok(json!({ "preview": preview, "volumes": volumes.collect::<Result<Vec<_>>>()? }))
    };
    let of_collections = of_collections.iter().map(|pack| pack.card(site));
    Ok(Page::new("worksheets/index.html", site.strings.get("worksheets.title")?)
        .searched_as(Some(site.strings.get("search.worksheets")?))
        .described(site.strings.get("worksheets.description")?)
        .with("book_maker", &site.settings.book_maker.then_some(BOOK_MAKER))
        .with("collection_packs", &of_collections.collect::<Result<Vec<_>>>()?)
        .with("ready", &ready::links(site)?)
        .with("aids", &kinds::aid_cards(site)?)
        .with("kinds", &kinds::cards(site)?)
        .with("packs", &Pack::all(site).into_iter().map(card).collect::<Result<Vec<_>>>()?))
}

fn maker(site: &Site) -> Result<Page> {
    let level = |track: Track| {
        let id = track.level().name();
        Ok(json!({ "id": id, "name": site.strings.named("levels", id)? }))
    };
    let picture_kinds = site.settings.offer.kinds().filter(|&kind| has_pictures(kind));
    let letter_kinds =
        site.settings.offer.kinds().filter(|&it| has_pictures(it) || has_two_figures(it));
    Ok(Page::new("worksheets/maker.html", site.strings.get("worksheet_maker.title")?)
        .searched_as(Some(site.strings.get("search.maker")?))
        .described(site.strings.get("worksheet_maker.description")?)
        .with("levels", &site.settings.offer.levels().map(level).collect::<Result<Vec<_>>>()?)
        .with("picture_kinds", &Vec::from_iter(picture_kinds.map(Kind::name)))
        .with("letter_kinds", &Vec::from_iter(letter_kinds.map(Kind::name)))
        .with("ready", &ready::links(site)?)
        .with("layouts", &PerPage::ALL.map(PerPage::get)))
}

fn printable(site: &Site, pack: Pack, part: Part) -> Result<Page> {
    let sheet = pack.worksheet(site, part, Paper::Either)?;
    let title = if part == Part::Keys { sheet.keys_title() } else { pack.title(site)? };
    pack_page::fill(
        site,
        Page::new("worksheets/pack.html", title),
        &view(site, pack)?,
        &sheet,
        part,
    )
}

/// A pack as templates see it.
fn view(site: &Site, pack: Pack) -> Result<Value> {
    let files = |part| {
        json!({
            "page": pack.page_path(part),
            "a4": pack.pdf_path(part, Paper::A4),
            "letter": pack.pdf_path(part, Paper::Letter),
        })
    };
    let about = match pack.kind {
        PackKind::Level(track) => track.asks(&site.strings)?,
        PackKind::Mixed(_) => site.strings.get("worksheets.mixed_about")?,
    };
    let (first, last) = pack.numbers(site);
    Ok(json!({
        "title": pack.title(site)?,
        "summary": summary(site, pack)?,
        "about": about,
        "first": first,
        "last": last,
        "puzzles": files(Part::Puzzles),
        "answers": files(Part::Keys),
        "maker": pack.maker_path(site)?,
    }))
}

fn summary(site: &Site, pack: Pack) -> Result<String> {
    let (first, last) = pack.numbers(site);
    let count = pack.worksheet(site, Part::Puzzles, Paper::Either)?.page_count();
    let pages = site.strings.fill("worksheets.pages", &[("count", &count)])?;
    let key = match pack.kind {
        PackKind::Level(_) => "worksheets.summary",
        PackKind::Mixed(_) => "worksheets.mixed_summary",
    };
    site.strings.fill(key, &[("first", &first), ("last", &last), ("pages", &pages)])
}
