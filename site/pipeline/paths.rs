//! An owner's files can ask for paths that some computer or host cannot hold.

use crate::address::{folders_above, is_safe};
use crate::load::Site;
use crate::load::input::composed;
use anyhow::{Error, Result, anyhow, bail, ensure};
use std::collections::{HashMap, HashSet};

/// An address ends at the first two, and Windows refuses the rest.
const REFUSED_SIGNS: [char; 8] = ['#', '?', '<', '>', ':', '"', '|', '*'];

/// The error for a path that was planned twice.
pub fn clash(site: &Site, path: &str) -> Error {
    let message = format!("the site already has {path}; give this file another name");
    match site.documents.get(path) {
        Ok(document) => document.text.error(0, message),
        Err(_) => anyhow!("content/{path}: {message}, or move it to static/ to replace that one"),
    }
}

pub fn check<'a>(mut paths: impl Iterator<Item = &'a str> + Clone) -> Result<()> {
    let mut spellings = HashMap::new();
    for path in paths.clone() {
        if let Some(fault) = path.split('/').find_map(fault) {
            bail!("a site cannot hold a file named {path:?}, since {fault}; rename it");
        }
        ensure!(is_safe(path), "a site cannot hold a file named {path:?}; rename it");
        for name in folders_above(path).chain([path]) {
            let twin = *spellings.entry(composed(name).to_lowercase()).or_insert(name);
            if twin != name && composed(twin) == composed(name) {
                bail!("two files would be {name}, with its accents stored in two ways; remove one");
            }
            ensure!(twin == name, case_twins(twin, name));
        }
    }
    let folders: HashSet<&str> = paths.clone().flat_map(folders_above).collect();
    if let Some(path) = paths.find(|path| folders.contains(path)) {
        bail!("{path} would be both a file and a folder; rename the file");
    }
    Ok(())
}

pub fn case_twins(one: &str, other: &str) -> String {
    format!(
        "{one} and {other} differ only in case, so on macOS and Windows they are one; rename one"
    )
}

/// What is wrong with the name of a file or a folder.
fn fault(name: &str) -> Option<String> {
    if let Some(sign) = name.chars().find(|sign| REFUSED_SIGNS.contains(sign)) {
        return Some(format!("Windows or some hosts refuse `{sign}` in a name"));
    }
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    let is_port = port.is_some_and(|it| it.chars().count() == 1 && "123456789¹²³".contains(it));
    if is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str()) {
        return Some(format!("Windows keeps the name `{stem}` for a device"));
    }
    name.ends_with(['.', ' ']).then(|| "Windows drops a dot or a space at the end of a name".into())
}
