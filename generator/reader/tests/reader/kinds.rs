//! Reading puzzles of the other kinds, as people save and type them.

use crate::named;
use sudoku_press_generator::Kind;
use sudoku_press_reader::Reader;

/// Each puzzle as its line, or each error.
pub fn read(kind: Kind, text: &str) -> Vec<String> {
    let mut reader = Reader::of_kind(kind);
    let items = reader.push(text.as_bytes()).into_iter().chain(reader.finish());
    items
        .map(|item| item.map_or_else(|error| error.to_string(), |it| it.sudoku.to_string()))
        .collect()
}

#[test]
fn a_small_grid_is_read_in_the_forms_that_people_write() {
    for text in [
        "1..4.......2.3..",
        "No. 7,1004000000020300,1234213434124321\r\n",
        "1..4 .... ...2 .3..",
        "Monday\n1..4\n....\n...2\n.3..\n",
        "+-----+-----+\n| 1 . | . 4 |\n| . . | . . |\n+-----+-----+\n| . . | . 2 |\n| . 3 | . . |\n+-----+-----+",
        "1 0  0 4\n0 0  0 0\n\n0 0  0 2\n0 3  0 0\n\n",
        "1;;;4\n;;;\n;;;2\n;3;;\n",
        ",,,\n1,0,0,4\n0,0,0,0\n0,0,0,2\n0,3,0,0\n,,,\n",
        ",1,,,4\n,,,,\n \n,,,,2\n,,3,,\n",
        "1.0,0,0,4e0\n\n0,0,0,0\n0,0,0,2\n0,3,0,0",
        ",A,B,C,D\n1,1,,,4\n2,,,,\n3,,,,2\n4,,3,,",
        "2026-12-25\n1--4\n----\n---2\n-3--\n",
        "grid = [[1, None, None, 4],\n[0, 0, 0, 0],\n[0, 0, 0, 2],\n[0, 3, 0, 0]]",
        "|1| | |4|\n|.|.|.|.|\n| | | |2|\n| |3| | |",
        "[[1,0,0,4],[0,0,0,0],[0,0,0,2],[0,3,0,0]]",
        r#"{"puzzle": "1..4.......2.3.."}"#,
    ] {
        assert_eq!(read(Kind::FourByFour, text), ["1..4.......2.3.. 4x4"], "{text}");
    }
}

#[test]
fn a_damaged_small_grid_spoils_only_itself() {
    let good = "1..4\n....\n...2\n.3..\n";
    for (bad, message) in [
        (
            "1..4\n....\n...7\n.3..\n",
            "line 3: read as a 4x4, '7' is not a cell; a cell is 1 to 4, or one of . 0 _ x * if it is empty",
        ),
        (
            "1,,,4\n0,0,0,0\nNaN,0,0,2\n,3,,\n",
            "line 3: read as a 4x4, column 1 does not hold a cell; a cell is 1 to 4, or one of . 0 _ x * if it is empty",
        ),
        ("1..4\n....\n...2\n", "line 1: read as a 4x4, this grid has 3 rows, not 4"),
        ("1..4\n...\n...2\n.3..\n", "line 2: read as a 4x4, this row has 3 cells, not 4"),
        (
            "1..5.......2.3..\n",
            "line 1: read as a 4x4, '5' is not a cell; a cell is 1 to 4, or one of . 0 _ x * if it is empty",
        ),
        (
            &format!("{}\n", named("easy-1").sudoku),
            "line 1: read as a 4x4, this puzzle has 81 cells, not 16",
        ),
    ] {
        assert_eq!(
            read(Kind::FourByFour, &format!("{bad}\n{good}")),
            [message, "1..4.......2.3.. 4x4"]
        );
    }
}

#[test]
fn a_size_is_never_guessed() {
    let (four, six) = (named("4x4-easy-1").sudoku.cells(), named("6x6-easy-1").sudoku.cells());
    for (text, kind) in [
        (four.to_string(), "4x4"),
        (format!("Puzzle,Solution\n{four},1234341221434321"), "4x4"),
        ("1..4\n....\n...2\n.3..".to_owned(), "4x4"),
        (six.to_string(), "6x6"),
    ] {
        let [message] = &read(Kind::Classic, &text)[..] else { panic!("{text}") };
        assert!(message.contains(&format!("--kind {kind}")), "{message}");
    }
}

#[test]
fn the_data_wins_over_the_readers_kind() {
    let (classic, jigsaw) = (named("easy-1").sudoku, named("jigsaw-easy-1").sudoku);
    let text = format!("{classic}\n{jigsaw} easy\nKind;Puzzle\nClassic;{classic}\n");
    let expected = [format!("{classic} diagonal"), jigsaw.to_string(), classic.to_string()];
    assert_eq!(read(Kind::Diagonal, &text), expected);
    assert_eq!(read(Kind::Killer, &text)[0], "line 1: this Killer has no cages");
}

#[test]
fn another_programs_idea_of_a_kind_leaves_a_classic_puzzle_alone() {
    let classic = named("easy-1").sudoku;
    for text in [
        format!(r#"{{"kind": "daily", "grid": "{classic}", "cages": null}}"#),
        format!("kind,puzzle\ndaily,{classic}"),
        format!("Killer: {classic} # diagonal"),
    ] {
        assert_eq!(read(Kind::Classic, &text), [classic.to_string()], "{text}");
    }
}
