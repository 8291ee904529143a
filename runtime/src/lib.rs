//! The Sudoku Press game, and the built browser bundle that runs it.

// The wasm modules are part of the bundle, so they cannot also contain it.
#[cfg(not(target_arch = "wasm32"))]
pub mod bundle;
#[cfg(any(feature = "daily", feature = "ruling"))]
pub mod daily;
#[cfg(feature = "custom")]
pub mod draft;
#[cfg(any(feature = "custom", feature = "game", feature = "tutor"))]
pub mod game;
#[cfg(feature = "ruling")]
pub mod ruling;
#[cfg(any(feature = "custom", feature = "game", feature = "tutor"))]
pub mod save;
#[cfg(feature = "tutor")]
pub mod tutor;
pub mod wasm;

/// The version in which games are saved. Every earlier one is read.
pub const SAVE_VERSION: u32 = 4;
