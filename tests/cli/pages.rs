//! What `build` puts in a site.

use crate::support::{Project, assert_has, stdout};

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
}

#[test]
fn a_page_that_cannot_be_made_is_named() {
    let project = Project::new();
    project.write("templates/generator.html", "<p>\n  {{ no_such_variable }}");
    let error = project.build_error(&[]);
    assert_has(&error, "error: templates/generator.html:2:6: ");
    assert_has(&error, "generator.html)");
}
