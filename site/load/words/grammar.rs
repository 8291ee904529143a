//! How a language counts. Scripts hold no rule of plurals: they are handed the choices made here.

use crate::load::words::Language;
use crate::report::grouped;
use anyhow::{Context, Result};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use serde_json::Value;

/// The endings of a counted string's keys, as Unicode names them. The plain key is the "other" form.
pub const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// `{level:plural}` looks its word up in `[forms.plural]`.
pub const FORMS_TABLE: &str = "forms";

/// Scripts take a larger count for the one from 100 to 199 that ends in the same two digits. That is
/// right in Unicode's rules but for whole millions, which no script counts, and Cornish thousands.
const COUNTS_FOR_SCRIPTS: usize = 200;

#[derive(Clone)]
pub struct Grammar {
    plurals: PluralRules,
    thousands_separator: String,
    least_grouped: usize,
}

impl Grammar {
    pub fn new(language: &Language, tables: &Value) -> Result<Self> {
        let known = PluralRules::get_locales(PluralRuleType::CARDINAL);
        let rules_of = |tag: &str| {
            let locale = known.iter().find(|it| it.to_string().eq_ignore_ascii_case(tag))?;
            PluralRules::create(locale.clone(), PluralRuleType::CARDINAL).ok()
        };
        let plurals = [language.tag(), language.primary(), "en"].into_iter().find_map(rules_of);
        let site = |key: &str| tables["site"][key].as_str().unwrap_or_default();
        Ok(Self {
            plurals: plurals.context("there are no plural rules")?,
            thousands_separator: site("thousands_separator").into(),
            least_grouped: site("least_grouped").trim().parse().ok().context(
                "the string `site.least_grouped` is a number in plain digits, like \"10000\"",
            )?,
        })
    }

    /// The tag whose plural rules apply. Browsers know it too, and write numbers by it.
    pub fn locale(&self) -> String {
        self.plurals.get_locale().to_string()
    }

    pub fn grouped(&self, count: usize) -> String {
        if count < self.least_grouped {
            return count.to_string();
        }
        grouped(count).replace(',', &self.thousands_separator)
    }

    /// Sorts the counts into classes that [`Self::counted`] treats alike. Gives each count's class, and a count of each class.
    pub fn classes(&self) -> (Vec<usize>, Vec<usize>) {
        let mark = |count: usize| (self.plurals.select(count).ok(), count == 1);
        let mut examples: Vec<usize> = Vec::new();
        let class_of = |count| {
            examples.iter().position(|&it| mark(it) == mark(count)).unwrap_or_else(|| {
                examples.push(count);
                examples.len() - 1
            })
        };
        ((0..COUNTS_FOR_SCRIPTS).map(class_of).collect(), examples)
    }

    /// The form of a string that suits `count`, unless that is the plain one.
    pub fn counted<'a>(
        &self,
        count: usize,
        form: impl Fn(&str) -> Option<&'a str>,
    ) -> Option<&'a str> {
        match self.plurals.select(count).ok()? {
            PluralCategory::ZERO => form("zero"),
            // "1 page" would be false for the French 0 or the Russian 21.
            PluralCategory::ONE => form("one").filter(|it| count == 1 || it.contains("{count}")),
            PluralCategory::TWO => form("two"),
            PluralCategory::FEW => form("few"),
            PluralCategory::MANY => form("many"),
            PluralCategory::OTHER => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_of_the_first_counts_serve_for_the_rest() {
        let locales = PluralRules::get_locales(PluralRuleType::CARDINAL);
        for locale in locales.into_iter().filter(|locale| locale.language.as_str() != "kw") {
            let plurals = PluralRules::create(locale.clone(), PluralRuleType::CARDINAL).unwrap();
            let grammar = Grammar { plurals, thousands_separator: String::new(), least_grouped: 0 };
            let (classes, examples) = grammar.classes();
            for count in (COUNTS_FOR_SCRIPTS..1200).chain([10_000, 100_000, 999_999]) {
                let example = examples[classes[100 + count % 100]];
                let category = |count: usize| grammar.plurals.select(count);
                assert_eq!(category(count), category(example), "{count} in {locale}");
            }
        }
    }
}
