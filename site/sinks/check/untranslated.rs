//! The pages and strings that a language lacks.

use crate::load::Site;
use crate::report::{counted, first_few};
use anyhow::Result;
use std::collections::BTreeSet;

/// One warning for each page, and one for each language's strings.
pub fn untranslated(first: &Site) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    for site in first.languages() {
        let (tag, folder) = (site.settings.language.tag(), site.folder());
        let mut strings = site.translation.untranslated_strings()?;
        if site.settings.description.is_some()
            && !site.settings.language.is_like(&first.settings.language)
        {
            strings.insert("site.description".into());
        }
        let foreign =
            site.documents.iter().filter(|it| site.translation.foreign_language(it).is_some());
        for page in BTreeSet::from_iter(foreign.map(|document| &document.source)) {
            let file = page.replacen("content/", &format!("content/{folder}"), 1);
            warnings.push(format!("{page} is not translated into `{tag}`; write {file}"));
        }
        if !strings.is_empty() {
            let (count, named) = (counted(strings.len(), "string"), first_few(&strings));
            warnings
                .push(format!("content/{folder}strings.toml lacks {count} in `{tag}`: {named}"));
        }
    }
    Ok(warnings)
}
