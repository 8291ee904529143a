//! The owner's files, sorted by language.

use crate::load::content::held::Held;
use crate::load::content::markdown::name_indexes;
use crate::load::input::Sources;
use crate::load::settings::{Language, Settings};
use anyhow::Result;
use std::collections::BTreeSet;

pub struct OwnFolders {
    /// Those outside any language's folder.
    pub common: Sources,
    /// Those in the folder of each of `languages`, if the settings have that list.
    pub translations: Vec<Sources>,
    /// Hidden files, and translations that the site does not use.
    pub held: Held,
}

impl OwnFolders {
    pub fn load(settings: &Settings) -> Result<Self> {
        let all = Sources::load(&settings.project)?;
        let hidden = all.hidden.iter().map(|path| path.display().to_string());
        let mut held = Held::from_iter(hidden.map(|it| (it, "its name begins with a dot".into())));
        let translated = translated_folders(&all, settings);

        let mut common = all.without_built_in()?;
        let listed = settings.languages.iter().filter(|_| settings.lists_languages());
        let mut translations =
            Vec::from_iter(listed.map(|it| common.take_folders(&it.folder_name())));
        for folder in translated {
            let reason = format!("it is a translation, and `languages` does not list \"{folder}\"");
            let unused = common.take_folders(&folder);
            held.extend(unused.own_paths().map(|it| (it.display().to_string(), reason.clone())));
        }

        let mut originals = Sources::built_in();
        let built_in = originals.clone();
        originals.cover_with(&common);
        name_indexes(&mut common, &built_in)?;
        translations.iter_mut().try_for_each(|files| name_indexes(files, &originals))?;
        Ok(Self { common, translations, held })
    }
}

/// The folders of `content/` that are named for a language, and have their own version of a file
/// outside them. Any other, such as `it/` for a club's computers, holds ordinary pages.
fn translated_folders(own: &Sources, settings: &Settings) -> BTreeSet<String> {
    let built_in = Sources::built_in();
    let translates = |&(folder, path): &(&str, &str)| {
        let original = format!("content/{path}");
        let has_original =
            path != "index.md" && (own.contains(&original) || built_in.contains(&original));
        has_original
            || (settings.lists_languages() && Sources::shipped_languages().any(|it| it == folder))
    };
    let files =
        own.names_in("content/").filter_map(|name| name["content/".len()..].split_once('/'));
    let folders = BTreeSet::from_iter(files.filter(translates).map(|(folder, _)| folder));
    folders.into_iter().filter(|folder| Language::is_known(folder)).map(String::from).collect()
}
