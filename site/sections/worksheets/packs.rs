//! The ready packs: the catalog, cut into things that can be printed at once.

use super::order::Order;
use crate::load::Site;
use crate::load::print::site_for_codes;
use crate::load::settings::{PackKind, Track, pack_ending};
use anyhow::Result;
use sudoku_press_generator::Kind;
use sudoku_press_paper::{Entry, Options, Paper, Part, Parts, Style, Title, Worksheet};

/// A longer catalog gets further volumes. This count and the next fill their pages in any layout.
pub const PER_VOLUME: usize = 120;
const MIXED_PER_LEVEL: usize = 12;

/// The papers that a pack has PDFs for, as files and templates name them.
pub const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];

/// One volume of a pack.
#[derive(Clone, Copy)]
pub struct Pack {
    pub kind: PackKind,
    volume: usize,
}

impl Pack {
    /// The packs that the site has, each as its volumes.
    pub fn all(site: &Site) -> Vec<Vec<Self>> {
        let volumes = |kind| {
            let count = match kind {
                PackKind::Level(track) => site.catalog.of(track).len().div_ceil(PER_VOLUME),
                PackKind::Mixed(_) => 1,
            };
            (0..count).map(|volume| Self { kind, volume }).collect::<Vec<_>>()
        };
        site.settings.worksheets.packs(&site.settings.offer).into_iter().map(volumes).collect()
    }

    /// The printable page, such as `worksheets/easy-2-answers.html`.
    pub fn page_path(self, part: Part) -> String {
        format!("{}.html", self.stem(part))
    }

    /// Such as `worksheets/easy-letter.pdf`.
    pub fn pdf_path(self, part: Part, paper: Paper) -> String {
        pdf_path(&self.stem(part), paper)
    }

    /// The maker, set to give the same sheets.
    pub fn maker_path(self, site: &Site) -> Result<String> {
        let (first, last) = self.numbers(site);
        let (tracks, title) = (&self.tracks(site), self.title(site)?);
        let per_page = site.settings.worksheets.per_page;
        let (count, style) = (last + 1 - first, Style::default());
        Ok(Order { tracks, first: Some(first), count, per_page, style, title }.path(site))
    }

    pub fn title(self, site: &Site) -> Result<String> {
        match self.kind {
            PackKind::Level(track) => track.phrase(&site.strings, "worksheets.level_title", &[]),
            PackKind::Mixed(Kind::Classic) => site.strings.fill("worksheets.mixed_title", &[]),
            PackKind::Mixed(kind) => {
                let kind = site.strings.named("kinds", kind.name())?;
                site.strings.fill("worksheets.mixed_title_kind", &[("kind", &kind)])
            }
        }
    }

    /// The first and the last number that it has of each level.
    pub fn numbers(self, site: &Site) -> (usize, usize) {
        let most = match self.kind {
            PackKind::Level(_) => PER_VOLUME,
            PackKind::Mixed(_) => MIXED_PER_LEVEL,
        };
        let skipped = self.volume * most;
        let listed = self.tracks(site).into_iter().map(|track| site.catalog.of(track).len());
        (skipped + 1, listed.fold(skipped + most, usize::min))
    }

    fn entries(self, site: &Site) -> Vec<Entry> {
        let (first, last) = self.numbers(site);
        let puzzles = |track| &site.catalog.of(track)[first - 1..last];
        self.tracks(site).into_iter().flat_map(puzzles).map(Entry::from).collect()
    }

    pub fn worksheet(self, site: &Site, part: Part, paper: Paper) -> Result<Worksheet> {
        let options = options(site, &self.stem(part), &self.title(site)?, part, paper)?;
        Ok(Worksheet::new(self.entries(site), options, site.wording.clone()))
    }

    fn tracks(self, site: &Site) -> Vec<Track> {
        self.kind.tracks(&site.settings.offer)
    }

    fn stem(self, part: Part) -> String {
        format!("worksheets/{}{}", self.kind, pack_ending(self.volume, part))
    }
}

/// Puzzles and keys are separate documents, so that keys are not handed out by accident.
pub fn options(site: &Site, stem: &str, title: &str, part: Part, paper: Paper) -> Result<Options> {
    Ok(Options {
        title: Title::shortened(title),
        logo: site.assets.logo_from(stem),
        per_page: site.settings.worksheets.per_page,
        parts: if part == Part::Keys { Parts::Keys } else { Parts::Puzzles },
        name_and_date: true,
        paper,
        site: site_for_codes(&site.settings)?,
        ..Options::default()
    })
}

pub fn pdf_path(stem: &str, paper: Paper) -> String {
    format!("{stem}-{}.pdf", if paper == Paper::Letter { "letter" } else { "a4" })
}
