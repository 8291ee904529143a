//! The `[worksheets]` table of the settings file.

use super::offer::{Fault, Offer};
use crate::load::input::suggest;
use crate::load::settings::Track;
use serde::{Deserialize, Deserializer, de};
use std::fmt::{self, Display};
use std::path::PathBuf;
use sudoku_press_generator::{Kind, Level, Number, Series, Symmetry};
use sudoku_press_paper::{Part, PerPage};
use toml::Spanned;

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table, with its name in [brackets]")]
pub struct WorksheetSettings {
    /// Unless they are listed, they follow the level buttons.
    packs: Option<Vec<Spanned<PackKind>>>,
    /// Whether each collection has a pack. Unless it is set, it has if the site has any.
    collections: Option<bool>,
    #[serde(deserialize_with = "read_per_page")]
    pub per_page: PerPage,
    pub qr_codes: bool,
    /// Relative to the settings file.
    pub fonts: Vec<PathBuf>,
}

impl Default for WorksheetSettings {
    fn default() -> Self {
        Self {
            packs: None,
            collections: None,
            per_page: PerPage::Four,
            qr_codes: true,
            fonts: Vec::new(),
        }
    }
}

impl WorksheetSettings {
    /// The packs to build, by kind and then level.
    pub fn packs(&self, offer: &Offer) -> Vec<PackKind> {
        let is_wanted = |pack: &PackKind| match (&self.packs, pack) {
            (Some(listed), _) => listed.iter().any(|it| it.get_ref() == pack),
            (None, PackKind::Level(track)) => offer.buttons().contains(track),
            (None, PackKind::Mixed(kind)) => offer.kinds().next() == Some(*kind),
        };
        PackKind::all().filter(is_wanted).filter(|pack| !pack.tracks(offer).is_empty()).collect()
    }

    pub fn packs_collections(&self) -> bool {
        self.collections.unwrap_or(self.packs.as_ref().is_none_or(|listed| !listed.is_empty()))
    }

    /// Refuses a listed pack that the site has no puzzles for.
    pub fn check(&self, offer: &Offer) -> Result<(), Fault> {
        let is_lost = |pack: PackKind| pack.tracks(offer).is_empty() && !pack.may_be_left_out();
        let Some(lost) = self.packs.iter().flatten().find(|it| is_lost(*it.get_ref())) else {
            return Ok(());
        };
        let needs = match *lost.get_ref() {
            PackKind::Level(track) => format!("{} puzzles at {}", track.kind(), track.level()),
            PackKind::Mixed(kind) => format!("two levels of {kind}"),
        };
        let mend = "remove it, or see that `kinds` and `levels` take them in";
        let message = format!("the pack `{}` needs {needs}; {mend}", lost.get_ref());
        Err((lost.span().start, message))
    }
}

/// What a ready pack holds. In settings and addresses it is written as a track is:
/// `hard`, `mixed`, `killer-hard` or `killer-mixed`.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum PackKind {
    Level(Track),
    Mixed(Kind),
}

impl PackKind {
    fn all() -> impl Iterator<Item = Self> {
        Kind::ALL.iter().flat_map(|&kind| {
            let tracks = Track::all().filter(move |track| track.kind() == kind);
            tracks.map(Self::Level).chain([Self::Mixed(kind)])
        })
    }

    /// What it draws on, easiest first. Empty if the site cannot fill it.
    pub fn tracks(self, offer: &Offer) -> Vec<Track> {
        let (tracks, fewest): (Vec<Track>, _) = match self {
            Self::Level(track) => {
                (offer.tracks().iter().copied().filter(|&it| it == track).collect(), 1)
            }
            Self::Mixed(kind) if offer.kinds().next() == Some(kind) => (offer.buttons().into(), 2),
            Self::Mixed(kind) => (offer.of_kind(kind).collect(), 2),
        };
        if tracks.len() < fewest { Vec::new() } else { tracks }
    }

    /// Settings have always been free to list the five main packs, whatever their levels.
    fn may_be_left_out(self) -> bool {
        match self {
            Self::Level(track) => track.kind() == Kind::Classic && track.level().is_main(),
            Self::Mixed(kind) => kind == Kind::Classic,
        }
    }
}

impl Display for PackKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(track) => track.fmt(f),
            Self::Mixed(Kind::Classic) => f.write_str("mixed"),
            Self::Mixed(kind) => write!(f, "{kind}-mixed"),
        }
    }
}

impl TryFrom<String> for PackKind {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let with_kind = |(kind, level)| Some((Kind::named(kind)?, level));
        let (kind, level) =
            name.split_once('-').and_then(with_kind).unwrap_or((Kind::Classic, &name));
        if level.eq_ignore_ascii_case("mixed") {
            return Ok(Self::Mixed(kind));
        }
        let mend = match (level.parse::<Level>(), Kind::named(&name)) {
            (Ok(level), _) => match Series::new(kind, level, Symmetry::Symmetric) {
                Ok(series) => return Ok(Self::Level(Track::of(series.name(Number::MIN)))),
                Err(lack) => lack.to_string(),
            },
            (_, Some(kind)) => format!("name a level too, as in `{kind}-easy` or `{kind}-mixed`"),
            _ => suggest(&name, Self::all()),
        };
        Err(format!("there is no pack `{name}`; {mend}"))
    }
}

/// Reads `--per-page`.
pub fn per_page(text: &str) -> Result<PerPage, &'static str> {
    text.trim().parse().ok().and_then(PerPage::new).ok_or("a page holds 1, 2, 4 or 6 puzzles")
}

fn read_per_page<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PerPage, D::Error> {
    per_page(&i64::deserialize(deserializer)?.to_string()).map_err(de::Error::custom)
}

/// What follows a pack's name in the path of one of its volumes, from 0, such as `-2-answers`.
pub fn pack_ending(volume: usize, part: Part) -> String {
    let volume = if volume == 0 { String::new() } else { format!("-{}", volume + 1) };
    volume + if part == Part::Keys { "-answers" } else { "" }
}
