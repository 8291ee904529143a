//! Other programs' codes and links.

use crate::files::file;
use crate::kinds::read;
use crate::named;
use sudoku_press_generator::{Kind, Solutions};

fn text(name: &str) -> String {
    String::from_utf8(file(name)).unwrap().trim().to_owned()
}

#[test]
fn a_code_gives_its_puzzle_alone_or_in_any_other_form() {
    for (name, puzzles) in [
        ("jigsaw-link.txt", "jigsaw-easy-1"),
        ("jigsaw-sumocue.txt", "jigsaw-easy-1"),
        ("killer-jsudoku.txt", "killer-medium-1"),
        ("killer-link.txt", "killer-medium-1"),
        ("solo-ids.txt", "hard-1 diagonal-easy-1"),
    ] {
        let expected = Vec::from_iter(puzzles.split(' ').map(|it| named(it).sudoku.to_string()));
        for form in
            ["%", "Monday: %", "7,%,hard", "7;\"%\"", "[Play](%)", r#"{"id": 7, "code": "%"}"#]
        {
            let lines =
                String::from_iter(text(name).lines().map(|it| form.replace('%', it) + "\n"));
            assert_eq!(read(Kind::Classic, &lines), expected, "{lines}");
        }
    }
    let diagonal = named("diagonal-easy-1").sudoku;
    let link = format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={}", diagonal.cells());
    assert_eq!(read(Kind::Classic, &link), [diagonal.to_string()]);
}

/// Solo made these, three of each kind. Read in any other way, they would not have one solution.
#[test]
fn solos_puzzles_of_every_kind_are_proper() {
    use Kind::{Classic, Diagonal, FourByFour, Jigsaw, Killer, SixBySix};
    let items = sudoku_press_reader::all(&file("solo-every-kind.txt"));
    let puzzles = Vec::from_iter(
        items.into_iter().map(|item| item.unwrap().sudoku.narrow().unwrap().clone()),
    );
    let kinds = [FourByFour, SixBySix, Classic, Diagonal, Jigsaw, Killer].map(|kind| [kind; 3]);
    assert_eq!(Vec::from_iter(puzzles.iter().map(|it| it.rules.kind())), kinds.concat());
    for puzzle in puzzles {
        assert!(matches!(puzzle.solve(), Ok(Solutions::One(_))), "{puzzle}");
    }
}

#[test]
fn a_code_keeps_both_its_rules() {
    let solo = text("solo-every-kind.txt");
    let jigsaw = solo.lines().find(|line| line.starts_with("9j:")).unwrap();
    for (code, part) in [
        (jigsaw.replace("9j:", "9jx:"), " mixed:r1"),
        (text("killer-jsudoku.txt").replace("::k", ":d:k"), "-c11"),
    ] {
        let [line] = &read(Kind::Classic, &code)[..] else { panic!("{code}") };
        assert!(line.contains("falling-rising") && line.contains(part), "{line}");
    }
}

#[test]
fn a_code_that_is_damaged_or_has_other_rules_is_refused_with_its_cause() {
    let solo = text("solo-every-kind.txt");
    let solo = |start| solo.lines().find(|line| line.starts_with(start)).unwrap();
    let cut = |code: &str| code[..code.len() - 9].to_owned();
    let (link, grid) = (text("jigsaw-link.txt"), named("easy-1").sudoku);
    for (code, cause) in [
        (cut(solo("3x3:")), "code of Solo is cut short"),
        (cut(solo("9j")), "code of Solo is cut short"),
        (cut(&text("killer-jsudoku.txt")), "code of JSudoku is cut short"),
        (cut(&text("jigsaw-sumocue.txt")), "code of SumoCue is cut short"),
        (cut(&text("killer-link.txt")), "code of SudokuWiki is cut short"),
        (cut(&link), "a map of regions has 81 characters, and this has 72"),
        (solo("2x3").replace("2x3", "3x2"), "boxes are 3 high and 2 wide"),
        ("4x4:c3b10_12c5a8_16".into(), "code of Solo is cut short"),
        (link.replace("jigmap=", "shape=4&x="), "gives its regions only a number"),
        (link.replace("&jigmap=", "&x="), "this Jigsaw has no regions"),
        (
            format!("https://www.f-puzzles.com/?load={}", "N4Ig".repeat(40)),
            "code of f-puzzles is cut short",
        ),
    ] {
        let items = read(Kind::Classic, &format!("{code}\n{grid}"));
        assert!(items[0].contains(cause), "{code}: {items:?}");
        assert_eq!(items[1..], [grid.to_string()]);
    }
}
