//! `solve` and `rate` answer for every good puzzle, in order, and name every bad one.

use crate::support::{Project, assert_has, stderr, stdout};
use serde_json::{Value, json};
use snapbox::cmd::cargo_bin;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use sudoku_press_generator::{Name, Narrow, Numbered, NumberedAt, Sudoku};

/// Arto Inkala's puzzle of 2012, which no technique of the rater's can start on.
const BEYOND: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn puzzle(name: &str) -> NumberedAt {
    name.parse::<Name>().unwrap().generate_at::<Narrow>().unwrap()
}

/// A grid with no solution, and then one with many.
fn improper() -> [String; 2] {
    ["11", "12"].map(|start| format!("{start:.<81}"))
}

fn output(args: &[&str], input: &str) -> String {
    stdout(&Project::new().press(args).arg("-").stdin(input).assert().success())
}

fn piped(args: &[&str]) -> Child {
    let mut command = Command::new(cargo_bin!("sudoku-press"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn solve_keeps_the_order_of_a_long_input() {
    let puzzles: Vec<NumberedAt> =
        (1..=5000).map(|number| puzzle(&format!("easy-{number}"))).collect();
    let input: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.sudoku)).collect();
    let solutions: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.solution)).collect();
    let project = Project::new();
    project.write("many.txt", input).write("improper.txt", improper().join("\n"));
    let run = project.press(&["solve", "many.txt", "improper.txt", "-j3"]).assert().success();
    assert_eq!(stdout(&run), solutions + "none\nmultiple\n");
}

#[test]
fn rate_gives_a_verdict_for_each_kind_of_grid() {
    let Numbered { sudoku: Sudoku { givens, .. }, solution, .. } = puzzle("expert-1");
    let [none, many] = improper();
    let input = format!("{givens}\n{none}\n{many}\n{BEYOND}\n");
    assert_eq!(
        output(&["rate"], &input),
        format!("{givens} expert x-wing\n{none} none\n{many} multiple\n{BEYOND} beyond-expert\n")
    );

    let json = output(&["rate", "--format", "json"], &input);
    let records: Vec<Value> =
        json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (givens, solution) = (givens.to_string(), solution.to_string());
    let expected = [
        json!({"puzzle": givens, "solutions": 1, "solution": solution, "rating": "expert", "technique": "x-wing", "level": "expert", "effort": 717, "kind": "classic"}),
        json!({"puzzle": none, "solutions": 0, "kind": "classic"}),
        json!({"puzzle": many, "solutions": 2, "kind": "classic"}),
    ];
    assert_eq!(records[..3], expected);
    assert_eq!(
        [&records[3]["rating"], &records[3]["technique"], &records[3]["effort"]],
        [&json!("beyond-expert"), &Value::Null, &Value::Null]
    );
}

#[test]
fn the_steps_lead_from_the_givens_to_the_solution() {
    let Numbered { sudoku: Sudoku { givens, .. }, solution, .. } = puzzle("expert-2");
    let json = output(&["rate", "--steps", "--format", "json"], &givens.to_string());
    let steps = serde_json::from_str::<Value>(&json).unwrap()["steps"].as_array().unwrap().clone();
    let (mut board, solution) = (givens.to_ascii(), solution.to_ascii());
    let marks = |list: &Value| {
        let marks: Vec<[u8; 3]> = serde_json::from_value(list.clone()).unwrap();
        marks
            .into_iter()
            .map(|[row, column, digit]| (usize::from(row * 9 + column - 10), b'0' + digit))
    };
    for step in &steps {
        marks(&step["place"]).for_each(|(cell, digit)| board[cell] = digit);
        assert!(marks(&step["remove"]).all(|(cell, digit)| solution[cell] != digit), "{step}");
    }
    assert_eq!(board, solution);

    let text = output(&["rate", "--steps"], &givens.to_string());
    let x_wing = steps.iter().find(|step| step["technique"] == "x-wing").unwrap();
    assert_has(&text, &format!(". x-wing: {}\n", x_wing["text"].as_str().unwrap()));
    assert_eq!(text.lines().count(), 1 + steps.len());
}

#[test]
fn what_the_commands_print_they_can_read() {
    let expected = format!("{}\n{}\n", puzzle("easy-1").solution, puzzle("easy-2").solution);
    let generate = ["generate", "--level", "easy", "--numbers", "1-2", "--format"];
    for format in ["line", "json", "csv"] {
        let made = stdout(&Project::new().press(&generate).arg(format).assert().success());
        assert_eq!(output(&["solve"], &made), expected);
        assert_eq!(output(&["solve"], &output(&["rate", "--steps"], &made)), expected);
    }
}

#[test]
fn faults_are_named_and_the_good_puzzles_are_still_answered() {
    let Numbered { sudoku: Sudoku { givens, .. }, solution, .. } = puzzle("easy-1");
    let project = Project::new();
    project.write("a.txt", format!("{givens}\n{}\n{givens}", &BEYOND[1..])).write("b.txt", "Hello");
    let run = project.press(&["solve", "b.txt", "absent.txt", "a.txt"]).assert().code(1);

    assert_eq!(stdout(&run), format!("{solution}\n{solution}\n"));
    let errors = stderr(&run);
    assert_has(&errors, "error: b.txt:1: no puzzle found;");
    assert_has(&errors, "error: cannot read absent.txt: ");
    assert_has(&errors, "error: a.txt:2: this puzzle has 80 cells, not 81\n");
    project.press(&["solve"]).assert().code(2);
}

#[test]
fn an_answer_does_not_wait_for_the_end_and_a_closed_pipe_is_quiet() {
    let Numbered { sudoku: Sudoku { givens, .. }, solution, .. } = puzzle("easy-1");
    let mut child = piped(&["solve", "-"]);
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    writeln!(input, "{givens}").unwrap();
    assert_eq!(BufReader::new(output).lines().next().unwrap().unwrap(), solution.to_string());

    thread::spawn(move || while writeln!(input, "{givens}").is_ok() {});
    let end = child.wait_with_output().unwrap();
    assert_eq!((end.status.code(), end.stderr), (Some(0), vec![]));
}

#[test]
fn a_line_without_end_is_refused_and_given_up_on() {
    let mut child = piped(&["rate", "-"]);
    let mut input = child.stdin.take().unwrap();
    thread::spawn(move || while input.write_all(&[b'1'; 1 << 16]).is_ok() {});
    let end = child.wait_with_output().unwrap();
    assert_eq!(end.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&end.stderr), "<stdin>:1: this line is past the limit");
}

#[test]
fn a_puzzle_in_a_comment_is_left_out_with_a_warning() {
    let input = format!("#Monday {BEYOND}\n# too hard: {BEYOND}\n");
    let run = Project::new().press(&["rate", "-"]).stdin(input).assert().success();
    assert_eq!(stdout(&run), format!("{BEYOND} beyond-expert\n"));
    assert_has(&stderr(&run), "warning: <stdin>:2: puzzles in comments");
}
