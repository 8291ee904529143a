//! Which Markdown files are the texts of landing pages, and so not pages by themselves.

use crate::load::Site;
use crate::load::content::markdown::Document;
use crate::load::puzzles::landings::{FOLDER, Landing};
use sudoku_press_generator::Kind;

/// The built-in text of a level is about classic puzzles, so it is no use in a site without them.
pub fn of(site: &Site, landing: Landing) -> Option<&Document> {
    let is_classic = !matches!(landing, Landing::Level(track) if track.kind() != Kind::Classic);
    let document = site.documents.get(&landing.path()).ok();
    document.filter(|document| is_classic || !is_built_in(site, document))
}

/// A file that names a template is a page.
pub fn is_text(site: &Site, document: &Document) -> bool {
    let is_wanted = || Landing::all(&site.settings.offer).any(|it| it.path() == document.path);
    document.path.starts_with(FOLDER)
        && document.template.is_none()
        && (is_built_in(site, document) || is_wanted())
}

fn is_built_in(site: &Site, document: &Document) -> bool {
    site.sources.own_path(&document.source).is_none()
}
