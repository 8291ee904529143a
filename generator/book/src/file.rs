//! A book file as it is written, with the place of each setting.

use crate::Fault;
use crate::values::{BookEdition, CoverColour, GridCount, Levels, Order, Parsed, Prose};
use crate::values::{SpineWidth, TrimSize};
use serde::de::{Error, MapAccess, SeqAccess, Visitor, value::SeqAccessDeserializer};
use serde::{Deserialize, Deserializer};
use std::fmt::{self, Display};
use std::ops::Range;
use sudoku_press_generator::Kind;
use sudoku_press_input::{DateRange, NumberRange, Slip, Text};
use sudoku_press_paper::Title;
use sudoku_press_paper::book::{Printer, Stock};
use toml::de::{DeTable, DeValue};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BookTable {
    pub title: Parsed<Title>,
    pub subtitle: Parsed<Title>,
    pub author: Parsed<Title>,
    pub copyright: Parsed<Prose>,
    pub introduction: Parsed<Prose>,
    language: Option<String>,
    pub edition: Option<BookEdition>,
    pub trim: TrimSize,
    pub printer: Parsed<Printer>,
    pub paper: Parsed<Stock>,
    pub large_print: bool,
    pub letters: bool,
    pub per_page: Option<GridCount>,
    pub answers_per_page: Option<GridCount>,
    pub puzzle_names: Option<bool>,
    qr_codes: Option<bool>,
    base_url: Option<String>,
    pub fonts: Vec<String>,
    pub heading_font: Option<String>,
    pub text_font: Option<String>,
    pub digit_font: Option<String>,
    pub logo: Option<String>,
    pub cover: CoverTable,
    #[serde(rename = "section", deserialize_with = "sections")]
    pub sections: Vec<SectionTable>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table [cover]")]
pub struct CoverTable {
    #[serde(alias = "color")]
    pub colour: Option<CoverColour>,
    pub blurb: Parsed<Prose>,
    pub front: Option<String>,
    pub front_words: Option<bool>,
    pub spine: Option<SpineWidth>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SectionTable {
    pub title: Parsed<Title>,
    pub text: Parsed<Prose>,
    pub kind: Option<Parsed<Kind>>,
    pub level: Option<Levels>,
    pub numbers: Option<NumberRange>,
    pub dates: Option<DateRange>,
    pub order: Option<Order>,
    pub asymmetric: Option<bool>,
    pub file: Option<String>,
    pub per_page: Option<GridCount>,
}

/// A book's settings, each of which is well formed.
pub struct BookFile {
    pub(crate) text: Text,
    pub(crate) table: BookTable,
    /// Each setting and table by its dotted name, and where its value or header is.
    places: Vec<(String, Range<usize>)>,
}

impl BookFile {
    /// `name` is what messages call the file.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let text = Text::decode(name.into(), bytes).map_err(|error| Fault::new("", error))?;
        let mut places = Vec::new();
        if let Ok(root) = DeTable::parse(&text.content) {
            add_places(&mut places, "", &DeValue::Table(root.into_inner()));
        }
        let table = text.toml(0..text.content.len()).map_err(|error: anyhow::Error| {
            let offset = error.downcast_ref::<Slip>().map_or(0, |slip| slip.offset);
            let setting = places.iter().rfind(|(_, span)| span.start == offset);
            Fault::new(setting.map_or("", |(name, _)| name), error)
        })?;
        Ok(Self { text, table, places })
    }

    /// The tag of the language that it asks for, which the caller finds the words of.
    pub fn language(&self) -> Option<&str> {
        self.table.language.as_deref()
    }

    /// The site that its QR codes should lead to, as it is written.
    pub fn base_url(&self) -> Option<&str> {
        self.table.base_url.as_deref()
    }

    /// Whether it asks for QR codes, or for none.
    pub fn qr_codes(&self) -> Option<bool> {
        self.table.qr_codes
    }

    /// Whether it has a site's daily puzzles.
    pub fn has_dates(&self) -> bool {
        self.table.sections.iter().any(|section| section.dates.is_some())
    }

    /// The fonts, pictures and files of puzzles that it names, once each.
    pub fn files(&self) -> Vec<&str> {
        let BookTable { fonts, heading_font, text_font, digit_font, logo, cover, .. } = &self.table;
        let single = [heading_font, text_font, digit_font, logo, &cover.front].into_iter();
        let puzzles = self.table.sections.iter().map(|section| &section.file);
        let mut files = Vec::new();
        for file in fonts.iter().chain(single.chain(puzzles).flatten()) {
            if !files.contains(&file.as_str()) {
                files.push(file);
            }
        }
        files
    }

    /// A fault at `setting`, such as `section.0.level`, or at the top if the file leaves that out.
    pub fn fault(&self, setting: &str, message: impl Display) -> Fault {
        let place = self.places.iter().find(|(name, _)| name == setting);
        Fault::new(setting, self.text.error(place.map_or(0, |(_, span)| span.start), message))
    }
}

fn add_places(places: &mut Vec<(String, Range<usize>)>, prefix: &str, value: &DeValue) {
    let parts: Vec<_> = match value {
        DeValue::Table(table) => table.iter().map(|(key, it)| (key.to_string(), it)).collect(),
        DeValue::Array(list) => (0..).map(|place: usize| place.to_string()).zip(list).collect(),
        _ => return,
    };
    for (name, part) in parts {
        places.push((format!("{prefix}{name}"), part.span()));
        add_places(places, &format!("{prefix}{name}."), part.get_ref());
    }
}

/// A list of tables, with advice of its own for `[section]`.
fn sections<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<SectionTable>, D::Error> {
    struct Sections;

    impl<'de> Visitor<'de> for Sections {
        type Value = Vec<SectionTable>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("tables [[section]]")
        }

        fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<Self::Value, A::Error> {
            Err(A::Error::custom("a section's heading has double brackets; write [[section]]"))
        }

        fn visit_seq<A: SeqAccess<'de>>(self, tables: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(tables))
        }
    }

    from.deserialize_seq(Sections)
}
