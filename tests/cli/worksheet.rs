//! `worksheet`, and the packs of a build. What is on the pages is read back in `tests/browser`.

use crate::support::{Project, assert_has, stderr};
use std::fs;

/// Runs `worksheet` for eight Easy puzzles into `out.pdf`. `flags` replace those defaults.
fn worksheet(project: &Project, flags: &[&str]) -> snapbox::cmd::OutputAssert {
    let defaults = [["--level", "easy"], ["--numbers", "1-8"], ["--out", "out.pdf"]];
    let kept = defaults.into_iter().filter(|[flag, _]| !flags.contains(flag)).flatten();
    project.press(&["worksheet"]).args(kept).args(flags).assert()
}

fn written(project: &Project, flags: &[&str]) -> Vec<u8> {
    worksheet(project, flags).success();
    fs::read(project.path("out.pdf")).unwrap()
}

fn holds(pdf: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(pdf).contains(text)
}

#[test]
fn the_same_call_gives_the_same_bytes_at_any_thread_count() {
    let project = Project::new();
    let flags = ["--answers", "--title", "Судоку", "--base-url", "https://example.org/", "--jobs"];
    let first = written(&project, &[&flags[..], &["1"]].concat());
    assert!(first.starts_with(b"%PDF-"));
    assert!(first == written(&project, &[&flags[..], &["3"]].concat()));
    let piped = worksheet(&project, &[&flags[..], &["2", "--out", "-"]].concat()).success();
    assert!(first == piped.get_output().stdout);
    assert_eq!(project.files("").len(), 1);
}

#[test]
fn it_says_what_it_wrote() {
    let run = worksheet(&Project::new(), &["--level", "easy, Hard", "--answers"]).success();
    assert_has(&stderr(&run), "Wrote out.pdf: 16 puzzles on 7 pages");
}

#[test]
fn a_refusal_is_one_line_and_leaves_the_earlier_file() {
    let long_title = "x".repeat(101);
    let long_address = format!("https://example.org/{}", "x".repeat(140));
    let cases: &[(&[&str], i32, &str)] = &[
        (&["--numbers", "9-3"], 2, "put the lower number first: 3-9"),
        (&["--numbers", "0-3"], 2, "from 1 to 999999"),
        (&["--numbers", "999999-1000000"], 2, "from 1 to 999999"),
        (
            &["--level", "easy,hard", "--numbers", "1-10001"],
            2,
            "20,002 puzzles, and one file holds at most 20,000",
        ),
        (&["--level", "easy,tough"], 2, "the levels are easy, medium, hard and expert"),
        (&["--level", "easy,hard,easy"], 2, "--level names easy twice"),
        (&["--per-page", "3"], 2, "1, 2, 4 or 6"),
        (&["--per-page", "-1"], 2, "1, 2, 4 or 6"),
        (&["--paper", "a5"], 2, "a4 and letter"),
        (&["--pupils", "0"], 2, "from 1 to 20000"),
        (&["--pupils", "3"], 2, "among 3 pupils; give a range of 9 numbers"),
        (&["--title", &long_title], 2, "at most 100 characters"),
        (
            &["--title", "Year 5 数独"],
            1,
            "数 (U+6570) in \"Year 5 数独\"; name a font that has it with --font",
        ),
        (&["--font", "absent.ttf"], 1, "cannot read the font absent.ttf"),
        (&["--font", "."], 1, "cannot read the font .: it is not a file"),
        (&["--font", "out.pdf"], 1, "out.pdf is not a TrueType or OpenType font"),
        (&["--base-url", &long_address], 1, "too long for a small QR code"),
        (&["--out", "absent/out.pdf"], 1, "cannot write absent/out.pdf"),
        (&["--out", "."], 1, "cannot write ."),
    ];
    let project = Project::new();
    project.write("out.pdf", "last week's sheets");
    for &(flags, status, cause) in cases {
        let message = stderr(&worksheet(&project, flags).code(status));
        assert_has(&message, cause);
        assert_eq!(message.lines().count(), 1, "{message}");
        assert_eq!(project.read("out.pdf"), "last week's sheets");
        assert_eq!(project.files("").len(), 1);
    }
}

#[test]
fn accents_typed_apart_and_invisible_characters_need_no_font() {
    let project = Project::new();
    for title in [
        "Cafe\u{301} и\u{306}",
        "Su\u{ad}doku\u{200b}\u{fe0f}",
        "\u{feff}a\tb\r\nc\u{2029}d",
        "\u{200d}",
    ] {
        worksheet(&project, &["--title", title]).success();
    }
}

#[test]
fn a_damaged_font_is_never_a_crash() {
    let font = include_bytes!("../../site/pdf/fonts/Arimo-Bold.ttf");
    let project = Project::new();
    for length in [0, 11, 300, 5000, font.len() / 2] {
        project.write("cut.ttf", &font[..length]);
        assert_has(
            &stderr(&worksheet(&project, &["--font", "cut.ttf", "--title", "数"]).code(1)),
            "font",
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_kept() {
    let project = Project::new();
    project.write("shared/sheets.pdf", "old");
    std::os::unix::fs::symlink("shared/sheets.pdf", project.path("out.pdf")).unwrap();
    worksheet(&project, &[]).success();
    assert!(project.path("out.pdf").is_symlink());
    assert!(project.files("shared")["sheets.pdf"].starts_with(b"%PDF-"));
}

#[test]
fn the_site_in_the_folder_lends_its_address_and_its_words() {
    let project = Project::new();
    project.write("sudoku-press.toml", "base_url = 'https://example.org/s'");
    project.write("content/strings.toml", "[sheet]\npuzzles = 'Grilles'");
    let pdf = written(&project, &[]);
    assert!(holds(&pdf, "(https://example.org/s/generator.html#easy-000008)"));
    assert!(holds(&pdf, "(Grilles)"));
    assert!(!holds(&written(&project, &["--no-qr"]), "example.org"));
}

fn pack_files(project: &Project) -> Vec<String> {
    project.files("dist/worksheets").into_keys().collect()
}

#[test]
fn every_pack_has_a_page_and_two_pdfs_with_its_keys_apart() {
    let project = Project::new();
    project.build(&[]);
    let mut expected = vec!["index.html".to_owned(), "maker.html".to_owned()];
    for pack in ["easy", "medium", "hard", "expert", "mixed"] {
        for part in ["", "-answers"] {
            expected
                .extend([".html", "-a4.pdf", "-letter.pdf"].map(|end| [pack, part, end].concat()));
        }
    }
    expected.sort();
    assert_eq!(pack_files(&project), expected);
}

#[test]
fn a_long_catalog_is_covered_by_volumes() {
    let project = Project::new();
    project.write("sudoku-press.toml", "levels = ['easy']\ncatalog = 121\nnumbers = '1'");
    project.press(&["build"]).assert().success();
    let grids = |name: &str| project.read(name).matches(">Easy 000").count();
    assert_eq!(grids("dist/worksheets/easy.html"), 120);
    assert_eq!(grids("dist/worksheets/easy-2-answers.html"), 1);
    assert_has(&project.read("dist/worksheets/easy-2.html"), "Easy 000121");
    assert_has(&project.read("dist/worksheets/index.html"), "easy-2.html");
    assert!(!project.path("dist/worksheets/mixed.html").exists());
}

#[test]
fn settings_choose_the_packs_and_switch_off_the_codes() {
    let project = Project::new();
    let settings = "[worksheets]\npacks = ['hard']\nper_page = 1\nqr_codes = false";
    project.write("sudoku-press.toml", settings).build(&["--base-url", "https://example.org/"]);
    assert_eq!(pack_files(&project).len(), 8);
    assert_has(&project.read("dist/worksheets/hard.html"), "Page 2 of 2");
    assert!(!holds(&project.files("dist/worksheets")["hard-a4.pdf"], "example.org"));
}

#[test]
fn a_bad_setting_or_an_unprintable_string_fails_the_build_with_the_mend() {
    for (file, text, cause) in [
        ("sudoku-press.toml", "[worksheets]\npacks = ['mixd']", "mixed"),
        (
            "sudoku-press.toml",
            "[worksheets]\nper_page = 5",
            "sudoku-press.toml:2:12: a page holds 1, 2, 4 or 6",
        ),
        (
            "sudoku-press.toml",
            "[worksheets]\nfonts = ['absent.otf']",
            "cannot read the font absent.otf",
        ),
        ("content/strings.toml", "[sheet]\nname = '名前'", "`fonts` under [worksheets]"),
    ] {
        assert_has(&Project::new().write(file, text).build_error(&[]), cause);
    }
}
