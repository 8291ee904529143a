//! What a [`Site`] holds: the owner's files laid over the built-in ones, read and checked.
//!
//! ```text
//! site ─┬─► theme ─┬─► puzzles ─► content ─► settings ─► words ─► input
//!       └─► print ─┘
//! ```

pub mod content;
pub mod input;
pub mod print;
pub mod puzzles;
pub mod settings;
mod site;
pub mod theme;
pub mod words;

pub use site::Site;
