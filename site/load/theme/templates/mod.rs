//! The Tera templates.

mod errors;
mod filters;
mod minify;

pub use minify::minify;

use crate::load::input::{Sources, nesting};
use crate::load::words::Strings;
use anyhow::{Result, anyhow};
use std::collections::BTreeMap;
use tera::{Context, Tera};

const TEMPLATES: &str = "templates/";

pub struct Templates {
    tera: Tera,
    /// For messages: the file behind each template's name.
    files: BTreeMap<String, String>,
}

impl Templates {
    pub fn load(sources: &Sources, strings: &Strings) -> Result<Self> {
        let mut tera = Tera::new();
        tera.register_filter("fill", filters::fill(strings.clone()));
        tera.register_filter("rows", filters::rows);
        tera.register_filter("board_rows", filters::board_rows);
        tera.register_filter("picture", filters::picture);
        tera.register_filter("board_facts", filters::board_facts);
        tera.register_filter("ruling", filters::ruling);
        tera.register_filter("verbatim", filters::verbatim);
        tera.register_filter("common", filters::common());

        let mut files = BTreeMap::new();
        let mut contents = Vec::new();
        for source in sources.names_in(TEMPLATES).filter(|name| name.ends_with(".html")) {
            let (name, text) = (&source[TEMPLATES.len()..], sources.text(source)?);
            nesting::check_html(&text.content)
                .map_err(|fault| anyhow!("{}: {fault}", text.name))?;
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
        let failure = |cause: String| anyhow!("{cause} (while making {path})");
        let rendered = self.tera.render(template, variables);
        let html = rendered.map_err(|error| failure(self.describe(&error)))?;
        minify::check_depth(&html)
            .map_err(|fault| failure(format!("{TEMPLATES}{template}: {fault}")))?;
        Ok(html)
    }

    pub fn contains(&self, template: &str) -> bool {
        self.files.contains_key(template)
    }
}
