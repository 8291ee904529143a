//! The ready packs of a build. What is on their pages is read back in `tests/browser`.

use crate::support::{Project, assert_has};
use crate::worksheet::holds;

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
