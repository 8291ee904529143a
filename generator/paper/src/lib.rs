//! Everything that Sudoku Press prints: one layout, drawn as SVG or as PDF.
//!
//! ```text
//! Selection ─ names ─▶ Entry… ─▶ Worksheet ─ pages ─▶ Page of Marks ─▶ SVG or PDF
//!           Manuscript of Entry… ─▶ Book ─ pages and cover ─▶ Marks ─▶ PDF or SVG
//! ```
//!
//! The crate does no I/O and starts no thread, so it also runs in a browser. It serves only
//! the `sudoku-press` command and its scripts, and any release may change it.

#[cfg(feature = "book")]
pub mod book;
pub mod class;
#[cfg(feature = "pdf")]
pub mod pdf;
pub mod picture;
mod sheet;
mod svg;

pub use sheet::*;
