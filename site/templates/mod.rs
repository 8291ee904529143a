//! The Tera templates, and the filters that we add.

mod errors;

use crate::input::Sources;
use crate::strings;
use anyhow::{Result, anyhow};
use std::collections::BTreeMap;
use tera::{Context, Kwargs, State, Tera, Value};

const TEMPLATES: &str = "templates/";

pub struct Templates {
    tera: Tera,
    /// For messages: the file behind each template's name.
    files: BTreeMap<String, String>,
}

impl Templates {
    pub fn load(sources: &Sources) -> Result<Self> {
        let mut tera = Tera::new();
        tera.register_filter("fill", fill);
        tera.register_filter("rows", rows);

        let mut files = BTreeMap::new();
        let mut contents = Vec::new();
        for source in sources.names_in(TEMPLATES).filter(|name| name.ends_with(".html")) {
            let (name, text) = (&source[TEMPLATES.len()..], sources.text(source)?);
            files.insert(name.to_owned(), text.name);
            contents.push((name, text.content));
        }
        let mut templates = Self { tera, files };
        let added = templates.tera.add_raw_templates(contents);
        added.map_err(|error| anyhow!(templates.describe(&error)))?;
        Ok(templates)
    }

    /// Sets the variables that every template sees.
    pub fn set_globals(&mut self, globals: Context) {
        *self.tera.global_context() = globals;
    }

    /// Renders `template` for the page at `path`.
    pub fn render(&self, template: &str, variables: &Context, path: &str) -> Result<String> {
        self.tera
            .render(template, variables)
            .map_err(|error| anyhow!("{} (while making {path})", self.describe(&error)))
    }

    pub fn contains(&self, template: &str) -> bool {
        self.files.contains_key(template)
    }
}

/// `strings.catalog.givens | fill(count=30)`
fn fill(string: &str, values: Kwargs, _: &State) -> String {
    strings::fill(string, |name| {
        let (_, value) = values.iter().find(|(key, _)| key.as_str() == Some(name))?;
        Some(value.to_string())
    })
}

/// `puzzle.givens | rows`: nine lists of nine digits, with 0 for an empty cell.
fn rows(grid: &str, _: Kwargs, _: &State) -> Value {
    let digit = |&byte: &u8| Value::from(u64::from(char::from(byte).to_digit(10).unwrap_or(0)));
    let row = |row: &[u8]| Value::from(row.iter().map(digit).collect::<Vec<_>>());
    Value::from(grid.as_bytes().chunks(9).map(row).collect::<Vec<_>>())
}
