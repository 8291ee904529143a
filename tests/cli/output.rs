//! The output folder: nothing of the owner's is lost, and the site is never left broken.

use crate::support::{Project, SMALL, assert_has, stderr};
use std::fs;
use std::ops::Range;
use std::process::Stdio;
use std::time::{Duration, SystemTime};

#[test]
fn a_rebuild_removes_only_what_it_wrote() {
    let project = Project::new();
    project.write("dist/.git/HEAD", "main").write("static/CNAME", "example.org");
    project.write("content/old/page.md", "Old").build(&[]);
    project.write("dist/notes.txt", "mine").write("dist/puzzles/hard/mine.html", "mine");
    fs::remove_dir_all(project.path("content")).unwrap();
    fs::remove_dir_all(project.path("static")).unwrap();
    project.write("sudoku-press.toml", "levels = ['easy']").build(&[]);

    project.build(&["--out", "fresh"]);
    let (files, fresh) = (project.files("dist"), project.files("fresh"));
    let extra: Vec<_> = files.keys().filter(|path| !fresh.contains_key(*path)).collect();
    assert_eq!(extra, [".git/HEAD", "CNAME", "notes.txt", "puzzles/hard/mine.html"]);
    assert!(fresh.iter().all(|(path, bytes)| files[path] == *bytes));
    assert!(!project.path("dist/old").exists());
}

#[test]
fn a_file_that_it_did_not_write_is_never_replaced() {
    let project = Project::new();
    project.build(&[]);
    project.write("dist/about.html", "mine").write("content/about.md", "Theirs");
    let before = project.files("dist");
    assert_has(
        &project.build_error(&[]),
        "about.html, but something that sudoku-press did not write",
    );
    assert!(project.files("dist") == before);
}

#[test]
fn an_edited_file_is_kept_and_named_before_it_is_replaced_or_removed() {
    let project = Project::new();
    project.build(&["--base-url", "https://example.org/"]);
    project.write("dist/index.html", "my home").write("dist/robots.txt", "my rules");
    let report = stderr(&project.write("sudoku-press.toml", "title = 'New'").build(&[]));
    assert_has(&report, "2 files that had been edited in dist: index.html, robots.txt.");
    assert_has(&report, "kept in kept-edits/1. To publish");
    assert_has(&report, "put it in static/");
    let kept = [("1/index.html", "my home"), ("1/robots.txt", "my rules")];
    assert!(
        project.files("kept-edits") == kept.map(|(path, text)| (path.into(), text.into())).into()
    );
    assert!(!stderr(&project.build(&[])).contains("edited"));

    project.write("dist/index.html", "again").build(&[]);
    assert_eq!(
        project.read("kept-edits/2/index.html") + &project.read("kept-edits/1/index.html"),
        "againmy home"
    );

    fs::remove_dir_all(project.path("kept-edits")).unwrap();
    project.write("kept-edits", "in the way").write("dist/index.html", "at risk");
    assert_has(&project.build_error(&[]), "was edited, and no copy can be kept");
    assert_eq!(project.read("dist/index.html"), "at risk");
}

#[test]
fn in_a_folder_listed_without_checksums_an_edit_is_told_by_its_time() {
    let project = Project::new();
    project.write("dist/old.html", "built").write("dist/index.html", "edited");
    project.write("dist/.sudoku-press/manifest", "index.html\nold.html\n");
    let file = fs::File::options().write(true).open(project.path("dist/index.html")).unwrap();
    file.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    project.build(&[]);
    assert_eq!(Vec::from_iter(project.files("kept-edits").into_keys()), ["1/index.html"]);
    assert!(!project.path("dist/old.html").exists());
}

#[test]
fn a_build_in_the_wrong_folder_does_not_replace_an_owners_site() {
    for (name, text) in [("sudoku-press.toml", "title = 'Club'"), ("content/a.md", "A")] {
        let (owner, elsewhere) = (Project::new(), Project::new());
        owner.write(name, text).build(&[]);
        let (before, out) = (owner.files("dist"), owner.path("dist"));
        let out = ["--out", out.to_str().unwrap()];
        assert_has(&elsewhere.build_error(&out), "put an empty sudoku-press.toml here first");
        assert!(owner.files("dist") == before);

        elsewhere.write("sudoku-press.toml", "").build(&out);
        Project::new().build(&out);
    }
}

#[test]
fn a_file_can_become_a_folder_and_back() {
    let project = Project::new();
    project.write("static/a", "file").build(&[]);
    fs::remove_file(project.path("static/a")).unwrap();
    project.write("static/a/b/c", "inner").build(&[]);
    assert_eq!(project.read("dist/a/b/c"), "inner");
    fs::remove_dir_all(project.path("static/a")).unwrap();
    project.write("static/a", "file").build(&[]);
    assert_eq!(project.read("dist/a"), "file");
}

#[test]
fn a_dangerous_folder_is_refused() {
    let project = Project::new();
    project.write("site/sudoku-press.toml", "").write("site/content/a.md", "A");
    project.write("papers/thesis.txt", "mine");
    let before = project.files("");
    for (out, cause) in [
        ("site", "is the project itself"),
        ("site/missing/..", "is the project itself"),
        (".", "contains the project itself"),
        ("site/content", "overlaps the input"),
        ("site/static/out", "overlaps the input"),
        ("papers", "holds thesis.txt, and sudoku-press did not make it"),
        (
            "papers/thesis.txt/out",
            "cannot write to the output folder papers/thesis.txt/out (choose",
        ),
    ] {
        let error = project.build_error(&["--config", "site/sudoku-press.toml", "--out", out]);
        assert_has(&error, cause);
        assert_eq!(error.lines().count(), 1, "{error}");
    }
    assert!(project.files("") == before);
}

#[test]
fn a_manifest_that_points_outside_is_refused() {
    let project = Project::new();
    project.write("thesis.txt", "mine").build(&[]);
    for line in ["../thesis.txt", project.path("thesis.txt").to_str().unwrap(), ".git/HEAD"] {
        project.write("dist/.sudoku-press/manifest", format!("index.html\n{line}\n"));
        assert_has(&project.build_error(&[]), "manifest:2:1: ");
    }
    assert_eq!(project.read("thesis.txt"), "mine");
}

#[test]
fn a_bad_template_leaves_the_previous_site_whole() {
    let project = Project::new();
    project.build(&[]);
    let before = project.files("dist");
    project.write("sudoku-press.toml", "title = 'New'");
    project
        .write("templates/puzzle.html", "{% if puzzle.level == 'expert' %}{{ nope }}{% endif %}");
    project.build_error(&[]);
    assert!(project.files("dist") == before);
}

#[test]
fn unchanged_files_keep_their_time_and_damaged_ones_are_mended() {
    let project = Project::new();
    project.build(&[]);
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30);
    let file = fs::File::options().write(true).open(project.path("dist/index.html")).unwrap();
    file.set_modified(long_ago).unwrap();
    let before = project.files("dist");
    project.write("dist/404.html", project.read("dist/404.html").replace('a', "b"));
    fs::remove_file(project.path("dist/generator.html")).unwrap();

    assert_has(&stderr(&project.build(&[])), "2 written, 0 removed");
    assert!(project.files("dist") == before);
    assert_eq!(project.path("dist/index.html").metadata().unwrap().modified().unwrap(), long_ago);
}

/// Files that differ between the two sites: so many that a build takes a while to move them.
const FILLERS: usize = 600;

/// Two sites that share few bytes, each built into `NAME/dist` to compare against.
fn two_sites() -> Project {
    let project = Project::new();
    for (name, catalog, numbers) in [("a", 2, "1-6"), ("b", 3, "5-9")] {
        let settings = format!(
            "title = '{name}'\nlevels = ['easy']\ncatalog = {catalog}\nnumbers = '{numbers}'"
        );
        project.write(&format!("{name}/site.toml"), settings);
        for filler in 0..FILLERS {
            project.write(&format!("{name}/static/{filler}"), name);
        }
        project.press(&["build", "--config", &format!("{name}/site.toml")]).assert().success();
    }
    project
}

const BUILD_A: [&str; 5] = ["build", "--config", "a/site.toml", "--out", "dist"];
const BUILD_B: [&str; 5] = ["build", "--config", "b/site.toml", "--out", "dist"];

/// Kills a build of B over A once a file of B is in `watched`, and checks what is left.
///
/// A kill can come too late, so it is tried until one leaves a count of moved files in `wanted`.
fn kill_and_repair(watched: &str, wanted: Range<usize>) {
    let project = two_sites();
    let (a, b) = (project.files("a/dist"), project.files("b/dist"));
    let is_of_b = |folder: &str, filler: usize| {
        fs::read(project.path(&format!("{folder}/{filler}"))).is_ok_and(|bytes| bytes == b"b")
    };
    project.press(&BUILD_A).assert().success();
    for _ in 0..20 {
        let mut build = project.spawn(&BUILD_B, Stdio::null());
        while !(0..20).any(|filler| is_of_b(watched, filler)) && build.try_wait().unwrap().is_none()
        {
        }
        build.kill().unwrap();
        let was_killed = !build.wait().unwrap().success();
        let moved = (0..FILLERS).filter(|&filler| is_of_b("dist", filler)).count();

        for (path, bytes) in project.files("dist") {
            let is_whole = [&a, &b].iter().any(|site| site.get(&path) == Some(&bytes));
            assert!(is_whole || path.starts_with(".sudoku-press/"), "{path}");
        }
        project.press(&BUILD_A).assert().success();
        assert!(project.files("dist") == a, "{moved} files had moved");
        if was_killed && wanted.contains(&moved) {
            return;
        }
    }
    panic!("no build was killed with {wanted:?} files moved");
}

#[test]
fn after_a_kill_while_files_are_staged_none_is_half_written_and_the_next_build_repairs_all() {
    kill_and_repair("dist/.sudoku-press/staging/changed", 0..1);
}

#[test]
fn after_a_kill_while_files_are_moved_none_is_half_written_and_the_next_build_repairs_all() {
    kill_and_repair("dist", 1..FILLERS);
}

#[test]
fn two_builds_at_once_do_not_interleave() {
    let project = two_sites();
    let builds = [BUILD_A, BUILD_B].map(|build| project.spawn(&build, Stdio::null()));
    assert!(builds.map(|mut build| build.wait().unwrap().success()) == [true; 2]);
    assert!([project.files("a/dist"), project.files("b/dist")].contains(&project.files("dist")));
}

#[cfg(unix)]
mod unix {
    use super::*;
    use snapbox::cmd::{Command, cargo_bin};
    use std::os::unix::fs::symlink;

    #[test]
    fn an_overlap_through_a_link_is_refused() {
        let project = Project::new();
        project.write("content/a.md", "A").write("photos/a.png", "PNG");
        symlink("content", project.path("out")).unwrap();
        symlink("../photos", project.path("content/photos")).unwrap();
        for out in ["out", "out/site", "photos/site"] {
            assert_has(&project.build_error(&["--out", out]), "overlaps the input");
        }
    }

    #[test]
    fn links_in_the_output_are_neither_written_nor_deleted_through() {
        let project = Project::new();
        project.write("static/more/a.txt", "theirs").build(&[]);
        project.write("elsewhere/a.txt", "mine");
        fs::remove_dir_all(project.path("dist/more")).unwrap();
        symlink("../elsewhere", project.path("dist/more")).unwrap();
        assert_has(&project.build_error(&[]), "is in the way");
        fs::remove_dir_all(project.path("static")).unwrap();
        project.build(&[]);
        assert_eq!(project.read("elsewhere/a.txt"), "mine");
    }

    /// A limit on the size of files makes writes fail part-way, as a full disk does.
    #[test]
    fn a_write_that_fails_leaves_the_previous_site_whole() {
        let project = Project::new();
        project.build(&["--zip", "site.zip"]);
        project.write("sudoku-press.toml", "title = 'New'").write("static/big", vec![7; 9 << 20]);
        let before = project.files("");
        let limited = Command::new("sh")
            .args(["-c", "trap '' XFSZ; ulimit -f 8000; exec \"$@\"", "sh"])
            .arg(cargo_bin!("sudoku-press"))
            .args(["build", "--zip", "site.zip"])
            .args(SMALL)
            .current_dir(project.path(""));
        assert_has(&stderr(&limited.assert().code(1)), "cannot write");
        assert!(project.files("") == before);
    }
}
