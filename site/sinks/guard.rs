//! Refuses to write where a build could do harm.

use crate::address::STATE_FOLDER;
use crate::load::Site;
use crate::load::input::INPUT_FOLDERS;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

/// What a folder may hold before its first build: a checkout of the published site.
const HARMLESS: [&str; 5] = [".git", "CNAME", ".DS_Store", "Thumbs.db", "desktop.ini"];

const MEND: &str = "choose another with --out";

/// The real path of `out`, if a site may be written there.
pub fn output_folder(out: &Path, site: &Site) -> Result<PathBuf> {
    let (name, real) = (out.display(), resolve(out)?);
    let project = resolve(&site.settings.project)?;
    if project.starts_with(&real) {
        let relation = if project == real { "is" } else { "contains" };
        bail!("the output folder {name} {relation} the project itself; {MEND}");
    }
    if let Some(input) = overlapped_input(&real, site)? {
        bail!("the output folder {name} overlaps the input {}; {MEND}", input.display());
    }
    if let Some(stranger) = first_stranger(&real).with_context(|| unusable(out))? {
        bail!(
            "the output folder {name} holds {stranger}, and sudoku-press did not make it; \
             empty it, or {MEND}"
        );
    }
    Ok(real)
}

/// The real path of `zip`, if an archive may be written there.
pub fn archive_file(zip: &Path, site: &Site) -> Result<PathBuf> {
    let (name, real) = (zip.display(), resolve(zip)?);
    if let Some(input) = overlapped_input(&real, site)? {
        bail!("the archive {name} overlaps the input {}; put it somewhere else", input.display());
    }
    ensure!(!real.is_dir(), "the archive {name} is a folder; name a file");
    Ok(real)
}

pub fn unusable(out: &Path) -> String {
    format!("cannot write to the output folder {} ({MEND})", out.display())
}

/// An input that holds `real` or is in it, through links too.
fn overlapped_input(real: &Path, site: &Site) -> Result<Option<PathBuf>> {
    let folders = INPUT_FOLDERS.map(|folder| resolve(&site.settings.project.join(folder)));
    let folders = folders.into_iter().collect::<Result<Vec<_>>>()?;
    let mut inputs = folders.iter().chain(&site.sources.real_paths);
    Ok(inputs.find(|input| input.starts_with(real) || real.starts_with(input)).cloned())
}

/// An entry of a folder that is not ours.
fn first_stranger(folder: &Path) -> io::Result<Option<String>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        entries => entries?,
    };
    let names = entries.map(|entry| Ok(entry?.file_name().display().to_string()));
    let names = names.collect::<io::Result<Vec<_>>>()?;
    // Asked after the listing, since another build may be claiming the folder right now.
    if folder.join(STATE_FOLDER).symlink_metadata().is_ok_and(|state| state.is_dir()) {
        return Ok(None);
    }
    Ok(names.into_iter().filter(|name| !HARMLESS.contains(&name.as_str())).min())
}

/// The absolute path with every link followed, even if its last parts do not exist yet.
pub fn resolve(path: &Path) -> Result<PathBuf> {
    let here = env::current_dir().context("cannot find the current folder")?;
    let mut real = PathBuf::new();
    for part in here.join(path).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = real.pop(),
            Component::Normal(name) => {
                real.push(name);
                real = real.canonicalize().unwrap_or(real);
            }
            start => real.push(start),
        }
    }
    Ok(real)
}
