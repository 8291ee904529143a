//! What a page tells search engines about itself, as schema.org data.

use crate::load::Site;
use serde_json::{Value, json};

#[derive(Clone, Copy, Default)]
pub enum Subject {
    #[default]
    Page,
    /// The home page stands for the whole site.
    Site,
    Game,
    Lesson,
}

pub fn structured_data(
    site: &Site,
    subject: Subject,
    title: &str,
    description: &str,
    url: Option<&str>,
) -> Value {
    let kind = match subject {
        Subject::Page => "WebPage",
        Subject::Site => "WebSite",
        Subject::Game => "Game",
        Subject::Lesson => "LearningResource",
    };
    let mut data = json!({
        "@context": "https://schema.org",
        "@type": kind,
        "name": title,
        "description": description,
        "inLanguage": site.settings.language.tag(),
        "isAccessibleForFree": true,
    });
    if let Some(url) = url {
        data["url"] = url.into();
    }
    data
}
