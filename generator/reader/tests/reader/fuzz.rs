//! The reader on spoilt files. `PROPTEST_CASES` makes a longer run of it.

use crate::kinds;
use crate::named;
use crate::text::{A, B, DRAWINGS, drawn, outcomes};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_press_generator::{Kind, Rules};
use sudoku_press_reader::{self as read, Reader};

/// Pieces that mean something to one form or another.
const PIECES: &[&str] = &[
    A,
    B,
    "\n",
    "\r",
    "\t",
    " ",
    ",",
    ";",
    "|",
    "\"",
    "'",
    "#",
    "-",
    ".",
    "0",
    "7",
    "12",
    "e+",
    "é",
    "１",
    "\0",
    "\u{feff}",
    "🙂",
    "[Puzzle]\n",
    "[State]\n",
    ",,,,,,,,\n",
    "\n<?xml ",
    "<game ",
    "data=",
    ">",
    "<!--",
    "solution",
    "\n[",
    "]",
    "\n{\"a\":",
    "}",
    "null",
    "\"kind\":\"killer\"",
    "---------\n",
    " diagonal",
    "\"type\":\"x\",",
    "kind,puzzle\n",
    "111222333111422233515422336515442336515446666555444676899997776888899977888899777",
    "3x3:a5b9k9_2a3a6b7b2a4b7_1b3a5_4a1_6a9b6_9b4a5b7b3a1a5_1k7b8a",
    "9jk:zzzc,",
    "3x3::k:2560:",
    "SumoCueV1=3J0",
    "?bd=",
    "&jigmap=",
    "<table><tr><td>",
    "</table>",
    "<![CDATA[",
    " samurai",
    "1 . . 12 . 16 . . 3 . . 10 . . 7 .\n",
    ".A..3G..7..F.1..\n.B..4G..8..E.2..\n,,,,,,,,,,,,,,,\n",
    "1.57.8294   875.2..36\n",
];

fn spoilt_file() -> impl Strategy<Value = Vec<u8>> {
    let drawing = (select(&[A, B][..]), select(&DRAWINGS[..]));
    let drawing = drawing.prop_map(|(puzzle, (row, empty, band))| drawn(puzzle, row, empty, band));
    let part = prop_oneof![drawing, select(PIECES).prop_map(String::from)];
    let bytes = prop_oneof![
        4 => select(PIECES).prop_map(|piece| piece.as_bytes().to_vec()),
        1 => prop::collection::vec(any::<u8>(), 0..3),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..12usize, bytes), 0..6);
    (prop::collection::vec(part, 0..8), edits).prop_map(|(parts, edits)| {
        let mut file = parts.concat().into_bytes();
        for (at, cut, bytes) in edits {
            let at = at.index(file.len() + 1);
            file.splice(at..file.len().min(at + cut), bytes);
        }
        file
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_file_gives_items_in_order_however_it_is_cut(file in spoilt_file(), size in 1..40usize) {
        let whole = read::all(&file);
        let lines = whole.iter().map(|item| item.as_ref().map_or_else(|e| e.line, |found| found.line));
        prop_assert!(!whole.is_empty() && lines.is_sorted());

        let mut reader = Reader::of_kind(Default::default());
        let mut items: Vec<_> = file.chunks(size).flat_map(|chunk| reader.push(chunk)).collect();
        items.extend(reader.finish());
        prop_assert_eq!(items, whole);
    }

    /// What is read has rules that something gave it, and is written as a line that reads back.
    #[test]
    fn any_file_gives_an_item_as_any_kind(file in spoilt_file(), kind in select(Kind::ALL)) {
        let mut reader = Reader::of_kind(kind);
        let items = Vec::from_iter(reader.push(&file).into_iter().chain(reader.finish()));
        prop_assert!(!items.is_empty());
        let text = String::from_utf8_lossy(&file);
        let names_rules = ["diagonal", "killer", "type", "11122233", "3x3:", "bd=", "samurai"].iter().any(|it| text.contains(it));
        for sudoku in items.iter().flatten().filter_map(|found| found.sudoku.narrow().cloned()) {
            prop_assert!(names_rules || Ok(&sudoku.rules) == Rules::of(kind).as_ref(), "{}", text);
            prop_assert_eq!(sudoku.rules.read_grid(&sudoku.cells()), Some(sudoku.givens));
            prop_assert_eq!(kinds::read(Kind::Classic, &sudoku.to_string()), [sudoku.to_string()]);
        }
    }

    /// Damage to what follows a puzzle never changes it, whatever kind is asked for.
    #[test]
    fn a_puzzle_that_names_its_rules_is_read_as_itself(
        file in spoilt_file(),
        kind in select(Kind::ALL),
        name in select(&["4x4-easy-1", "6x6-easy-1", "diagonal-easy-1"][..]),
    ) {
        let line = named(name).sudoku.to_string();
        let text = format!("{line}\n{}", String::from_utf8_lossy(&file));
        prop_assert_eq!(&kinds::read(kind, &text)[0], &line);
    }

    /// Except on a sheet, where a cell may be blank, one lost character or line makes no other puzzle.
    #[test]
    fn a_loss_is_harmless_or_reported(
        (row, empty, band) in select(&DRAWINGS[..6]),
        at in any::<Index>(),
        whole_line in any::<bool>(),
    ) {
        let file = [A, B, A].map(|puzzle| drawn(puzzle, row, empty, band)).join("\n\n");
        let mut parts: Vec<&str> = file.split_inclusive(|c| c == '\n' || !whole_line).collect();
        parts.remove(at.index(parts.len()));
        let file = parts.concat();

        let outcomes = outcomes(&file);
        let read: Vec<&String> = outcomes.iter().flatten().collect();
        prop_assert!(read.iter().all(|&puzzle| puzzle == A || puzzle == B), "{}", file);
        prop_assert!(read.len() == 3 || read.len() == 2 && outcomes.len() > 2, "{}", file);
    }
}
