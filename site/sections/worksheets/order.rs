//! A link to the maker, with its choices filled in.

use crate::address;
use crate::load::Site;
use crate::load::print::maker_link;
use crate::load::settings::Track;
use sudoku_press_generator::{Kind, Symmetry};
use sudoku_press_paper::{PerPage, Style, Title};

/// Some numbered puzzles.
pub struct Order<'a> {
    /// One or more, all of one kind.
    pub tracks: &'a [Track],
    /// With none, the maker picks fresh numbers each time.
    pub first: Option<usize>,
    /// How many of each track.
    pub count: usize,
    pub per_page: PerPage,
    pub style: Style,
    pub title: String,
}

impl Order<'_> {
    /// `runtime/web/worksheets/choices.js` reads it.
    pub fn path(&self, site: &Site) -> String {
        let series = self.tracks[0].series(site.settings.symmetry.of_catalog());
        let levels = Vec::from_iter(self.tracks.iter().map(|track| track.level().name()));
        let is_symmetric = series.symmetry() == Symmetry::Symmetric;
        let kind = (series.kind() != Kind::Classic).then(|| ("kind", series.kind().to_string()));
        let choices = kind.into_iter().chain([
            ("levels", levels.join(",")),
            ("first", self.first.map_or("fresh".into(), |first| first.to_string())),
            ("count", self.count.to_string()),
            ("per-page", self.per_page.get().to_string()),
            ("symmetric", if is_symmetric { "yes" } else { "no" }.into()),
            ("title", address::encode(Title::shortened(&self.title).as_str())),
        ]);
        let aids = [("large-print", self.style.large_print), ("pictures", self.style.pictures)];
        let choices = choices.chain(aids.iter().filter(|it| it.1).map(|it| (it.0, "yes".into())));
        let choices = Vec::from_iter(choices.map(|(name, value)| format!("{name}={value}")));
        maker_link(&site.settings, &choices.join("&"))
    }
}
