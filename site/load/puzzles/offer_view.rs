//! The kinds and levels that a site offers, as templates see them.

use super::Group;
use crate::load::settings::{Settings, Track};
use crate::load::words::Strings;
use anyhow::Result;
use serde_json::{Value, json};
use sudoku_press_generator::Kind;

/// `site.levels`: the level buttons. An id names the kind too, if that is not Classic.
pub fn buttons(settings: &Settings, strings: &Strings) -> Result<Vec<Value>> {
    let button = |&track: &Track| level(settings, strings, track, track.to_string());
    settings.offer.buttons().iter().map(button).collect()
}

/// `site.kinds`
pub fn kinds(settings: &Settings, strings: &Strings) -> Result<Vec<Value>> {
    settings.offer.kinds().map(|it| kind(settings, strings, it)).collect()
}

/// `site.kind_groups`
pub fn groups(settings: &Settings, strings: &Strings) -> Result<Vec<Value>> {
    let group = |(group, kinds): (Group, Vec<Kind>)| {
        let kinds = kinds.into_iter().map(|it| kind(settings, strings, it));
        Ok(json!({
            "id": group.name(),
            "name": strings.named("kind_groups", group.name())?,
            "about": strings.named("kind_groups", &format!("{}_about", group.name()))?,
            "kinds": kinds.collect::<Result<Vec<_>>>()?,
        }))
    };
    Group::all(&settings.offer).map(group).collect()
}

pub fn kind(settings: &Settings, strings: &Strings, kind: Kind) -> Result<Value> {
    let level = |track: Track| level(settings, strings, track, track.level().to_string());
    let help = if kind == Kind::Classic { "how-to-play" } else { kind.name() };
    let buttons = settings.offer.buttons().iter().copied().filter(|it| it.kind() == kind);
    let first = buttons.chain(settings.offer.of_kind(kind)).next();
    Ok(json!({
        "id": kind.name(),
        "list": first.map(|track| track.list_path(0)),
        "name": strings.named("kinds", kind.name())?,
        "rule": strings.named("kind_rules", kind.name())?,
        "help": format!("help/{help}.html"),
        "levels": settings.offer.of_kind(kind).map(level).collect::<Result<Vec<_>>>()?,
    }))
}

fn level(settings: &Settings, strings: &Strings, track: Track, id: String) -> Result<Value> {
    Ok(json!({
        "id": id,
        "track": track.to_string(),
        "name": strings.named("levels", track.level().name())?,
        "asks": track.asks(strings)?,
        "list": track.list_path(0),
        "play": track.play_link(),
        "count": settings.listed(track).get(),
    }))
}
