//! The Tera templates, their filters, and their errors in the form of all our others.

use crate::input::{Sources, suggest};
use crate::strings;
use anyhow::{Result, anyhow};
use std::collections::BTreeMap;
use tera::{Context, ErrorKind, Kwargs, State, Tera, Value};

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

    /// The message for a name that is no template's.
    pub fn unknown(&self, name: &str) -> String {
        let mend = suggest(name, self.files.keys().map(String::as_str));
        format!("there is no template `{name}`; {mend}")
    }

    fn describe(&self, error: &tera::Error) -> String {
        match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let (line, column) = (report.span().start_line, report.span().start_col + 1);
                format!("{}:{line}:{column}: {}", self.file(report.filename()), report.message())
            }
            ErrorKind::MissingParent { current, parent } => {
                format!("{}:1:1: {}", self.file(current), self.unknown(parent))
            }
            ErrorKind::TemplateNotFound(name) => self.unknown(name),
            other => self.first_report(&other.to_string()),
        }
    }

    /// Unknown filters, components and blocks reach us only as text, laid out as rustc's errors are.
    fn first_report(&self, text: &str) -> String {
        let mut lines = text.lines().map(str::trim);
        let message = lines.next().and_then(|line| line.strip_prefix("error: "));
        let place = lines.next().and_then(|line| line.strip_prefix("--> ")?.split_once(':'));
        match message.zip(place) {
            Some((message, (name, at))) => {
                format!("{}:{at}: {message}{}", self.file(name), missing_block(message))
            }
            None => text.to_owned(),
        }
    }

    fn file<'a>(&'a self, template: &'a str) -> &'a str {
        self.files.get(template).map_or(template, String::as_str)
    }
}

/// The mend for the usual fault of an owner's first `base.html`, or nothing for any other.
fn missing_block(message: &str) -> String {
    let block =
        message.strip_prefix("Block `").and_then(|rest| rest.split_once("` is not defined"));
    block.map_or(String::new(), |(name, _)| {
        format!("; add {{% block {name} %}}{{% endblock %}} to the template that it extends")
    })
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
