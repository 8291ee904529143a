//! One HTML page: a template and its variables, rendered and minified.

use super::alternates::Alternate;
use crate::address;
use crate::load::Site;
use crate::load::theme::templates::minify;
use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value, json};

#[derive(Default)]
pub struct Page {
    template: String,
    title: String,
    search_title: Option<String>,
    description: Option<String>,
    subject: Subject,
    variables: tera::Context,
    data: Map<String, Value>,
}

/// What search engines are told that a page is. Each is written as its type in schema.org.
#[derive(Clone, Copy, Default, Serialize)]
pub enum Subject {
    #[default]
    WebPage,
    /// The home page stands for the whole site.
    #[serde(rename = "WebSite")]
    Site,
    Game,
    #[serde(rename = "LearningResource")]
    Lesson,
}

/// The `page` variable.
#[derive(Serialize)]
struct PageView<'a> {
    path: &'a str,
    title: &'a str,
    full_title: String,
    description: &'a str,
    url: Option<String>,
    data: String,
    structured_data: String,
    is_indexed: bool,
    languages: &'a [Alternate<'a>],
    /// The language of its Markdown, if that is not translated.
    text_language: Option<&'a str>,
}

impl Page {
    pub fn new(template: &str, title: impl Into<String>) -> Self {
        Self { template: template.to_owned(), title: title.into(), ..Self::default() }
    }

    /// For search results and link previews. Without it the site's description serves.
    pub fn described(mut self, description: impl Into<String>) -> Self {
        self.description = Some(description.into());
        self
    }

    /// A title in the words that people search for, where the page's own is too short for that.
    pub fn searched_as(mut self, title: Option<impl Into<String>>) -> Self {
        self.search_title = title.map(Into::into);
        self
    }

    pub fn about(mut self, subject: Subject) -> Self {
        self.subject = subject;
        self
    }

    /// Adds a variable for the template.
    pub fn with(mut self, name: &'static str, value: &(impl Serialize + ?Sized)) -> Self {
        self.variables.insert(name, value);
        self
    }

    /// Adds a variable that many pages have, without copying it for each.
    pub fn with_shared(mut self, name: &'static str, value: &tera::Value) -> Self {
        self.variables.insert_value(name, value.clone());
        self
    }

    /// Adds a field to the JSON block that the page's scripts read.
    pub fn with_data(mut self, name: &str, value: &(impl Serialize + ?Sized)) -> Self {
        self.data.insert(name.to_owned(), json!(value));
        self
    }

    /// `original` is the language in which search engines should know the page.
    pub fn render(
        mut self,
        site: &Site,
        original: &Site,
        path: &str,
        languages: &[Alternate],
    ) -> Result<Vec<u8>> {
        if !site.is_first_language() {
            self.data.insert("top".into(), site.top().into());
        }
        let document = site.documents.iter().find(|document| document.path == path);
        let text_language = document.and_then(|it| site.translation.foreign_language(it));
        let root = self.data.entry("root").or_insert_with(|| address::root_from(path).into());
        self.variables.insert("root", root);
        let description = self.description.as_deref().unwrap_or(&site.description);
        let url = original.settings.base_url.as_ref().map(|base| base.canonical(path));
        let mut structured_data = json!({
            "@context": "https://schema.org",
            "@type": self.subject,
            "name": self.title,
            "description": description,
            "inLanguage": site.settings.language.tag(),
            "isAccessibleForFree": true,
        });
        if let Some(url) = &url {
            structured_data["url"] = json!(url);
        }
        let page = PageView {
            path: &address::encode(path),
            title: &self.title,
            full_title: site.full_title(self.search_title.as_ref().unwrap_or(&self.title))?,
            description,
            url,
            data: for_a_script_element(&self.data.into()),
            structured_data: for_a_script_element(&structured_data),
            is_indexed: !site.is_machinery(path),
            languages,
            text_language: text_language.map(|language| language.tag()),
        };
        self.variables.insert("page", &page);
        Ok(minify(&site.templates.render(&self.template, &self.variables, path)?))
    }
}

/// With no `<`, nothing in the data can end its element.
fn for_a_script_element(data: &Value) -> String {
    data.to_string().replace('<', "\\u003c")
}
