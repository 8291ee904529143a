//! The names of the fields that mean something here.

/// As the manual lists them.
pub const FIELDS: [&str; 7] =
    ["title", "description", "menu", "order", "template", "draft", "date"];

/// How Hugo, Jekyll, Zola, Eleventy, Pelican and Obsidian say whether and when a page is published.
const PUBLISHING: [&str; 17] = [
    "build",
    "build.render",
    "cascade",
    "date",
    "dgpublish",
    "expirydate",
    "headless",
    "hidden",
    "permalink",
    "private",
    "pubdate",
    "publish",
    "publishdate",
    "published",
    "render",
    "status",
    "unpublishdate",
];

/// `publishDate`, `publish_date` and `Publish-Date` are all `publishdate`.
pub fn plain(name: &str) -> String {
    name.trim().replace(['_', '-'], "").to_lowercase()
}

pub fn is_about_publishing(name: &str) -> bool {
    PUBLISHING.contains(&plain(name).as_str())
}

pub fn is_known(name: &str) -> bool {
    FIELDS.contains(&plain(name).as_str()) || is_about_publishing(name)
}
