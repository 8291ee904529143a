//! What a built site was made from, so that a build in the wrong folder cannot replace it.

use crate::load::Site;
use crate::load::settings::{SETTINGS_FILE, SettingsFile};
use crate::sinks::guard;
use anyhow::{Result, ensure};
use std::path::Path;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    #[default]
    Defaults,
    OwnFiles,
    OwnSettings,
}

impl Origin {
    pub const ALL: [Self; 3] = [Self::Defaults, Self::OwnFiles, Self::OwnSettings];

    pub fn of(site: &Site) -> Self {
        match site.settings.file {
            SettingsFile::Used => Self::OwnSettings,
            _ if site.sources.own_paths().next().is_some() => Self::OwnFiles,
            _ => Self::Defaults,
        }
    }

    /// How the manifest says it.
    pub fn line(self) -> &'static str {
        match self {
            Self::Defaults => "# Made from the defaults.",
            Self::OwnFiles => "# Made from the owner's files.",
            Self::OwnSettings => "# Made from the owner's settings.",
        }
    }

    /// Fails if `site` has no settings file, and less of the owner's than the site in `out` had.
    pub fn allows(self, site: &Site, out: &Path) -> Result<()> {
        // In a project's own output folder, files that have gone were removed on purpose.
        let is_own_folder = guard::resolve(out)? == guard::resolve(&site.settings.out)?;
        let is_tidied = is_own_folder && self == Self::OwnFiles;
        ensure!(
            site.settings.file != SettingsFile::Missing || Self::of(site) >= self || is_tidied,
            "{} holds a site of your own, and there is no {SETTINGS_FILE} here, so it would be \
             replaced by the default one; build in that site's folder, or name its settings with \
             --config. If you do mean to replace it, put an empty {SETTINGS_FILE} here first",
            out.display(),
        );
        Ok(())
    }
}
