//! The files in `files/`, each in a form that people keep, and the labels and solutions in such forms.

use crate::named;
use crate::text::{A, B, drawn, ok, outcomes, solution};
use sudoku_press_reader::{self as read, Fault};

pub fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/reader/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn labels(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let items = read::all(bytes.as_ref()).into_iter();
    items.map(|item| item.unwrap().label.unwrap_or_default()).collect()
}

#[test]
fn each_file_gives_its_puzzles_and_nothing_else() {
    let files = [
        ("solution-on-next-line.txt", "hard-1 hard-2"),
        ("doubled-bar.opensudoku digit-a-line.txt latex.tex", "hard-1"),
        ("null-cells.json empty-string-cells.json indented-array.json", "hard-1"),
        ("solutions-list.json null-grid-dropped.json named-flat-lists.json", "hard-1 hard-2"),
        ("indented-records.json", "hard-1 hard-2 hard-3"),
        ("version-2.opensudoku version-4.opensudoku version-5.opensudoku", "easy-1"),
        ("angle-in-attribute.opensudoku", "easy-1"),
        ("size-line.txt table.html", "hard-1"),
        ("hash-titles.csv", "hard-1 hard-2 hard-3"),
        ("dash-empty-row.txt", "hard-8"),
        ("api-reply.json", "hard-1"),
        ("one-line-records.json one-line-arrays.json", "hard-1 hard-2 hard-3"),
    ];
    for (files, puzzles) in files {
        let expected = puzzles.split(' ').map(|name| ok(&named(name).sudoku.cells()));
        let expected = Vec::from_iter(expected);
        for name in files.split(' ') {
            assert_eq!(outcomes(file(name)), expected, "{name}");
        }
    }
}

#[test]
fn an_ambiguous_file_gets_one_message_with_its_cause() {
    for (name, cause) in [
        ("candidates.sdx", "pencil marks"),
        ("pencil-marks.txt", "pencil marks"),
        ("four-by-four.csv", "--kind 4x4"),
    ] {
        let [Err(error)] = &read::all(&file(name))[..] else { panic!("{name}") };
        assert!(error.to_string().contains(cause), "{name}: {error}");
    }
    assert_eq!(outcomes("1.3.5.7.9".repeat(81)), [Err((1, Fault::PencilMarks))]);
}

#[test]
fn a_label_is_kept_whole_wherever_it_stands() {
    for name in ["label-after.csv", "label-with-id.csv", "label-above.txt"] {
        assert_eq!(labels(file(name)), ["Monday"], "{name}");
    }
    assert_eq!(labels(file("label-quoted.csv")), ["Monday, week 1", "The \"Big\" one"]);
    assert_eq!(labels(file("label-cyrillic.txt"))[0].chars().count(), 45);
    let garbled = read::all(&file("label-windows-1252.csv"));
    assert_eq!(
        Vec::from_iter(garbled.iter().flatten().map(|it| it.has_garbled_label())),
        [true; 2]
    );

    let (solved, grid) = (solution(A), drawn(A, "ccccccccc", ".", ""));
    for (form, label) in [
        ("Week 1 – Tom’s… best!\n%G", "Week 1 – Tom’s… best!"),
        ("== The \"Big\" one ==\n%P", "The \"Big\" one"),
        ("Monday, week 1: %P", "Monday, week 1"),
        ("Week 1 – Monday;%P;%S", "Week 1 – Monday"),
        ("7,Monday,%P", "Monday"),
        ("%P\t%S\t3.4\tMonday", "Monday"),
        ("%P Monday # from Sam", "Monday"),
        ("12. %P", "12"),
        ("monday = \"%P\";", "monday"),
        ("Nr;Rätsel;Titel\n7;%P;Montag", "Montag"),
        ("id,title,puzzle\n7,,%P", "7"),
        ("| Puzzle | Name |\n|---|---|\n| %P | Monday |", "Monday"),
        ("puzzle,solution,source\n%P,%S,a book", ""),
        ("Puzzle,\n%P,", ""),
        ("Puzzle:\n%P", ""),
        ("Our best puzzles\n\n%P", ""),
        ("49151\n%P", ""),
        ("%P hard hidden-pair", ""),
    ] {
        let text = form.replace("%P", A).replace("%S", &solved).replace("%G", &grid);
        assert_eq!(labels(&text), [label], "{form}");
    }
}

#[test]
fn a_solution_next_to_its_puzzle_or_under_a_heading_is_not_a_puzzle() {
    let [a, b] = [A, B].map(solution);
    let draw = |grid: &str| drawn(grid, "c c c c c c c c c", ".", "");
    for text in [
        format!("{A}\n{a}\n{B}\n{b}"),
        format!("{a}\n{A}\n{b}\n{B}"),
        format!("{A}\n{B}\n\n{a}\n{b}"),
        format!("{A}\n{B}\nLösungen\n{}{}", draw(&a), draw(&b)),
        format!("{A}{a}\n{B}{b}"),
        format!("{}\n{}\n{B}\nLösung\n{b}", draw(A), draw(&a)),
        format!("{A}\n{B}\n\nAnswers\n\nNo. 1\n{}No. 2\n{}", draw(&a), draw(&b)),
    ] {
        assert_eq!(outcomes(&text), [ok(A), ok(B)], "{text}");
    }
    assert_eq!(outcomes(format!("{A}\n{b}\n{b}")), [ok(A), ok(&b), ok(&b)]);
    assert_eq!(outcomes(format!("{A}\n{B}\n{a}")), [ok(A), ok(B), ok(&a)]);
    let empty = ".".repeat(81);
    assert_eq!(outcomes(format!("{empty}\n{a}")), [ok(&empty), ok(&a)]);
}

#[test]
fn dashes_are_an_empty_row_only_where_a_grid_needs_one() {
    for (row, band) in [
        ("ccccccccc", ""),
        ("ccccccccc", "---------\n"),
        ("ccc|ccc|ccc", "---+---+---\n"),
        ("c c c c c c c c c", "\n"),
        ("c,c,c,c,c,c,c,c,c", ""),
    ] {
        let text = [B, A, B].map(|puzzle| drawn(puzzle, row, "-", band)).join("\n");
        assert_eq!(outcomes(&text), [ok(B), ok(A), ok(B)], "\n{text}");
    }
    let ruled = format!("---------\n{}", drawn(A, "ccccccccc", ".", "---------\n")).repeat(1200);
    assert_eq!(outcomes(ruled), vec![ok(A); 1200]);
}

#[test]
fn programs_and_typesetters_have_their_own_empty_cells() {
    for text in [
        format!("board = [\n{}]", drawn(B, "  [c, c, c, c, c, c, c, c, c],", "None", "")),
        format!("[\n{}];", drawn(B, "  ['c', 'c', 'c', 'c', 'c', 'c', 'c', 'c', 'c'],", "", "")),
        format!("grid:\n{}", drawn(B, "  - [c, c, c, c, c, c, c, c, c]", "0", "")),
        format!("  grid: \"{}\",", B.replace('.', " ")),
        format!("easy = [{}]", drawn(B, "c,c,c,c,c,c,c,c,c,", "0", "").replace('\n', "")),
        drawn(B, r"c & c & c & c & c & c & c & c & c \\", "", "\\hline\n"),
    ] {
        assert_eq!(outcomes(&text), [ok(B)], "\n{text}");
    }
    let column: String = A.chars().skip(1).flat_map(|cell| [cell, '\n']).collect();
    assert_eq!(outcomes(column), [Err((1, Fault::CellCount(80)))]);
}

#[test]
fn cells_that_stand_apart_may_share_their_line_with_a_label_and_a_solution() {
    let spaced = |grid: &str, row| drawn(grid, row, "0", "").replace('\n', "");
    let solved = solution(A);
    let [cells, listed] = [A, &solved].map(|grid| spaced(grid, "[c,c,c,c,c,c,c,c,c],"));
    let [cells, listed] = [cells, listed].map(|rows| format!("[{}]", rows.trim_end_matches(',')));
    for (line, label) in [
        (format!("Day 2: {}", spaced(A, "c c c c c c c c c ")), "Day 2"),
        (format!("Monday {}", spaced(A, "ccccccccc ")), "Monday"),
        (format!("{}Monday", spaced(A, "c,c,c,c,c,c,c,c,c,")), "Monday"),
        (format!("Monday;{}{solved}", spaced(A, "c;c;c;c;c;c;c;c;c;")), "Monday"),
        (format!("7,\"{cells}\",\"{listed}\""), "7"),
    ] {
        assert_eq!(outcomes(&line), [ok(A)], "{line}");
        assert_eq!(labels(&line), [label], "{line}");
    }
    let short = format!("Monday: {}", &spaced(A, "c c c c c c c c c ")[2..]);
    assert_eq!(outcomes(format!("{B}\n{short}")), [ok(B), Err((2, Fault::CellCount(80)))]);
}

#[test]
fn a_grid_with_an_unknown_sign_for_empty_is_never_taken_for_a_title() {
    for sign in ['o', '?', 'b'] {
        let text = format!("{B}\n{}", A.replace('.', &sign.to_string()));
        assert_eq!(outcomes(text), [ok(B), Err((2, Fault::Character(sign)))]);
    }
    let text = format!("{B}\n{}", drawn(A, "c c c c c c c c c", "?", ""));
    assert_eq!(outcomes(text), [ok(B), Err((2, Fault::Character('?')))]);
}

#[test]
fn xml_may_hold_its_puzzles_in_any_attribute_or_text() {
    let solved = solution(A);
    for xml in [
        format!(
            "<opensudoku><game cells_data='{A}'/><game original_values='{B}' data='{solved}'/>"
        ),
        format!("<?xml version='1.0'?><all><one cells='{A}' done='{solved}'/><one>{B}</one></all>"),
        format!(
            "<?xml?><a><b id='1'><name>Sam</name>{}</b>{B}</a>",
            drawn(A, "<r>ccccccccc</r>", ".", "")
        ),
        format!("<?xml version='1.0'?>\n<all>\n{A}\n<!-- {A} -->\n{B}\n</all>"),
    ] {
        assert_eq!(outcomes(&xml), [ok(A), ok(B)], "{xml}");
    }
}

#[test]
fn a_title_may_begin_with_a_comments_mark() {
    assert_eq!(labels(file("hash-titles.csv")), ["#Monday", "#N/A", "Three"]);
    let spaced = drawn(A, "c,c,c,c,c,c,c,c,c,", "0", "").replace('\n', "");
    for line in ["#Monday %P", "# 1,%P", "#,%P", "//Monday;%P", "\"#1, easy\",%P", "#Monday,%C"] {
        assert_eq!(outcomes(line.replace("%P", A).replace("%C", &spaced)), [ok(A)], "{line}");
    }
    assert_eq!(outcomes(format!("[Puzzle]\n{A}\n[Hard]\n{B}")), [ok(A), ok(B)]);
}

#[test]
fn only_the_whole_word_calls_a_grid_a_solution() {
    let solved = solution(A);
    assert_eq!(outcomes(file("label-resolution.txt")), [ok(&solved)]);
    for (key, is_kept) in [("RESOLUTION", true), ("fullSolution", false), ("the_answers", false)] {
        let outcomes = outcomes(format!(r#"{{"puzzle": "{B}", "{key}": "{solved}"}}"#));
        assert_eq!(outcomes.contains(&ok(&solved)), is_kept, "{key}");
    }
}

#[test]
fn an_html_table_is_read_as_a_sheet() {
    let row = |cell: &str| format!("<tr>{}", cell.repeat(9));
    let table = |rows: String| format!("<p>Our puzzle</p>\n<TABLE class=a>\n{rows}</TABLE>");
    for html in [
        table(drawn(B, &row("<td>c</td>"), "&nbsp;", "</tbody><tbody>")),
        table(drawn(B, &row("\n<TD>\n <b>c</b>\n"), "", "")),
        table(drawn(B, &row("<td><input value='c'>"), "", "")).replace('\n', ""),
        table(format!("<tr><td><pre>\n{}</pre>", drawn(B, "ccc|ccc|ccc", ".", "---+---+---\n"))),
        table(format!("<tr><th>Name<th>Puzzle<tr><td>Monday<td>{B}")),
        table(format!("<tr><td><a href='play?p={B}'>Play</a>")),
    ] {
        assert_eq!(outcomes(format!("{html}\n{A}")), [ok(B), ok(A)], "{html}");
    }
    let text = format!("No <table> here\n{}{A}", drawn(B, "ccccccccc", ".", ""));
    assert_eq!(outcomes(text), [ok(B), ok(A)]);
}
