//! What a [`Site`] holds: the owner's files laid over the built-in ones, read and checked.

pub mod assets;
pub mod book;
pub mod calendar;
pub mod collections;
pub mod copies;
pub mod held;
pub mod input;
pub mod landings;
mod language_tag;
pub mod languages;
pub mod markdown;
mod menu;
pub mod offer_view;
pub mod ordering;
pub mod printing;
pub mod puzzle_file;
pub mod puzzles;
pub mod settings;
mod site;
pub mod strings;
pub mod templates;
pub mod track;

pub use site::Site;
