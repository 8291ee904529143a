//! The reader takes every form of a puzzle, and names what is wrong with the rest.

use sudoku_press_generator::{Grid, Solutions, Sudoku};
use sudoku_press_reader::{self as read, Fault, LONGEST_LINE, Reader};

pub const A: &str =
    ".5..9...........92.3.6..7..2.4..71..3.54.16.9..69..4.5..7..3.1.51...........7..8.";
/// Its first row, its fifth and its first column are empty.
pub const B: &str =
    "..........6.4..3......5.....9...5.7...........36..2....1...782......4.9..87...43.";

type Outcome = Result<String, (usize, Fault)>;

pub fn outcomes(bytes: impl AsRef<[u8]>) -> Vec<Outcome> {
    let items = read::all(bytes.as_ref()).into_iter();
    items
        .map(|item| item.map(|found| found.sudoku.cells()).map_err(|e| (e.line, e.fault)))
        .collect()
}

pub fn ok(puzzle: &str) -> Outcome {
    Ok(puzzle.into())
}

pub fn solution(puzzle: &str) -> String {
    match Sudoku::from(puzzle.parse::<Grid>().unwrap()).solve().unwrap() {
        Solutions::One(solution) | Solutions::Many([solution, _]) => solution.to_string(),
        Solutions::None => panic!("{puzzle} has no solution"),
    }
}

/// Nine lines. In `pattern` each `c` is a cell, and `band` goes between the bands.
pub fn drawn(puzzle: &str, pattern: &str, empty: &str, band: &str) -> String {
    let mut cells = puzzle.chars().map(|c| if c == '.' { empty.into() } else { c.to_string() });
    let mut row = || {
        pattern
            .chars()
            .map(|c| if c == 'c' { cells.next().unwrap() } else { c.into() })
            .collect::<String>()
            + "\n"
    };
    [(); 3].map(|()| [row(), row(), row()].concat()).join(band)
}

pub const SHEET: &str = "c,c,c,c,c,c,c,c,c";

/// Ways to draw a grid, as (row, empty cell, line between bands).
pub const DRAWINGS: [(&str, &str, &str); 16] = [
    ("ccccccccc", ".", ""),
    ("ccccccccc", "0", "\n"),
    ("ccc ccc ccc", "x", "\n"),
    ("ccc|ccc|ccc", "*", "---+---+---\n"),
    (" c c c | c c c | c c c", "_", "-------|-------|-------\n"),
    ("| c c c | c c c | c c c |", ".", ":-------+-------+-------:\n"),
    ("║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", "·", "╠═══╪═══╣\n"),
    ("c\tc\tc\t|\tc\tc\tc\t|\tc\tc\tc", ".", ""),
    ("\t[c, c, c, c, c, c, c, c, c],", "0", ""),
    ("c.0 c.0 c.0 c.0 c.0 c.0 c.0 c.0 c.000e+00", "0", ""),
    ("c,c,c, c,c,c, c,c,c", "0", ",,,,,,,,\n"),
    (SHEET, "", ""),
    ("c\tc\tc\tc\tc\tc\tc\tc\tc", "", "\n"),
    ("\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\";\"c\"", "", ""),
    ("| c | c | c | c | c | c | c | c | c |", " ", "|---|---|---|\n"),
    ("ccccccccc # a remark", ".", "// another\n"),
];

#[test]
fn a_line_is_read_with_any_sign_for_empty_and_anything_around_it() {
    let solution = solution(A);
    for empty in [".", "0", "_", "x", "X", "*", "-"] {
        for form in [
            "P",
            " P\t",
            "12 P",
            "#12 P",
            "a-1:P:1:S",
            "P 7.2 hard",
            "P # why",
            "\"P\",",
            "7;S;P",
            "P|S",
            "{\"puzzle\":\"P\"}",
        ] {
            let line = form.replace('S', &solution).replace('P', &A.replace('.', empty));
            assert_eq!(outcomes(&line), [ok(A)], "{line}");
        }
    }
    for spaced in [
        drawn(A, "ccccccccc", ".", "").replace('\n', " "),
        drawn(A, SHEET, "", "").replace('\n', ","),
    ] {
        assert_eq!(outcomes(&spaced), [ok(A)], "{spaced}");
    }
    assert_eq!(outcomes(&solution), [ok(&solution)]);
}

#[test]
fn every_drawing_is_read_alone_together_and_under_titles() {
    for (row, empty, band) in DRAWINGS {
        let [a, b] = [A, B].map(|puzzle| drawn(puzzle, row, empty, band));
        for between in
            ["", "\n", "\n\n", "Grid 02\n", "\n2026-12-25\n", "No. 004217\n", "=========\n", "2.\n"]
        {
            let file = [&a, between, &b].concat();
            assert_eq!(outcomes(&file), [ok(A), ok(B)], "\n{file}");
        }
    }
}

#[test]
fn a_sheet_may_have_margins_and_spacers_as_well_as_empty_rows() {
    let bare = ",,,,,,,,\n";
    let [a, b] = [A, B].map(|puzzle| drawn(puzzle, SHEET, "", ""));
    assert_eq!(outcomes(["Puzzle,1,,,,,,,\n", bare, &a, bare, bare].concat()), [ok(A)]);
    assert_eq!(outcomes([&b, bare, &a, bare, &b, bare, &a].concat()), [ok(B), ok(A), ok(B), ok(A)]);
    assert_eq!(outcomes(drawn(B, SHEET, "", bare)), [ok(B)]);
    for row in [",c,c,c,c,c,c,c,c,c", "c,c,c,c,c,c,c,c,c,,", "c,c,c,,c,c,c,,c,c,c"] {
        assert_eq!(outcomes(drawn(A, row, "", "")), [ok(A)], "{row}");
    }
    let edgeless = drawn(&(".".repeat(9) + &A[9..]), SHEET, "", "") + bare;
    assert_eq!(outcomes(edgeless), [Err((2, Fault::UnclearEdges))]);
}

#[test]
fn names_of_rows_and_columns_are_not_cells() {
    let forms = [
        ("  1 2 3 4 5 6 7 8 9\n", "ABCDEFGHJ", "N c c c | c c c | c c c", "."),
        ("  A B C D E F G H I\n", "123456789", "N | c c c c c c c c c", "."),
        ("", "123456789", "Row N: ccccccccc", "0"),
        (",0,1,2,3,4,5,6,7,8\n", "012345678", "N,c,c,c,c,c,c,c,c,c", ""),
        ("\t1\t2\t3\t4\t5\t6\t7\t8\t9\n", "abcdefghi", "N\tc\tc\tc\tc\tc\tc\tc\tc\tc", ""),
        ("0,1,2,3,4,5,6,7,8\n", "", SHEET, "0"),
        ("1,2,3,4,5,6,7,8,9\n", "", SHEET, ""),
    ];
    for (heading, names, row, empty) in forms {
        let named = |puzzle| {
            let rows = drawn(puzzle, row, empty, "");
            names.chars().fold(rows, |rows, name| rows.replacen('N', &name.to_string(), 1))
        };
        let file = format!("{heading}{}\n{heading}{}", named(A), named(B));
        assert_eq!(outcomes(&file), [ok(A), ok(B)], "\n{file}");
    }
    let counting = format!("123456789{}", &A[9..]);
    assert_eq!(outcomes(drawn(&counting, SHEET, "", "")), [ok(&counting)]);
    let one_empty_row = format!("{}.........{}", &A[..36], &A[45..]);
    let headed = format!("1,2,3,4,5,6,7,8,9\n{}", drawn(&one_empty_row, SHEET, "", ""));
    assert_eq!(outcomes(headed), [ok(&one_empty_row)]);
    let slip = drawn(A, "c c c c c c c c c", ".", "").replacen('.', "b", 1);
    assert_eq!(outcomes(slip), [Err((1, Fault::Character('b')))]);
}

#[test]
fn a_grid_is_read_from_a_message_or_a_program() {
    let [plain, solved] = [A, &solution(A)].map(|grid| drawn(grid, "ccccccccc", ".", ""));
    let list = drawn(A, "[c, c, c, c, c, c, c, c, c],", "0", "");
    for file in [
        format!("Sam wrote:\n>\n{}", drawn(A, "> ccc ccc ccc", ".", ">\n")),
        plain.replace("...", "…"),
        drawn(A, "c c c c c c c c c", "–", ""),
        format!("15.3.2027\n{plain}Answer:\n{solved}"),
        format!("grid = [{list}]"),
        format!("array([{list}])"),
        format!("{{\"puzzle\": [{}]}}", list.replace('\n', "").trim_end_matches(',')),
        format!("int grid[9][9] = {{{}}};", list.replace('[', "{").replace(']', "}")),
    ] {
        assert_eq!(outcomes(&file), [ok(A)], "\n{file}");
    }
}

#[test]
fn other_programs_files_give_only_their_givens() {
    let [a, solved] = [A, &solution(A)].map(|grid| drawn(grid, "ccccccccc", ".", ""));
    let sdk =
        format!("#A Someone\n#B 27/08/2009\n[Puzzle]\n{a}[State]\n{solved}[PencilMarks]\n,29,,\n");
    let ss = format!(
        " *-----*\n{} *-----*\n\nI001\nE45002345\n",
        drawn(A, " |ccc|ccc|ccc|", ".", " |-+-|\n")
    );
    let zeros = A.replace('.', "0");
    let xml = format!(
        "<?xml version='1.0'?><opensudoku>\n<!-- <game data='1'/> -->\n<game note='data=\"2\"'\n data = \"{zeros}\"/></opensudoku>"
    );
    let played: String = A
        .chars()
        .map(|c| if c == '.' { "4|1,2,|1|".into() } else { format!("{c}|-|0|") })
        .collect();
    let saved = format!("<opensudoku version=\"2\"><game data=\"version: 1&#10;{played}\" />");
    let with_solution = format!("Puzzle\n{a}Solution\n{solved}Solution: {}", solution(A));
    for file in
        [sdk, ss, xml, saved, with_solution, format!("[Hard]\n{a}"), format!("# {B}\n#{B}\n{A}")]
    {
        assert_eq!(outcomes(&file), [ok(A)], "{file}");
    }
}

#[test]
fn xml_hides_nothing_after_its_end_or_in_a_tag_that_is_cut_short() {
    assert_eq!(
        outcomes(format!("<opensudoku><game data='{A}'/></opensudoku>\n{B}")),
        [ok(A), ok(B)]
    );
    let cut_short = "<opensudoku><game data='53..7\n\0";
    assert_eq!(outcomes(cut_short), [Err((1, Fault::CellCount(5))), Err((2, Fault::NotText))]);
}

#[test]
fn xml_is_read_by_its_own_rules() {
    let (start, end) = A.split_at(40);
    for game in [
        format!("<game note='a > b'\n data='{A}'/>"),
        format!("<game data={A}/>"),
        format!("<game data='{start}&#10;{end}'></game>"),
        format!("<![CDATA[ > <game data='1'/>\n]]><!-- > <game\n data='2'/> --><game data='{A}'/>"),
    ] {
        let file = format!("<?xml version='1.0'?><!DOCTYPE opensudoku [<!ELEMENT a ANY>]>\n{game}");
        assert_eq!(outcomes(&file), [ok(A)], "{file}");
    }
}

#[test]
fn a_damaged_tag_spoils_only_its_own_puzzle() {
    for (tag, fault) in [
        (format!("<game data=\"{A}/>"), Fault::Character('/')),
        ("<game data='&what;'/>".into(), Fault::Character('&')),
        ("<game data='53..7".into(), Fault::CellCount(5)),
        ("<game".into(), Fault::CellCount(0)),
    ] {
        let file = format!("<opensudoku>\n{tag}\n<game data=\"{B}\"/></opensudoku>\n{A}");
        assert_eq!(outcomes(&file), [Err((2, fault)), ok(B), ok(A)], "{file}");
    }
}

#[test]
fn a_separator_in_quotes_divides_nothing_unless_a_whole_row_is_quoted() {
    for row in ["\"c,c,c,c,c,c,c,c,c\"", "\"c;c;c;c;c;c;c;c;c\",,", "\"c,c,c,c,c,c,c,c,c\";"] {
        assert_eq!(outcomes(drawn(A, row, "", "")), [ok(A)], "{row}");
    }
    assert_eq!(outcomes(drawn(A, SHEET, "", "").replacen('5', "\"5", 1)), [ok(A)]);
    let decimal = drawn(A, SHEET, "", "").replacen('5', "\"5,5\"", 1);
    assert_eq!(outcomes(decimal), [Err((1, Fault::Field(2)))]);
    let solution = solution(A);
    for table in [
        format!("id,puzzle,solution\n\"May 2, 2027\",,{solution}\n3,{A},{solution}"),
        format!("\"puzzle,solution\"\n\",{solution}\"\n\"{A},{solution}\""),
    ] {
        assert_eq!(outcomes(&table), [Err((2, Fault::MissingPuzzle)), ok(A)], "{table}");
    }
}

#[test]
fn the_encoding_and_the_line_ends_make_no_difference() {
    let text = format!("Café 🙂\n{}\n{B}\n53..7", drawn(A, "ccccccccc", ".", ""));
    let expected = read::all(text.as_bytes());
    let widen = |c: char| {
        if c == '.' || c.is_ascii_digit() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }
    };
    for text in [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.chars().map(widen).collect(),
    ] {
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.into_bytes(), little, big] {
            assert_eq!(read::all(&bytes), expected);
        }
    }
    assert_eq!(outcomes([b"Caf\xe9\n", A.as_bytes()].concat()), [ok(A)]);
    let cut_by_head =
        [0xff, 0xfe].into_iter().chain(A.bytes().flat_map(|byte| [byte, 0])).chain([b'\n']);
    assert_eq!(outcomes(Vec::from_iter(cut_by_head)), [ok(A)]);
    let unmarked = Vec::from_iter(A.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(outcomes(unmarked), [Err((1, Fault::NotText))]);
}

#[test]
fn a_puzzle_knows_its_line_and_its_label() {
    let file =
        format!("id,puzzle\nhard-7,{A}\n\nGrid 01\n{}{B} 3.4", drawn(A, "ccccccccc", "0", ""));
    let found = read::all(file.as_bytes()).into_iter().map(Result::unwrap);
    let found: Vec<_> = found.map(|found| (found.line, found.label)).collect();
    assert_eq!(found, [(2, Some("hard-7".into())), (5, Some("Grid 01".into())), (14, None)]);
}

#[test]
fn a_damaged_line_is_named_and_its_neighbours_are_read() {
    let solution = solution(A);
    let faults = [
        (A[..80].to_string(), Fault::CellCount(80)),
        (A[..12].to_string(), Fault::RowLength(12)),
        (format!("{A}1"), Fault::CellCount(82)),
        (format!("{},{solution}", &A[1..]), Fault::CellCount(80)),
        (A.replacen('9', "o", 1), Fault::Character('o')),
        (format!("{}/{}", &A[..40], &A[41..]), Fault::Character('/')),
        ("1..G.A..".repeat(31), Fault::CellCount(248)),
        ("4.08077E+80,4.38177E+80".into(), Fault::Rounded),
        (format!("{A} {B}"), Fault::SeveralPuzzles(2)),
        (format!("{A}\0"), Fault::NotText),
        ("1".repeat(LONGEST_LINE + 1), Fault::LongLine),
    ];
    for (line, fault) in faults {
        assert_eq!(outcomes(format!("{A}\n{line}\n{B}")), [ok(A), Err((2, fault)), ok(B)]);
    }
    for row in [format!("2,,{solution}"), "2,n/a,".into()] {
        let table = format!("id,puzzle,solution\n{row}\n3,{A},{solution}");
        assert_eq!(outcomes(table), [Err((2, Fault::MissingPuzzle)), ok(A)]);
    }
}

#[test]
fn a_damaged_grid_does_not_borrow_from_its_neighbours() {
    for (row, empty, band) in [DRAWINGS[0], DRAWINGS[4], DRAWINGS[11]] {
        let good = drawn(A, row, empty, band);
        let second = good.split_inclusive('\n').nth(1).unwrap();
        let start = good.lines().count() + 2;
        let damages = [
            (String::new(), (start, Fault::RowCount(8))),
            (second.repeat(2), (start, Fault::RowCount(10))),
            (second.replace(",2", "").replace('2', ""), (start + 1, Fault::RowLength(8))),
        ];
        for (damaged, error) in damages {
            let file = format!("{good}\n{}\n{good}", good.replace(second, &damaged));
            assert_eq!(outcomes(&file), [ok(A), Err(error), ok(A)], "\n{file}");
        }
    }
    let mistyped = drawn(A, "ccccccccc", ".", "").replacen('6', "b", 1);
    assert_eq!(outcomes(mistyped), [Err((3, Fault::Character('b')))]);
    for bad in ["10", "NaN", "#DIV/0!", "1.5"] {
        let sheet = drawn(A, SHEET, "0", "").replacen('0', bad, 1);
        assert_eq!(outcomes(sheet), [Err((1, Fault::Field(1)))], "{bad}");
        let sparse = drawn(A, SHEET, "", "").replace(",9,2", &format!(",{bad},2"));
        assert_eq!(outcomes(sparse.replace(',', "\t")), [Err((2, Fault::Field(8)))], "{bad}");
    }
}

#[test]
fn a_grid_of_another_size_is_one_error() {
    let rows = [
        ("1 . . 12 . . 3 . . 10 . .\n", 12),
        ("1,,,12,,16,,,3,,,10,,,7,,25,,,,9,,,8,\n", 25),
        ("1 . . 4\n", 4),
    ];
    for (row, side) in rows {
        let file = format!("{A}\n{}{B}", row.repeat(side));
        assert_eq!(outcomes(file), [ok(A), Err((2, Fault::OtherSize(side))), ok(B)], "{row}");
    }
}

#[test]
fn an_input_with_no_puzzle_says_so() {
    for (file, seen) in [
        ("", ""),
        ("\n", ""),
        ("a", "a"),
        ("puzzle,solution\n", "puzzle,solution"),
        ("Dear all,\nno puzzle today.", "Dear all,"),
        ("<?xml?><a/>", "a"),
    ] {
        assert_eq!(outcomes(file), [Err((1, Fault::NoPuzzle(seen.into())))], "{file}");
    }
    let message = Fault::NoPuzzle("Dear all,".into()).to_string();
    assert!(message.contains("begins \"Dear all,\"") && message.contains("SumoCue"), "{message}");
    assert_eq!(outcomes(b"PK\x03\x04\x14\0\0\0"), [Err((1, Fault::NotText))]);
}

#[test]
fn a_long_line_is_refused_before_it_ends() {
    let mut reader = Reader::of_kind(Default::default());
    assert_eq!(reader.push(&vec![b' '; LONGEST_LINE]), []);
    assert_eq!(reader.push(b" ")[0].as_ref().unwrap_err().fault, Fault::LongLine);
}

#[test]
fn grids_without_end_come_out_as_they_go_in() {
    for (band, between) in [("", ""), ("\n", "\n"), ("---\n", "\n")] {
        let file = (drawn(A, "ccccccccc", ".", band) + between).repeat(2500);
        let mut reader = Reader::of_kind(Default::default());
        let mut items = reader.push(file.as_bytes());
        assert!(items.len() > 1500);
        items.extend(reader.finish());
        assert_eq!(items.len(), 2500);
        assert!(items.iter().all(|item| item.as_ref().unwrap().sudoku.cells() == A));
    }
}

#[test]
#[ignore = "needs SUDOKU_TEST_DATA"]
fn files_that_other_programs_saved_give_all_their_puzzles() {
    let files = [
        ("files/easy.opensudoku", 100),
        ("files/fichekk-Hard-1.txt", 1),
        ("files/grid-9x9.csv", 1),
        ("files/kaggle-3m.csv", 200),
        ("files/qqwing-readable.txt", 5),
        ("files/qqwing.csv", 5),
        ("files/sadman-full.sdk", 1),
        ("files/sudocue_snow2005.sdm", 100),
        ("files/top12.ss", 1),
        ("techniques/x.txt", 98),
        ("top1465.txt", 1465),
    ];
    for (name, count) in files {
        let items = read::all(crate::public_data(name).as_bytes());
        let grids = items.into_iter().map(|item| item.expect(name).sudoku.narrow().unwrap().givens);
        let puzzles = grids.filter(
            |grid| matches!(Sudoku::from(*grid).solve(), Ok(Solutions::One(full)) if full != *grid),
        );
        assert_eq!(puzzles.count(), count, "{name}");
    }
}
