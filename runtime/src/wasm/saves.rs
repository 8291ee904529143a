//! Saved texts, for the page, which stores them but never looks inside a game's.

use crate::game::Rotation;
use crate::save::version::{PLAIN_VERSION, header};
use crate::save::{Record, SaveError, Statistics};
use wasm_bindgen::prelude::wasm_bindgen;

/// What the page starts its own saved texts with.
#[wasm_bindgen(js_name = saveHeader)]
pub fn save_header() -> String {
    header(PLAIN_VERSION)
}

/// Whether a later version of the game wrote `saved`.
#[wasm_bindgen(js_name = isNewer)]
pub fn is_newer(saved: &str) -> bool {
    matches!(Record::load(saved), Err(SaveError::Newer))
}

/// A record at a glance: bit 0 is set if it is started, bit 1 if it is solved, and bit 2 if it
/// is of a variant.
#[wasm_bindgen(js_name = recordMarks)]
pub fn record_marks(saved: &str) -> u8 {
    let marks = |record: Record| {
        u8::from(record.is_started())
            | u8::from(record.solved.is_some()) << 1
            | u8::from(record.is_variant()) << 2
    };
    Record::load(saved).map_or(0, marks)
}

/// Of these records, one a line: how many are solved, the Best Time and the mean time, or -1.
#[wasm_bindgen]
pub fn statistics(records: &str) -> Vec<i32> {
    let mut statistics = Statistics::default();
    let mut rest = records;
    while let Some((line, after)) = crate::save::text::split(rest, b'\n') {
        if let Ok(Record { solved: Some(solved), .. }) = Record::load(line) {
            statistics.add(&solved);
        }
        rest = after;
    }
    let figures = [Some(statistics.solved), statistics.best, statistics.average()];
    figures.map(|figure| figure.map_or(-1, |figure| figure as i32)).to_vec()
}

/// The rotation after one more draw: it ends with the number drawn. Nothing if it is unsound.
#[wasm_bindgen]
pub fn draw(saved: &str, catalog_size: u32, passed_over: &[u32], luck: u32) -> Option<String> {
    let mut rotation = rotation(saved)?;
    rotation.draw(catalog_size, passed_over, luck);
    Some(rotation.save())
}

pub(super) fn rotation(saved: &str) -> Option<Rotation> {
    if saved.is_empty() { Some(Rotation::default()) } else { Rotation::load(saved).ok() }
}
