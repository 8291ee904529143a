//! The name of a language.

use intl_pluralrules::{PluralRuleType, PluralRules};
use serde::Deserialize;

/// A language tag such as `en` or `pt-BR`.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Language(String);

impl Language {
    /// Whether `name` is a tag of one of the languages that Unicode has grammar for.
    pub fn is_known(name: &str) -> bool {
        let known = PluralRules::get_locales(PluralRuleType::CARDINAL);
        let is_listed = |it: Self| known.iter().any(|known| it.is_like(&Self(known.to_string())));
        Self::try_from(name.to_owned()).is_ok_and(is_listed)
    }

    pub fn tag(&self) -> &str {
        &self.0
    }

    /// The tag without its region or script: `pt`.
    pub fn primary(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// The name of its folders, among the inputs and in the site: `pt-br`.
    pub fn folder_name(&self) -> String {
        self.0.to_ascii_lowercase()
    }

    /// Whether a text in one will do for the other, as with `en` and `en-GB`.
    pub fn is_like(&self, other: &Self) -> bool {
        self.primary().eq_ignore_ascii_case(other.primary())
    }

    /// The value of HTML's `dir`.
    pub fn direction(&self) -> &'static str {
        const RIGHT_TO_LEFT: [&str; 9] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ur", "yi"];
        let primary = self.primary().to_ascii_lowercase();
        if RIGHT_TO_LEFT.contains(&primary.as_str()) { "rtl" } else { "ltr" }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self("en".into())
    }
}

impl TryFrom<String> for Language {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        let is_subtag = |part: &str| {
            (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let primary = tag.split('-').next().unwrap_or_default();
        let is_valid = (2..=3).contains(&primary.len()) && tag.split('-').all(is_subtag);
        is_valid.then_some(Self(tag)).ok_or("a language is a tag such as \"en\" or \"pt-BR\"")
    }
}
