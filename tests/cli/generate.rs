//! `generate` prints the library's puzzles, in order, in each format.

use crate::support::{Project, assert_has, stderr, stdout};
use serde_json::{Value, json};
use sudoku_press_generator::{Name, NumberedAt};

fn generate(args: &[&str]) -> String {
    stdout(&Project::new().press(&["generate", "--level", "hard"]).args(args).assert().success())
}

fn puzzle(name: &str) -> NumberedAt {
    name.parse::<Name>().unwrap().generate_at().unwrap()
}

#[test]
fn puzzles_come_in_order_at_any_thread_count() {
    let line = |number| format!("{}\n", puzzle(&format!("hard-{number}")).sudoku.givens);
    let expected: String = (1..=600).map(line).collect();
    for jobs in ["1", "3"] {
        assert_eq!(generate(&["--numbers", "1-600", "--jobs", jobs]), expected);
    }
}

#[test]
fn json_and_csv_have_the_documented_fields() {
    let id = "hard-999999-asym";
    let made = puzzle(id);
    let (givens, solution) = (made.sudoku.givens.to_string(), made.solution.to_string());
    let (count, technique) =
        (made.sudoku.givens.filled().len(), made.sudoku.rate().technique.unwrap().name());
    let format = |name| generate(&["--numbers", "999999", "--asymmetric", "--format", name]);

    assert_eq!(
        serde_json::from_str::<Value>(&format("json")).unwrap(),
        json!({"id": id, "puzzle": givens, "solution": solution, "givens": count, "rating": "hard", "technique": technique, "level": "hard", "effort": made.sudoku.rate_with_effort().1, "kind": "classic"})
    );
    let header = "id,puzzle,solution,givens,rating,technique";
    assert_eq!(
        format("csv"),
        format!("{header}\n{id},{givens},{solution},{count},hard,{technique}\n")
    );
}

#[test]
fn a_wrong_value_gets_one_line_that_names_the_valid_ones() {
    let calls = [
        ("easy", "0", "1 to 999999"),
        ("easy", "1-1000000", "1 to 999999"),
        ("easy", "-5", "1 to 999999"),
        ("easy", "9-3", "3-9"),
        ("tough", "1", "easy, mild, medium, hard"),
    ];
    for (level, numbers, mend) in calls {
        let call =
            Project::new().press(&["generate", "--level", level, "--numbers", numbers]).assert();
        let message = stderr(&call.code(2).stdout_eq(""));
        assert_eq!(message.lines().count(), 1, "{message}");
        assert_has(&message, mend);
    }
}
