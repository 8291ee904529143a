//! `404.html`, which a host serves at any depth.
//!
//! No relative link can work there, so the page carries its own style and
//! script. The script finds the site's root and mends the links.

use crate::address::NOT_FOUND;
use crate::load::Site;
use crate::load::settings::{BaseUrl, Track};
use crate::load::theme::assets::unlisted_script;
use crate::pipeline::{Page, Plan};
use anyhow::Result;
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};
use sudoku_press_generator::Symmetry;

pub fn plan(_: &Site, plan: &mut Plan) -> Result<()> {
    plan.page(NOT_FOUND, page);
    Ok(())
}

fn page(site: &Site) -> Result<Page> {
    let unhosted = format!("/{}", site.folder());
    Ok(Page::new("404.html", site.strings.get("not_found.title")?)
        .with("style", &inline(&site.assets.get("site.css")?.bytes))
        .with("script", &inline(unlisted_script("not-found.js", &site.settings)?.as_bytes()))
        .with_data("root", site.settings.base_url.as_ref().map_or(&*unhosted, BaseUrl::path))
        .with_data("folder", &site.folder())
        .with_data("others", &Vec::from_iter(site.languages().skip(1).map(Site::folder)))
        .with_data("probe", site.assets.get("data.js")?.path.trim_start_matches("../"))
        .with_data("labels", &labels(site)?))
}

/// What any puzzle is called, by its name less the number, with `{number}` left for the script to fill.
fn labels(site: &Site) -> Result<Map<String, Value>> {
    let mut labels = Map::new();
    for track in Track::all() {
        for wanted in [Symmetry::Symmetric, Symmetry::Asymmetric] {
            let symmetry = track.series(wanted).symmetry();
            let label = track.label(&site.strings, symmetry, "{number}")?;
            labels.insert(format!("{track}{}", symmetry.suffix()), label.into());
        }
    }
    Ok(labels)
}

/// The `text` for a `style` or `script` element, and the `hash` that lets it past the security policy.
fn inline(bytes: &[u8]) -> Value {
    // Only a string can hold `</style`, and there the backslash changes nothing.
    let text =
        String::from_utf8_lossy(bytes).trim().replace("</s", "<\\/s").replace("</S", "<\\/S");
    let hash = format!("sha256-{}", data_encoding::BASE64.encode(&Sha256::digest(&text)));
    json!({ "text": text, "hash": hash })
}
