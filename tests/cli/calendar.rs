//! The week and `--dates`: one calendar for data, sheets, books and pictures.

use crate::pdf::Pdf;
use crate::support::{Project, assert_has, stderr, stdout};
use serde_json::Value;

const PAPER: &str = "edition = 'owl'\nbase_url = 'https://example.org/'\n[daily]\n\
    week = ['easy', 'Easy', 'mild', 'medium', 'hard', 'killer-medium', 'classic-expert']";

fn paper(settings: &str) -> Project {
    let project = Project::new();
    project.write("sudoku-press.toml", format!("{settings}\n{PAPER}"));
    project
}

fn generate(project: &Project, flags: &[&str]) -> String {
    stdout(&project.press(&["generate"]).args(flags).assert().success())
}

fn days(project: &Project, flags: &[&str]) -> Vec<String> {
    let lines = generate(project, &[flags, &["--format", "json"]].concat());
    let day =
        |it: Value| format!("{} {}", it["date"].as_str().unwrap(), it["id"].as_str().unwrap());
    lines.lines().map(|line| day(line.parse().unwrap())).collect()
}

#[test]
fn dates_give_the_sites_daily_puzzles_unless_a_flag_says_otherwise() {
    let project = paper("");
    assert_eq!(
        days(&project, &["--dates", "2027-01-01..2027-01-04"]),
        [
            "2027-01-01 hard-520819@owl",
            "2027-01-02 killer-medium-520820@owl",
            "2027-01-03 expert-520821@owl",
            "2027-01-04 easy-520822@owl"
        ]
    );
    assert_eq!(
        days(&project, &["--dates", "2027-01-02", "--level", "mild"]),
        ["2027-01-02 mild-520820@owl"]
    );
    assert_eq!(
        days(&project, &["--dates", "2027-01-01", "--kind", "jigsaw", "--edition", "bat"]),
        ["2027-01-01 jigsaw-hard-520819@bat"]
    );
    assert_eq!(days(&Project::new(), &["--dates", "2000-02-29"]), ["2000-02-29 easy-511016"]);

    let empty = Project::new();
    let elsewhere = empty.press(&["generate", "--dates", "2027-01-01"]).assert().success();
    assert_has(&stderr(&elsewhere), "the dates follow the default site; name yours with --config");

    let table = generate(&project, &["--dates", "2027-01-01..2027-01-02", "--format", "csv"]);
    let rows = Vec::from_iter(
        table.lines().map(|row| (row.split(',').count(), row.rsplit(',').next().unwrap())),
    );
    assert_eq!(rows, [(10, "date"), (10, "2027-01-01"), (10, "2027-01-02")]);
    let solved = stdout(&project.press(&["solve", "-"]).stdin(table).assert().success());
    assert_eq!(Vec::from_iter(solved.lines().map(str::len)), [81, 81]);
}

#[test]
fn paper_captions_each_day_in_the_sites_language() {
    let project = paper("language = 'de'");
    project.write("b.toml", "title = 'B'\nprinter = 'none'\n[[section]]\ndates = '2027-01-01..2027-01-02'\n[[section]]\ndates = 2027-03-01");
    for args in
        [&["book", "b.toml"][..], &["worksheet", "--dates", "2027-01-01..2027-01-02", "--answers"]]
    {
        project.press(args).args(["--out", "a.pdf"]).assert().success();
        let text = Pdf::checked(project.path("a.pdf")).pages().concat();
        for part in ["Freitag, 1. Januar 2027", "Samstag, 2. Januar 2027", "520820@owl"] {
            assert_has(&text, part);
        }
        assert!(!text.contains("Rätsel 1 bis"), "a dated section's range is in dates");
        assert!(text.matches("2. Januar 2027").count() >= 2, "its answer has the date too");
    }
}

#[test]
fn a_months_sheets_are_full_although_the_kind_changes() {
    let project = paper("");
    project
        .press(&["worksheet", "--dates", "2027-01-01..2027-01-31", "--answers", "--out", "a.pdf"])
        .assert()
        .success();
    let pages = Pdf::checked(project.path("a.pdf")).pages();
    assert_eq!(pages.len(), 31_usize.div_ceil(4) + 31_usize.div_ceil(6));
    assert!(pages[0].contains("Killer: ") && !pages[1].contains("Killer"), "{}", pages[0]);
}

#[test]
fn image_writes_a_file_for_each_day_named_by_its_date() {
    let project = paper("");
    project.write("out/.keep", "");
    for (dates, out) in [
        ("2027-01-01..2027-01-02", "out/s.svg"),
        ("2027-01-02", "out/{date}.png"),
        ("2027-01-02", "out/one.pdf"),
    ] {
        project.press(&["image", "--dates", dates, "--out", out]).assert().success();
    }
    let files = project.files("out");
    assert_eq!(
        Vec::from_iter(files.keys()),
        [".keep", "2027-01-02.png", "one.pdf", "s-2027-01-01.svg", "s-2027-01-02.svg"]
    );
    project.press(&["image", "killer-medium-520820@owl", "--out", "named.svg"]).assert().success();
    assert!(files["s-2027-01-02.svg"] == project.read("named.svg").as_bytes());
}

#[test]
fn a_block_has_the_days_grid_yesterdays_answer_and_a_code() {
    let project = paper("");
    project
        .press(&["image", "--dates", "2027-01-01", "--block", "--out", "a.pdf"])
        .assert()
        .success();
    let pdf = Pdf::checked(project.path("a.pdf"));
    let text = pdf.pages().concat();
    for part in ["Friday 1 January 2027", "Hard", "Yesterday’s answer", "hard-520819@owl"] {
        assert_has(&text, part);
    }
    assert_eq!(pdf.codes(1).trim(), "https://example.org/generator.html#hard-520819@owl");
    let yesterday: Value =
        generate(&project, &["--dates", "2026-12-31", "--format", "json"]).parse().unwrap();
    assert_eq!(pdf.digits_right_of(190).get(..81), yesterday["solution"].as_str());
}

#[test]
fn a_bad_week_date_or_size_is_placed_and_its_mend_is_named() {
    let project = paper("");
    for (args, message) in [
        (
            "generate --dates 2027-02-29",
            "`2027-02-29` is not a day of the calendar; write a day like",
        ),
        (
            "generate --dates 2027-02-01..2027-01-01",
            "the earlier day comes first: 2027-01-01..2027-02-01",
        ),
        ("generate --dates 1969-12-31", "the daily puzzles begin on 1970-01-01"),
        (
            "generate --dates 2027-01-03 --kind killer",
            "the puzzle of 2027-01-03 is expert, and killer has no",
        ),
        ("generate --dates 2027-01-03 --numbers 1", "cannot be used with"),
        (
            "worksheet --dates 1970-01-01..9999-12-31 --out a.pdf",
            "at most 20,000 puzzles; split the dates",
        ),
        ("image --dates 1970-01-01..9999-12-31 --out a.pdf", "at most 4,000 days; split the dates"),
        ("image --dates 1970-01-01 --block --out a.pdf", "the daily puzzles begin on 1970-01-01"),
        ("image --dates 2027-01-01..2027-01-02 --size 35mm --out a.pdf", "use --size 56mm or more"),
        ("image --dates 2027-01-01 --block --size 60mm --out a.pdf", "use --size 80mm or more"),
    ] {
        assert_has(
            &stderr(&project.press(&Vec::from_iter(args.split(' '))).assert().code(2)),
            message,
        );
    }
    assert_eq!(project.files("").len(), 1);

    project.write("b.toml", "title = 'B'\n[[section]]\ndates = '2027-01-01'\nnumbers = '1'");
    let book = project.press(&["book", "b.toml", "--out", "b.pdf"]).assert().code(1);
    assert_has(
        &stderr(&book),
        "b.toml:3:9: `dates` gives the daily puzzles in order, so it cannot go with `numbers`",
    );
    for (settings, message) in [
        ("[daily]\nweek = ['easy']", "2:8: a week has seven days, from Monday, and this names 1"),
        ("[daily]\nweek = ['hrad']", "2:9: there is no level `hrad`; did you mean `hard`?"),
        ("levels = ['easy']\ndaily.week = ['hard']", "2:15: the site does not offer `hard`"),
    ] {
        assert_has(
            &project.write("sudoku-press.toml", settings).build_error(&[]),
            &format!("sudoku-press.toml:{message}"),
        );
    }
}
