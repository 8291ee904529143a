//! The pages and strings that a language lacks.

use crate::load::Site;
use crate::load::content::languages::Untranslated;
use crate::report::counted;
use anyhow::Result;

/// A line names this many strings, and counts the rest.
const MOST_NAMED: usize = 20;

/// One warning for each page, and one for each language's strings.
pub fn untranslated(first: &Site) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    for site in first.languages() {
        let (tag, folder) = (site.settings.language.tag(), site.folder());
        let Untranslated { pages, mut strings } =
            site.translation.untranslated(site.documents.iter())?;
        if site.settings.description.is_some()
            && !site.settings.language.is_like(&first.settings.language)
        {
            strings.insert("site.description".into());
        }
        for page in pages {
            let file = page.replacen("content/", &format!("content/{folder}"), 1);
            warnings.push(format!("{page} is not translated into `{tag}`; write {file}"));
        }
        if !strings.is_empty() {
            let mut named = Vec::from_iter(strings.iter().take(MOST_NAMED).map(String::as_str));
            named.extend((strings.len() > MOST_NAMED).then_some("…"));
            let (count, named) = (counted(strings.len(), "string"), named.join(", "));
            warnings
                .push(format!("content/{folder}strings.toml lacks {count} in `{tag}`: {named}"));
        }
    }
    Ok(warnings)
}
