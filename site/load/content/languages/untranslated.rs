//! What a language still lacks.

use super::Translation;
use super::layers::{self, Layer};
use crate::load::words::{STRINGS_FILE, flattened};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

impl Translation {
    /// The dotted keys of the strings that a layer in another language has the last word on.
    pub fn untranslated_strings(&self) -> Result<BTreeSet<String>> {
        let mut lacking = BTreeSet::new();
        for (height, layer) in self.layers.iter().enumerate() {
            let given = strings_of([layer])?;
            if layer.language.is_like(&self.language) {
                lacking.retain(|key| !given.contains_key(key));
                continue;
            }
            // An owner's file is often a copy with a few changes, and only those need translating.
            let defaults =
                strings_of(layers::built_in(&layer.language).iter().filter(|_| height > 0))?;
            let changed = given.into_iter().filter(|(key, text)| defaults.get(key) != Some(text));
            lacking.extend(changed.map(|(key, _)| key));
        }
        // These belong to a language's grammar, which needs its own.
        lacking.retain(|key| !key.ends_with("_one") && !key.starts_with("forms."));
        Ok(lacking)
    }

    /// Whether the owner's folder for this language gives a string other words than the built-in ones.
    pub fn rewords(&self, key: &str) -> Result<bool> {
        let Some(last) = self.layers.last() else { return Ok(false) };
        let Some(own) = strings_of([last])?.remove(key) else { return Ok(false) };
        Ok(strings_of(&layers::built_in(&last.language))?.get(key) != Some(&own))
    }
}

fn strings_of<'a>(layers: impl IntoIterator<Item = &'a Layer>) -> Result<BTreeMap<String, String>> {
    let mut strings = BTreeMap::new();
    for layer in layers.into_iter().filter(|layer| layer.files.contains(STRINGS_FILE)) {
        let text = layer.files.text(STRINGS_FILE)?;
        strings.extend(flattened(&text.toml(0..text.content.len())?));
    }
    Ok(strings)
}
