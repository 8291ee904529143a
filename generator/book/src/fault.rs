//! What is wrong with a book.

use std::fmt::{self, Display};

/// An error or a warning, in English for the command, and as data for a form in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The setting to mend, such as `trim`, `cover.front` or `section.0.level`. It may be empty.
    pub setting: String,
    /// What kind of fault it is. One that a form cannot cause is `other`.
    pub key: &'static str,
    /// What a sentence about it needs.
    pub values: Vec<(&'static str, String)>,
    /// The place, the cause and the mend.
    pub message: String,
}

impl Fault {
    pub(crate) fn new(setting: &str, message: impl Display) -> Self {
        let (setting, message) = (setting.into(), message.to_string());
        Self { setting, key: "other", values: Vec::new(), message }
    }

    pub(crate) fn known_as(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}
