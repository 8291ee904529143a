//! What release 0.1.0 saved replays, and is saved again with only its version changed.

use sudoku_press_generator::Narrow;
use sudoku_press_runtime::game::Rotation;
use sudoku_press_runtime::save::{Progress, Record};

/// The values whose keys start so. The file has one on each line.
fn saved(prefix: &str) -> Vec<&'static str> {
    let export = include_str!("../../../tests/released/0.1.0/saves/export.json");
    let entries =
        export.lines().filter_map(|line| line.trim().strip_prefix('"')?.strip_prefix(prefix));
    entries.map(|entry| entry.split('"').nth(2).unwrap()).collect()
}

#[test]
fn every_game_and_result_is_kept() {
    let mut moves = String::new();
    for text in saved("game:") {
        let record = Record::load(text).unwrap();
        let replayed = |progress: Progress| {
            Progress::of(&progress.replay::<Narrow>().unwrap(), progress.clock)
        };
        let progress = record.progress.map(replayed);
        assert_eq!(Record { progress, ..record }.save(), text.replacen("1|", "4|", 1));
        moves.extend(text.split(';').nth(3));
    }
    assert!("enxhfcsr".chars().all(|letter| moves.contains(letter)) && moves.contains("s99"));
}

#[test]
fn every_rotation_is_kept() {
    let rotations = saved("rotation:");
    assert_eq!(rotations.len(), 2);
    for text in rotations {
        assert_eq!(Rotation::load(text).unwrap().save(), text);
    }
}
