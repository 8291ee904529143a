//! What `build` puts in a site.

use crate::support::{Project, assert_has, stderr, stdout};
use serde_json::Value;
use std::collections::HashSet;
use sudoku_press_generator::{Grid, Name, Sudoku};

#[test]
fn one_thread_and_two_build_the_same_bytes() {
    let project = Project::new();
    project.build(&["--jobs", "1", "--out", "one"]);
    project.build(&["--jobs", "2", "--out", "two"]);
    assert!(project.files("one") == project.files("two"));
}

#[test]
fn a_puzzle_page_holds_the_puzzle_of_its_number() {
    let project = Project::new();
    project.build(&[]);
    let givens = project.press(&["generate", "--level", "expert", "--numbers", "2"]).assert();
    let page = project.read("dist/puzzles/expert/000002.html");
    assert_has(&page, stdout(&givens.success()).trim());
    assert_has(&page, "Rated Expert. Hardest technique needed: X-Wing.");
    assert!(!page.contains("that was asked for"));
}

#[test]
fn a_puzzle_page_draws_its_givens_and_its_answer() {
    let project = Project::new();
    project.write("templates/offline.html", "{{ '1.3456789.2' | rows }}").build(&[]);
    assert_eq!(project.read("dist/offline.html"), "[[1, 0, 3, 4, 5, 6, 7, 8, 9], [0, 2]]");

    let made =
        project.press(&["generate", "--level", "easy", "--numbers", "1", "--format", "json"]);
    let made: Value = serde_json::from_str(&stdout(&made.assert().success())).unwrap();
    let (givens, solution) = (made["puzzle"].as_str().unwrap(), made["solution"].as_str().unwrap());
    let page = project.read("dist/puzzles/easy/000001.html");
    let tables = page.split("<table").skip(1).map(|rest| rest.split("</table>").next().unwrap());
    let [board, answer] = Vec::from_iter(tables)[..] else { panic!("{page}") };
    let cells = |table: &str, marked: bool| -> String {
        assert_eq!(table.matches("<tr>").count(), 9);
        let cells = table.split("<td").skip(1);
        let cells = cells.map(|cell| if cell.contains("entry") && !marked { "" } else { cell });
        cells.map(|cell| cell.chars().find(char::is_ascii_digit).unwrap_or('.')).collect()
    };
    assert_eq!(
        [cells(board, true), cells(answer, false), cells(answer, true)],
        [givens, givens, solution]
    );
    assert!(!page.contains("verbatim"));
}

#[test]
fn a_search_cut_short_shows_the_true_rating_and_says_so() {
    let project = Project::new();
    project
        .press(&["build", "--catalog", "12", "--numbers", "1", "--attempt-limit", "1"])
        .assert()
        .success();
    let mut rates_as_its_level = HashSet::new();
    for (path, page) in project.files("dist/puzzles") {
        let page = String::from_utf8(page).unwrap();
        let data = page.split("application/json>").nth(1).unwrap().split('<').next().unwrap();
        let data: Value = serde_json::from_str(data).unwrap();
        let givens: Grid = data["puzzle"]["givens"].as_str().unwrap().parse().unwrap();
        let rating = Sudoku::from(givens).rate().rating.name();

        let id: Name = data["puzzle"]["id"].as_str().unwrap().parse().unwrap();
        let is_fallback = id.generate_within(1).is_fallback;
        assert_eq!(data["puzzle"]["is_fallback"], is_fallback);
        assert_eq!(page.contains("not the level asked for: rated"), is_fallback, "{path}");
        assert_eq!(data["puzzle"]["rating"], rating);
        assert_has(&page.to_lowercase(), &format!("rated {}", rating.replace('-', " ")));
        assert_eq!(page.contains("puzzle that was asked for"), is_fallback, "{path}");
        if is_fallback {
            rates_as_its_level.insert(rating == id.level().name());
        }
    }
    // An Expert fallback may itself rate Expert.
    assert_eq!(rates_as_its_level.len(), 2);
}

#[test]
fn previous_and_next_step_over_the_numbers_without_a_page() {
    let project = Project::new();
    project.write("sudoku-press.toml", "levels = ['easy']\ncatalog = 2\nnumbers = '999998-999999'");
    project.press(&["build"]).assert().success();
    let pages = project.files("dist/puzzles/easy").into_keys().collect::<Vec<_>>();
    assert_eq!(pages, ["000001.html", "000002.html", "999998.html", "999999.html"]);
    let page = |number: &str| project.read(&format!("dist/puzzles/easy/{number}.html"));
    assert_has(&page("000002"), "easy/999998.html");
    assert_has(&page("999998"), "easy/000002.html");
    assert!(!page("000001").contains("rel=prev") && !page("999999").contains("rel=next"));
}

#[test]
fn a_long_catalog_is_paged_and_the_help_quotes_its_size() {
    let project = Project::new();
    project.write("sudoku-press.toml", "levels = ['easy']\ncatalog = 101\nnumbers = '1'");
    project.press(&["build"]).assert().success();
    let entries = |page: &str| project.read(page).matches("data-puzzle=").count();
    assert_eq!((entries("dist/catalog/easy.html"), entries("dist/catalog/easy-2.html")), (100, 1));
    assert_has(&project.read("dist/help/generator.html"), "lists 101 puzzles");
}

#[test]
fn a_wrong_call_gets_one_line_with_the_valid_values_and_changes_nothing() {
    let project = Project::new();
    project.build(&[]);
    let before = project.files("");
    for (flag, value, mend) in [
        ("--numbers", "0-5", "from 1 to 999999"),
        ("--numbers", "1-1000000", "from 1 to 999999"),
        ("--numbers", "9-3", "put the lower number first: 3-9"),
        ("--catalog", "0", "from 1 to 10000"),
        ("--catalog", "-4", "from 1 to 10000"),
        ("--base-url", "example.org", "like https://example.org/sudoku/"),
        ("--zip", "notes.txt", "ends in .zip"),
    ] {
        let error = stderr(&project.press(&["build", flag, value]).assert().code(2));
        assert_eq!(error.lines().count(), 1, "{error}");
        assert_has(&error, value);
        assert_has(&error, mend);
    }
    assert!(project.files("") == before);
}
