//! A 16×16 and a Samurai, as people keep them.

use crate::kinds::read;
use crate::public_data;
use serde_json::{Value, json};
use sudoku_press_generator::{Cell, Kind, Rules, Solutions};

/// A sound pattern, with two cells in five left empty.
fn sixteen() -> Vec<usize> {
    let digit = |at: usize| (at / 16 % 4 * 4 + at / 64 + at % 16 + 3) % 16 + 1;
    (0..256).map(|at| if at * 7 % 5 < 2 { 0 } else { digit(at) }).collect()
}

/// The sheet of 21 rows, with a space in each gap.
fn samurai() -> Vec<String> {
    let cells = Rules::of_any(Kind::Samurai).unwrap().cells();
    let sign = |row: usize, column: usize| match (row % 3 * 3 + row / 3 + column) % 9 {
        _ if !cells.contains(Cell::at(row, column).unwrap()) => ' ',
        _ if (row * 2 + column) % 5 < 2 => '.',
        digit => char::from(b'1' + digit as u8),
    };
    (0..21).map(|row| (0..21).map(|column| sign(row, column)).collect()).collect()
}

fn spelt(digits: &[usize], alphabet: &str) -> Vec<String> {
    let signs = Vec::from_iter(alphabet.split(' '));
    digits.iter().map(|&digit| signs[digit].to_owned()).collect()
}

fn in_rows(cells: &[String], between: &str) -> Vec<String> {
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between) + "\n").collect()
}

const OURS: &str = ". 1 2 3 4 5 6 7 8 9 A B C D E F G";
const NUMBERS: &str = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16";

#[test]
fn a_16x16_is_read_in_every_alphabet_and_layout() {
    let expected = spelt(&sixteen(), OURS).concat() + " 16x16";
    let lettered = [
        OURS,
        "0 1 2 3 4 5 6 7 8 9 a b c d e f g",
        ". 0 1 2 3 4 5 6 7 8 9 A B C D E F",
        "- A B C D E F G H I J K L M N O P",
    ];
    let numbered = [
        NUMBERS,
        ". 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16",
        ". 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15",
    ];
    for alphabet in lettered.into_iter().chain(numbered) {
        let cells = spelt(&sixteen(), alphabet);
        let boxed = Vec::from_iter(cells.chunks(4).map(|four| four.join(" ")));
        let boxed = Vec::from_iter(boxed.chunks(4).map(|row| row.join(" | ") + "\n"));
        let sheet = Vec::from_iter(cells.iter().map(|it| it.replace(['.', '-'], "")));
        let mut texts = vec![
            cells.join(" "),
            format!("Monday: {}", cells.join(",")),
            format!("Monday\n{}", in_rows(&cells, " ").concat()),
            Vec::from_iter(boxed.chunks(4).map(<[_]>::concat))
                .join("--------+--------+--------+--------\n"),
            in_rows(&sheet, ";").concat(),
            format!(",{}", in_rows(&sheet, ",").join(",")),
            json!({ "grid": cells }).to_string(),
            format!("{:#}", json!(Vec::from_iter(cells.chunks(16)))),
            json!({ "kind": "16x16", "rows": in_rows(&cells, " ").concat() }).to_string(),
        ];
        if lettered.contains(&alphabet) {
            texts
                .extend([format!("id,puzzle\n7,{}", cells.concat()), in_rows(&cells, "").concat()]);
        }
        for text in texts {
            assert_eq!(
                read(Kind::Classic, &format!("{text}\n\n{text}")),
                [&*expected; 2],
                "{text}"
            );
        }
    }
    let reals = spelt(&sixteen(), &(NUMBERS.replace(' ', ".0 ") + "e0"));
    assert_eq!(read(Kind::Classic, &in_rows(&reals, ",").concat()), [&*expected]);
    let solo = spelt(&sixteen(), &NUMBERS.replacen('0', "a", 1))
        .join("_")
        .replace("a_", "a")
        .replace("_a", "a");
    assert_eq!(read(Kind::Classic, &format!("4x4:{solo}")), [expected]);
}

#[test]
fn a_doubtful_or_damaged_16x16_is_refused_with_its_cause() {
    let cells = spelt(&sixteen(), OURS);
    let (line, rows) = (cells.concat(), in_rows(&cells, " "));
    let without_g = line.replace('G', ".");
    for (text, cause) in [
        (without_g.clone(), "alphabet of this 16x16 cannot be told"),
        (line.replacen('.', "0", 1), "alphabet of this 16x16 cannot be told"),
        (line[1..].into(), "this puzzle has 255 cells"),
        (rows[1..].concat(), "this grid has 15 rows, not 16"),
        (rows.concat().replacen(". ", "", 1), "this row has 15 cells, not 16"),
        (in_rows(&cells, ",").concat().replacen('.', "n/a", 1), "column 1 does not hold a cell"),
        (format!("{line} diagonal"), "both 16x16 and diagonal"),
        (
            json!({ "grid": line, "meta": { "antiknight": true } }).to_string(),
            "both 16x16 and anti_knight",
        ),
    ] {
        let items = read(Kind::Classic, &format!("{text}\n\n{}", rows.concat()));
        assert!(items.len() == 2 && items[0].contains(cause), "{text}: {items:?}");
        assert_eq!(items[1], format!("{line} 16x16"));
    }
    let named = format!("{without_g} 16x16");
    assert_eq!([read(Kind::Sixteen, &without_g), read(Kind::Classic, &named)], [[&*named]; 2]);
}

#[test]
fn a_samurai_is_read_as_one_line_as_21_rows_or_as_five_grids() {
    let rows = samurai();
    let line = rows.concat().replace(' ', "");
    let expected = format!("{line} samurai");
    let signs = Vec::from_iter(rows.concat().chars().map(String::from));
    let sheet = Vec::from_iter(signs.iter().map(|it| it.replace(['.', ' '], "")));
    let corners = Kind::Samurai.geometry().corners.iter();
    let grids =
        Vec::from_iter(corners.map(|&(top, left)| {
            Vec::from_iter(rows[top..][..9].iter().map(|row| &row[left..][..9]))
        }));
    let lines = Vec::from_iter(grids.iter().map(|grid| grid.concat()));
    let drawn = Vec::from_iter(grids.iter().map(|grid| grid.join("\n"))).join("\n\n");
    for text in [
        line.clone(),
        rows.join("\n"),
        rows.join("\n").replace(' ', "."),
        rows.join("\n").replace(' ', "").replace('.', "0"),
        in_rows(&signs, " ").concat(),
        in_rows(&sheet, ",").concat(),
        in_rows(&signs, "\t").concat(),
        lines.concat(),
        json!({ "rows": rows }).to_string(),
        json!({ "kind": "samurai", "grids": lines }).to_string(),
        format!("Samurai 12\n{drawn}"),
    ] {
        assert_eq!(read(Kind::Classic, &format!("{text}\n\n{text}")), [&*expected; 2], "{text}");
    }
    assert_eq!(read(Kind::Samurai, &format!("{}\n{drawn}", lines.join("\n"))), [&*expected; 2]);
    for (text, cause) in [
        (lines[1..].join("\n"), "this Samurai has 4 grids, not 5"),
        ([2, 0, 1, 3, 4].map(|at| &*lines[at]).join("\n"), "disagree on a box"),
        (rows[1..].join("\n"), "does not fit a Samurai"),
    ] {
        let items = read(Kind::Samurai, &text);
        assert!(matches!(&items[..], [it] if it.contains(cause)), "{items:?}");
    }
}

#[test]
#[ignore = "needs the public data"]
fn the_public_large_puzzles_are_solved_as_published() {
    let file = public_data("larger-kinds.jsonl");
    let items = sudoku_press_reader::all(file.as_bytes());
    assert_eq!(items.len(), 36);
    for (item, record) in items.into_iter().zip(file.lines()) {
        let (sudoku, record) = (item.unwrap().sudoku, record.parse::<Value>().unwrap());
        let Ok(Solutions::One(solution)) = sudoku.solve() else { panic!("{sudoku}") };
        assert_eq!(
            [&record["kind"], &record["solution"]],
            [sudoku.kind().name(), &sudoku.write_grid(&solution)]
        );
    }
}
