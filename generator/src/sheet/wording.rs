//! The words on a sheet, which come from the site's strings.

use super::title::one_line;

/// Strings by their full keys, such as `sheet.name`.
#[derive(Clone, Debug, Default)]
pub struct Wording(Vec<(String, String)>);

impl Wording {
    /// The tables of the strings file that sheets draw on.
    pub const TABLES: [&str; 4] = ["sheet", "levels", "ratings", "symmetries"];

    /// Adds one string.
    pub fn insert(&mut self, key: &str, text: &str) {
        self.0.push((key.into(), one_line(text)));
    }

    /// The string with each `{name}` filled in. Values are never searched for more names.
    pub fn fill(&self, key: &str, values: &[(&str, &str)]) -> String {
        let found = self.0.iter().find(|(known, _)| known == key);
        let mut pieces = found.map_or(key, |(_, text)| text).split('{');
        let mut filled = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let replaced = |&(name, value): &(&str, _)| {
                Some([value, piece.strip_prefix(name)?.strip_prefix('}')?])
            };
            filled.extend(values.iter().find_map(replaced).unwrap_or(["{", piece]));
        }
        filled
    }

    /// A string that has nothing to fill in.
    pub fn get(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// The string for something that data calls `name`, such as `beyond-expert`.
    pub(super) fn named(&self, table: &str, name: &str) -> String {
        self.get(&[table, ".", &name.replace('-', "_")].concat())
    }
}
