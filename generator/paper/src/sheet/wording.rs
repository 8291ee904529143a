//! The words on a sheet, which come from the site's strings.

use super::Style;
use super::title::one_line;
use std::sync::Arc;
use sudoku_press_generator::{Constraint, Kind, Rule, Rules, Wide, phrase};

/// Strings by their full keys, such as `sheet.name`. The other forms of a word are under `forms.FORM.WORD`.
/// It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Wording(Arc<Vec<(String, String)>>);

impl Wording {
    /// The tables of the strings file that sheets draw on.
    pub const TABLES: [&str; 8] = [
        "sheet",
        "sheet_rules",
        "sheet_houses",
        "additions",
        "kinds",
        "levels",
        "ratings",
        "symmetries",
    ];

    /// Adds one string.
    pub fn insert(&mut self, key: &str, text: &str) {
        Arc::make_mut(&mut self.0).push((key.into(), one_line(text)));
    }

    /// The string with each `{name}` filled in. A missing string shows as its key.
    pub fn fill(&self, key: &str, values: &[(&str, &str)]) -> String {
        let value = |name: &str| Some(values.iter().find(|entry| entry.0 == name)?.1.into());
        let inflected = |form: &str, word: &str| self.find(&["forms.", form, ".", word].concat());
        phrase::fill_words(self.find(key).unwrap_or(key), value, inflected)
    }

    fn find(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, text)| text.as_str())
    }

    /// A string that has nothing to fill in.
    pub fn get(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// Every key, with its string.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// Every string, as it was given.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.entries().map(|(_, text)| text)
    }

    /// The whole rule of a kind, for someone who has nothing but the paper. That of a mixed
    /// puzzle is the classic one, and its [`Self::additions`] follow.
    pub(crate) fn rule(&self, kind: Kind, style: Style) -> String {
        match kind {
            _ if style.pictures => self.get("sheet.rules_pictures"),
            // Translations hold the classic rule under this key.
            Kind::Classic | Kind::Mixed => self.get("sheet.rules"),
            _ if style.letters => self.named("sheet_rules", &[kind.name(), "_letters"].concat()),
            _ => self.named("sheet_rules", kind.name()),
        }
    }

    /// A sentence for each thing that these rules add to the classic ones.
    pub(crate) fn additions(&self, keys: &[&str]) -> Vec<String> {
        keys.iter().map(|key| self.named("additions", key)).collect()
    }

    /// How to make a start.
    pub(crate) fn tip(&self, rules: &Rules<Wide>, style: Style) -> String {
        self.get(match rules.constraints().first().map(Constraint::rule) {
            _ if style.pictures => "sheet.tip_pictures",
            Some(Rule::Cage) => "sheet.tip_cages",
            Some(Rule::Thermometer) => "sheet.tip_thermometers",
            Some(Rule::Arrow) => "sheet.tip_arrows",
            Some(Rule::WhiteDot | Rule::BlackDot) => "sheet.tip_dots",
            _ => "sheet.tip",
        })
    }

    /// The string for something that data calls `name`, such as `beyond-expert`.
    pub(crate) fn named(&self, table: &str, name: &str) -> String {
        self.get(&[table, ".", &name.replace('-', "_")].concat())
    }
}
