//! Tera's errors in the form of all our others: the file, line and column, and then the cause.

use super::Templates;
use crate::load::input::suggest;
use tera::ErrorKind;

impl Templates {
    /// The message for a name that is no template's.
    pub fn unknown(&self, name: &str) -> String {
        let mend = suggest(name, self.files.keys().map(String::as_str));
        format!("there is no template `{name}`; {mend}")
    }

    pub(super) fn describe(&self, error: &tera::Error) -> String {
        let circle = |name: &str, verb: &str| {
            let file = self.file(name);
            format!("{file}:1:1: this template {verb} itself; yours replaces the built-in one")
                + " of its name, so start from a copy of that (`init --copy-defaults`)"
        };
        match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let (line, column) = (report.span().start_line, report.span().start_col + 1);
                let file = self.file(report.filename());
                format!("{file}:{line}:{column}: {}", report.message())
            }
            ErrorKind::MissingParent { current, parent } => {
                format!("{}:1:1: {}", self.file(current), self.unknown(parent))
            }
            ErrorKind::CircularExtend { tpl, .. } => circle(tpl, "extends"),
            ErrorKind::CircularInclude { tpl, .. } => circle(tpl, "includes"),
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
                format!("{}:{at}: {message}", self.file(name))
            }
            None => text.to_owned(),
        }
    }

    fn file<'a>(&'a self, template: &'a str) -> &'a str {
        self.files.get(template).map_or(template, String::as_str)
    }
}
