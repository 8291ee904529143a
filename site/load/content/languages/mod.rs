//! One language of a site: which of the built-in and the owner's files it is made from.

mod anchors;
mod layers;
mod own_folders;
mod untranslated;

use crate::load::content::held::Held;
use crate::load::content::markdown::Document;
use crate::load::input::Sources;
use crate::load::settings::{Language, Settings};
use crate::load::words::{STRINGS_FILE, Strings};
use anyhow::Result;
use layers::Layer;

/// The files behind the language of some settings.
pub struct Translation {
    language: Language,
    layers: Vec<Layer>,
    /// The same in every language.
    pub held: Held,
}

impl Translation {
    pub fn load(settings: &Settings) -> Result<Self> {
        let (layers, held) = layers::all(settings)?;
        Ok(Self { language: settings.language.clone(), layers, held })
    }

    /// A language as the tool has it, with none of the owner's files.
    pub fn built_in(language: &Language) -> Self {
        let layers = layers::built_in(language);
        Self { language: language.clone(), layers, held: Held::default() }
    }

    /// What a site in `language` is made from if its owner adds nothing.
    pub fn defaults(language: &Language) -> Sources {
        Self::built_in(language).sources()
    }

    pub fn sources(&self) -> Sources {
        layers::merged(&self.layers)
    }

    pub fn strings(&self) -> Result<Strings> {
        // The merger begins with the built-in English.
        let files = self.layers[1..].iter().filter(|layer| layer.files.contains(STRINGS_FILE));
        let files = files.map(|layer| Ok((layer.files.text(STRINGS_FILE)?, &layer.language)));
        Strings::merge(&self.language, &files.collect::<Result<Vec<_>>>()?)
    }

    /// The language that a document is written in, if that is another.
    pub fn foreign_language(&self, document: &Document) -> Option<&Language> {
        let written_in = &self.having(document).next()?.language;
        Some(written_in).filter(|it| !it.is_like(&self.language))
    }

    /// The layers with a file of a document's name, highest first.
    fn having(&self, document: &Document) -> impl Iterator<Item = &Layer> {
        let name = document.source.clone();
        self.layers.iter().rev().filter(move |layer| layer.files.contains(&name))
    }
}
