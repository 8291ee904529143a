//! Every user-facing string, from `content/strings.toml`.
//!
//! Each file overrides those under it key by key, so a partial
//! translation works, and a newer version's strings need no merging.

mod grammar;
mod language;
mod merging;

pub use language::Language;

pub use merging::flattened;

use crate::load::input::{Sources, Text};
use anyhow::{Context, Result};
use grammar::{FORMS_TABLE, Grammar, PLURAL_FORMS};
use merging::Merger;
use serde_json::{Map, Value};
use std::collections::HashMap;
use std::fmt::Display;
use sudoku_press_generator::phrase;
use sudoku_press_generator::teaching::Wording;

pub const STRINGS_FILE: &str = "content/strings.toml";

#[derive(Clone)]
pub struct Strings {
    tables: Value,
    pub grammar: Grammar,
}

impl Strings {
    /// The built-in English, under the one file that `sources` has.
    pub fn load(sources: &Sources) -> Result<Self> {
        let english = Language::default();
        Self::merge(&english, &[(sources.text(STRINGS_FILE)?, &english)])
    }

    /// Lays `files` over the built-in English, in order. Each comes with the language that it is in.
    pub fn merge(language: &Language, files: &[(Text, &Language)]) -> Result<Self> {
        let mut merger = Merger::new(&Sources::built_in().text(STRINGS_FILE)?)?;
        for (text, written_in) in files {
            merger.add_extra(text)?;
            if written_in.is_like(language) {
                merger.add(text)?;
            }
        }
        if !language.is_like(&Language::default()) {
            merger.drop_english_grammar(language.tag());
        }
        let tables = merger.tables;
        Ok(Self { grammar: Grammar::new(language, &tables)?, tables })
    }

    /// All the tables, as templates and scripts see them.
    pub fn tables(&self) -> &Value {
        &self.tables
    }

    /// The string at a dotted key, such as `catalog.title`.
    pub fn get(&self, key: &str) -> Result<&str> {
        self.find(key).with_context(|| format!("there is no string `{key}`"))
    }

    fn find(&self, key: &str) -> Option<&str> {
        key.split('.').try_fold(&self.tables, |table, name| table.get(name))?.as_str()
    }

    /// The string in `table` for a name in data, such as `x-wing`.
    pub fn named(&self, table: &str, name: &str) -> Result<&str> {
        self.get(&format!("{table}.{}", name.replace('-', "_")))
    }

    /// The phrases that put a solving step into words.
    pub fn wording(&self) -> Wording {
        let phrases = self.tables["steps"].as_object().into_iter().flatten();
        let forms = flattened(&self.tables[FORMS_TABLE]).into_iter().filter_map(|(key, text)| {
            let (form, plain) = key.split_once('.')?;
            Some([form.into(), plain.into(), text])
        });
        Wording::new(phrases.filter_map(|(key, text)| Some((key.clone(), text.as_str()?.into()))))
            .with_forms(forms)
    }

    /// The tables that give words their other forms, if the language has any.
    pub fn forms(&self) -> Option<&Value> {
        self.tables.get(FORMS_TABLE)
    }

    /// A number with its thousands set off.
    pub fn grouped(&self, count: usize) -> String {
        self.grammar.grouped(count)
    }

    /// The string at `key`, with its `{placeholders}` filled. A `count` chooses its plural form.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> Result<String> {
        let value = |name: &str| Some(values.iter().find(|entry| entry.0 == name)?.1.to_string());
        Ok(self.fill_text(self.get(key)?, Some(key), value))
    }

    /// The same for a string that is at hand. Without its `key` it has no plural forms.
    pub fn fill_text(
        &self,
        text: &str,
        key: Option<&str>,
        value: impl Fn(&str) -> Option<String>,
    ) -> String {
        let count = value("count").and_then(|count| count.parse().ok());
        let counted = key.zip(count).and_then(|(key, count)| {
            self.grammar.counted(count, |form| self.find(&format!("{key}_{form}")))
        });
        let shown = |name: &str| match count {
            Some(count) if name == "count" => Some(self.grouped(count)),
            _ => value(name),
        };
        let inflected = |form: &str, word: &str| self.tables[FORMS_TABLE][form][word].as_str();
        phrase::fill_words(counted.unwrap_or(text), shown, inflected)
    }

    /// A table as scripts have it: in place of plural forms, `key#2` is the string for the counts of class 2.
    pub fn for_scripts(&self, name: &str) -> Result<Value> {
        let table =
            self.tables[name].as_object().with_context(|| format!("no strings [{name}]"))?;
        let is_form = |key: &str| {
            let (plain, form) = key.rsplit_once('_').unwrap_or_default();
            PLURAL_FORMS.contains(&form) && table.contains_key(plain)
        };
        let (_, examples) = self.grammar.classes();
        let mut chosen = Map::new();
        for (key, text) in table.iter().filter(|(key, _)| !is_form(key)) {
            chosen.insert(key.clone(), text.clone());
            for (class, &count) in examples.iter().enumerate() {
                let form =
                    self.grammar.counted(count, |it| table.get(&format!("{key}_{it}"))?.as_str());
                chosen.extend(form.map(|form| (format!("{key}#{class}"), form.into())));
            }
        }
        Ok(chosen.into())
    }

    /// The key of each string that has plural forms, by its text, which is all that a template has.
    pub fn counted_keys(&self) -> HashMap<String, String> {
        let all = flattened(&self.tables);
        let has_forms =
            |key: &str| PLURAL_FORMS.iter().any(|form| all.contains_key(&format!("{key}_{form}")));
        let counted = all.iter().filter(|(key, _)| has_forms(key));
        counted.map(|(key, text)| (text.clone(), key.clone())).collect()
    }
}
