//! Notices edits by looking, which also works on network and container mounts.

use crate::load::input::Sources;
use crate::load::settings::SiteFlags;
use jiff::civil::Date;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(PartialEq)]
pub struct Stamps {
    /// Each input's path, length and time of change; or why they cannot be listed.
    inputs: Result<Vec<Stamp>, String>,
    /// A new day may publish a page.
    today: Option<Date>,
}

type Stamp = (PathBuf, Option<(u64, SystemTime)>);

impl Stamps {
    pub fn take(flags: &SiteFlags) -> Self {
        let sources = Sources::load(flags.project()).map_err(|error| error.to_string());
        let settings = flags.settings().ok();
        let fonts = settings.iter().flat_map(|settings| &settings.worksheets.fonts);
        let fonts = fonts.map(|font| stamp(&flags.project().join(font)));
        let inputs = sources.map(|sources| {
            sources.own_paths().chain([flags.file()]).map(stamp).chain(fonts).collect()
        });
        Self { inputs, today: settings.map(|settings| settings.today) }
    }
}

fn stamp(path: &Path) -> Stamp {
    let facts = path.metadata().and_then(|file| Ok((file.len(), file.modified()?)));
    (path.to_owned(), facts.ok())
}
