//! `generate`, `solve` and `rate` with every kind and level.

use crate::support::{Project, assert_has, stderr, stdout};
use serde_json::{Value, json};
use sudoku_press_generator::{Kind, Number, Rules, Series, Symmetry};

fn generate(kind: &str, level: &str, numbers: &str, format: &str) -> String {
    let flags = ["--kind", kind, "--level", level, "--numbers", numbers, "--format", format];
    stdout(&Project::new().press(&["generate"]).args(flags).assert().success())
}

fn answer(args: &[&str], input: &str) -> String {
    stdout(&Project::new().press(args).arg("-").stdin(input.to_owned()).assert().success())
}

fn records(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_format_of_every_kind_and_level_reads_back() {
    for series in Series::all().filter(|series| series.symmetry() == Symmetry::Symmetric) {
        let (kind, level) = (series.kind().name(), series.level().name());
        let [line, json, csv] =
            ["line", "json", "csv"].map(|format| generate(kind, level, "1", format));
        let made = series.name(Number::MIN).generate();
        let solution = made.sudoku.write_grid(&made.solution) + "\n";
        let rated = answer(&["rate", "--format", "json"], &json);
        let bare = made.sudoku.cells();
        if series.kind() != Kind::Samurai {
            assert_eq!(
                answer(&["solve"], &generate(kind, level, "1", "fpuzzles")),
                solution,
                "{series}"
            );
        }
        if series.kind().layout().is_none() {
            assert_eq!(answer(&["solve", "--kind", kind], &bare), solution, "{series}");
        }
        assert_eq!(
            answer(&["solve"], &[&*line, &answer(&["rate"], &line), &json, &rated, &csv].concat()),
            solution.repeat(5),
            "{series}"
        );

        let [generated, rated] = [&json, &rated].map(|lines| records(lines).remove(0));
        assert_eq!(generated["id"], made.name.to_string());
        assert_eq!([&generated["kind"], &generated["level"]], [kind, level]);
        assert_eq!(generated["puzzle"].as_str().unwrap(), bare);
        for field in [
            "kind",
            "level",
            "puzzle",
            "solution",
            "rating",
            "technique",
            "regions",
            "cages",
            "thermos",
            "arrows",
            "dots",
        ] {
            assert_eq!(generated[field], rated[field], "{series} {field}");
        }
        assert_eq!(generated["regions"].is_string(), series.kind() == Kind::Jigsaw);
        assert_eq!(generated["cages"].is_array(), series.kind() == Kind::Killer);
    }
}

#[test]
fn a_mixed_puzzles_json_has_a_field_for_each_part_and_reads_back() {
    let rules = "mixed:rising-h111213212223313244-c1112s3-c2122-o31-e32-t414253-a616263-w7172-b7374-x8182-v9192-antiknight-alldots-allmarks";
    let line = format!("11{} {rules}", ".".repeat(79));
    let json = answer(&["rate", "--format", "json"], &line);
    assert_eq!(answer(&["rate"], &json), format!("{line} none\n"));
    for field in [
        r#""kind":"mixed","diagonals":["rising"],"extra_houses":[[[1,1],"#,
        r#"{"cells":[[2,1],[2,2]]}],"odd":[[3,1]],"even":[[3,2]],"thermos":[[[4,1],[4,2],[5,3]]]"#,
        r#""dots":[{"colour":"white","cells":[[7,1],[7,2]]},{"colour":"black","#,
        r#""xv":[{"mark":"x","cells":[[8,1],[8,2]]},"#,
        r#""anti_knight":true,"all_dots":true,"all_marks":true}"#,
    ] {
        assert_has(&json, field);
    }
}

#[test]
fn a_cage_gives_its_sum_and_its_cells_from_one() {
    let killer = records(&generate("killer", "hard", "1", "json")).remove(0);
    let solution = killer["solution"].as_str().unwrap().as_bytes();
    assert_eq!(killer["cages"][0]["cells"][0], json!([1, 1]));
    for cage in killer["cages"].as_array().unwrap() {
        let cells: Vec<[usize; 2]> = serde_json::from_value(cage["cells"].clone()).unwrap();
        let digits = cells.iter().map(|[row, column]| solution[9 * row + column - 10] - b'0');
        assert_eq!(cage["sum"], digits.sum::<u8>());
    }
}

#[test]
fn steps_finish_each_kind_and_name_its_parts_truly() {
    for (kind, level, said, never) in [
        ("4x4", "mild", "Put 4 in R4C", "centre"),
        ("6x6", "medium", "the middle-right box", "middle box"),
        ("diagonal", "hard", "the falling diagonal", "row, column or box"),
        ("jigsaw", "hard", "the region at R1C1", "box"),
        ("killer", "hard", " (sum 17)", "row, column or box"),
    ] {
        let rated =
            answer(&["rate", "--steps", "--format", "json"], &generate(kind, level, "1-8", "json"));
        assert_has(&rated, said);
        for record in records(&rated) {
            let steps = record["steps"].as_array().unwrap();
            let placed: usize =
                steps.iter().map(|step| step["place"].as_array().unwrap().len()).sum();
            assert_eq!(placed, record["puzzle"].as_str().unwrap().matches('.').count());
            for text in steps.iter().map(|step| step["text"].as_str().unwrap()) {
                assert!(!text.contains(['{', '_']) && !text.contains(never), "{kind}: {text}");
            }
        }
    }
}

#[test]
fn a_puzzle_that_the_steps_cannot_finish_has_no_level() {
    let monster =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let rated = records(&answer(&["rate", "--format", "json"], monster)).remove(0);
    assert_eq!((rated.get("level"), &rated["kind"]), (Some(&Value::Null), &json!("classic")));
}

#[test]
fn a_series_that_does_not_exist_is_a_wrong_call() {
    for (flags, cause) in [
        (
            &["--kind", "4x4", "--level", "hard"][..],
            "4x4 has no hard level; its levels are beginner, easy and mild",
        ),
        (&["--kind", "killer", "--level", "easy", "--asymmetric"], "only classic puzzles"),
        (
            &["--kind", "sandwich", "--level", "easy"],
            "the kinds are classic, 4x4, 6x6, diagonal, jigsaw, killer, windoku,",
        ),
        (
            &["--kind", "samurai", "--level", "easy", "--format", "fpuzzles"],
            "f-puzzles holds one grid",
        ),
    ] {
        let run =
            Project::new().press(&["generate", "--numbers", "1"]).args(flags).assert().code(2);
        assert_has(&stderr(&run), cause);
        assert_eq!(stdout(&run), "");
    }
}

#[test]
fn a_record_is_read_as_other_programs_rewrite_it() {
    let killer = generate("killer", "easy", "1", "json");
    let sum = format!("\"sum\":{}", records(&killer)[0]["cages"][0]["sum"]);
    let rewritten = killer.replacen(&sum, &format!("{sum}.0"), 1).replace("[1,1]", "[\"1\",1e0]");
    assert_eq!(answer(&["solve"], &rewritten), answer(&["solve"], &killer));

    let diagonal = generate("diagonal", "easy", "1", "csv");
    let shifted = diagonal.replace(",easy,", ",easy,a note,");
    assert_eq!(answer(&["solve"], &shifted), answer(&["solve"], &diagonal));
}

#[test]
fn a_broken_layout_is_reported_and_the_rest_still_answered() {
    let good = generate("killer", "easy", "1", "json");
    let mut broken = records(&good).remove(0);
    broken["cages"].as_array_mut().unwrap().remove(0);
    let run =
        Project::new().press(&["solve", "-"]).stdin(format!("{broken}\n{good}")).assert().code(1);
    assert_eq!(
        stderr(&run),
        "error: <stdin>:1: a cage is missing: row 1, column 1 is in no cage\n"
    );
    assert_eq!(stdout(&run), answer(&["solve"], &good));
}

#[test]
fn json_that_is_not_a_whole_puzzle_is_told_why() {
    let (empty, boxes) = (".".repeat(81), Rules::classic().region_map());
    for (fields, cause) in [
        (r#""kind":"kiler""#.to_owned(), "marked \"kiler\", a rule that is not known"),
        (r#""kind":"jigsaw""#.to_owned(), "this Jigsaw has no regions"),
        (format!(r#""kind":"6x6","regions":"{boxes}""#), "both 6x6 and jigsaw"),
        (r#""regions":[{}]"#.to_owned(), "`regions` must be text"),
        (r#""cages":[{"sum":3,"cells":[[0,1]]}]"#.to_owned(), "`cages` must be a list"),
        (r#""cages":[{"sum":3,"cells":[[1,1],[1,1]]}]"#.to_owned(), "no cell twice"),
        (r#""cages":[{"sum":99999999999,"cells":[[1,1]]}]"#.to_owned(), "`cages` must be a list"),
        (r#""kind":"killer","cages":[]"#.to_owned(), "this Killer has no cages"),
        (r#""kind":"6x6""#.to_owned(), "read as a 6x6, this puzzle has 81 cells, not 36"),
        (r#""kind":"killer","cages":[{"#.to_owned(), "check its commas, quotes and brackets"),
        (format!(r#""cages":{}"#, "[".repeat(100_000)), "nested more than 32 deep"),
    ] {
        let line = format!(r#"{{"puzzle":"{empty}",{fields}}}"#);
        let run = Project::new().press(&["solve", "-"]).stdin(line).assert().code(1);
        assert_has(&stderr(&run), cause);
        assert_eq!(stdout(&run), "");
    }
}

#[test]
fn the_solver_gives_up_at_its_limit_and_says_so() {
    let givens =
        ".................................................................................";
    let regions =
        "111113333122213333112222223777555556744566666744555666744889999774888999744888899";
    let input = format!("{givens} jigsaw:{regions}");
    let run = Project::new().press(&["rate", "-"]).stdin(input).assert().code(1);
    assert_has(
        &stderr(&run),
        "<stdin>:1: this puzzle leaves too much open: the solver stops at 100000",
    );
}
