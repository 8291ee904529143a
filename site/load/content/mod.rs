//! The folders `content/` and `static/`: which files are published, in which language, as which pages.

pub mod collection_names;
pub mod copies;
pub mod held;
pub mod languages;
pub mod markdown;
pub mod menu;
