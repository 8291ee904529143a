//! What an import and the list of games need. They replay games of every kind, so the classic
//! module goes without them.

use super::Sheet;
use super::json::{Json, json_struct};
use super::layout::Plan;
use super::saves::rotation;
use crate::game::Rotation;
use crate::ruling::ruling;
use crate::save::{Merged, Record};
use sudoku_press_generator::{Cell, DigitSet, Grid};
use wasm_bindgen::prelude::wasm_bindgen;

json_struct! {
    /// A game under way, at a glance. The lists have an entry for each cell in play.
    struct Glance {
        kind: String,
        plan: Plan,
        /// The place of each cell's box or region among the others.
        blocks: Vec<u32>,
        /// 0 for an empty cell, as in `digits`.
        givens: Vec<u32>,
        digits: Vec<u32>,
        /// With bit 0 for a 1, as in `box_notes`.
        notes: Vec<u32>,
        box_notes: Vec<u32>,
        colours: Vec<u32>,
        /// SVG to lay over the cells. It is empty for the classic game.
        ruling: String,
        /// Whether help has ruled out a Best Time.
        assisted: bool,
        /// Those on the board that are not undone.
        moves: u32,
        milliseconds: u32,
    }
}

/// The JSON of a `Glance` at a record's game. Nothing if it has no move, or is unsound.
#[wasm_bindgen]
pub fn glance(saved: &str) -> Option<String> {
    let progress = Record::load(saved).ok().filter(Record::is_started)?.progress?;
    let game = progress.replay::<Sheet>()?;
    let (rules, now) = (game.rules(), game.position());
    let values = |grid: &Grid<Sheet>| -> Vec<u32> {
        let value = |cell: Cell<Sheet>| grid.get(cell).map_or(0, |digit| u32::from(digit.get()));
        rules.cells().iter().map(value).collect()
    };
    let masks = |notes: &[DigitSet]| -> Vec<u32> {
        rules.cells().iter().map(|cell| notes[cell.index()].bits().into()).collect()
    };
    let block = |cell: Cell<Sheet>| rules.blocks().iter().position(|it| it.cells().contains(cell));
    let glance = Glance {
        kind: rules.kind().name().into(),
        plan: Plan::of(rules),
        blocks: rules.cells().iter().map(|cell| block(cell).unwrap_or(0) as u32).collect(),
        givens: values(&game.opening().digits),
        digits: values(&now.digits),
        notes: masks(&now.notes),
        box_notes: masks(&now.box_notes),
        colours: values(&now.colours),
        ruling: ruling(rules),
        assisted: game.is_assisted(),
        moves: game.moves().iter().filter(|(action, _)| !action.is_aside()).count() as u32,
        milliseconds: progress.clock.milliseconds,
    };
    Some(glance.text())
}

/// The time of a record's latest finish, in milliseconds.
#[wasm_bindgen(js_name = solvedIn)]
pub fn solved_in(saved: &str) -> Option<u32> {
    Some(Record::load(saved).ok()?.solved?.milliseconds)
}

/// A word for what became of `theirs`, a space, and the two records of one puzzle as one.
/// Nothing if either is unsound; `ours` may be empty.
#[wasm_bindgen(js_name = mergeRecords)]
pub fn merge_records(ours: &str, theirs: &str) -> Option<String> {
    let mut merged = if ours.is_empty() { Record::default() } else { sound_record(ours)? };
    let outcome = match merged.merge(&sound_record(theirs)?) {
        Merged::Kept => "kept ",
        Merged::Added => "added ",
        Merged::Updated => "updated ",
        Merged::Parted => "parted ",
        Merged::SolvedThere => "solved_there ",
        Merged::SolvedHere => "solved_here ",
    };
    Some([outcome, &merged.save()].concat())
}

/// `saved` with the game of `other` in place of its own. Either may be empty. Nothing if either
/// cannot be read.
#[wasm_bindgen(js_name = withGameOf)]
pub fn with_game_of(saved: &str, other: &str) -> Option<String> {
    let mut ours = record(saved)?;
    ours.take_game(&record(other)?);
    Some(ours.save())
}

/// Whether `other` has nothing that `saved` lacks. False if `saved` is unsound.
#[wasm_bindgen]
pub fn holds(saved: &str, other: &str) -> bool {
    record(saved).zip(record(other)).is_some_and(|(ours, theirs)| ours.holds(&theirs))
        && sound_record(saved).is_some()
}

/// Two rotations as one. Nothing if either is unsound; `ours` may be empty.
#[wasm_bindgen(js_name = mergeRotations)]
pub fn merge_rotations(ours: &str, theirs: &str) -> Option<String> {
    let mut merged = rotation(ours)?;
    merged.merge(&Rotation::load(theirs).ok()?);
    Some(merged.save())
}

fn record(saved: &str) -> Option<Record> {
    if saved.is_empty() { Some(Record::default()) } else { Record::load(saved).ok() }
}

fn sound_record(saved: &str) -> Option<Record> {
    let record = Record::load(saved).ok()?;
    record
        .progress
        .as_ref()
        .is_none_or(|progress| progress.replay::<Sheet>().is_some())
        .then_some(record)
}
