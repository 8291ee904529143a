//! `build --zip`, and the download that a site can offer.

use crate::support::{Project, assert_has};
use flate2::read::DeflateDecoder;
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::process::Stdio;
use std::time::Duration;

fn unzip(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let archive = rawzip::ZipArchive::from_slice(bytes).unwrap();
    let unpack = |entry: rawzip::ZipFileHeaderRecord| {
        let deflated = archive.get_entry(entry.wayfinder()).unwrap();
        let mut bytes = Vec::new();
        DeflateDecoder::new(deflated.data()).read_to_end(&mut bytes).unwrap();
        assert_eq!(rawzip::crc32(&bytes), entry.crc32());
        (String::from_utf8(entry.file_path().as_ref().to_vec()).unwrap(), bytes)
    };
    archive.entries().map(Result::unwrap).map(unpack).collect()
}

fn site_in(project: &Project, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let mut files = project.files(folder);
    files.retain(|path, _| !path.starts_with(".sudoku-press/"));
    files
}

#[test]
fn the_archive_is_the_site_and_is_reproducible() {
    let project = Project::new();
    project.write("content/café.md", "Hello");
    project.build(&["--zip", "one.zip", "--jobs", "1"]);
    project.build(&["--zip", "two.zip", "--jobs", "2"]);
    let archive = fs::read(project.path("one.zip")).unwrap();
    assert!(archive == fs::read(project.path("two.zip")).unwrap());
    assert!(unzip(&archive) == site_in(&project, "dist"));
}

#[test]
fn the_download_is_the_site_without_the_offer() {
    let project = Project::new();
    project.build(&["--out", "plain"]);
    project.write("sudoku-press.toml", "download = true").build(&[]);
    assert_has(&project.read("dist/offline.html"), "href=sudoku.zip");
    assert!(
        unzip(&fs::read(project.path("dist/sudoku.zip")).unwrap()) == site_in(&project, "plain")
    );
}

#[test]
fn an_archive_among_the_inputs_or_in_no_folder_is_refused() {
    let project = Project::new();
    assert_has(&project.build_error(&["--zip", "static/site.zip"]), "overlaps the input");
    assert_has(
        &project.build_error(&["--zip", "nowhere/site.zip"]),
        "cannot write nowhere/site.zip",
    );
}

#[test]
fn the_next_build_clears_away_a_killed_builds_draft() {
    let project = Project::new();
    let entries = || fs::read_dir(project.path("")).unwrap().count();
    let flags = ["build", "--catalog", "1", "--numbers", "1-999999", "--zip", "site.zip"];
    let mut build = project.spawn(&flags, Stdio::null());
    // First the output folder appears, and then the draft.
    while entries() < 2 && build.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(5));
    }
    build.kill().unwrap();
    build.wait().unwrap();
    assert_eq!((entries(), project.path("site.zip").exists()), (2, false));

    project.build(&["--zip", "site.zip"]);
    assert_eq!((entries(), project.path("site.zip").exists()), (2, true));
}

#[test]
fn an_archive_in_the_output_folder_never_outlives_a_page() {
    let project = Project::new();
    project.write("content/old.md", "Old").build(&["--zip", "dist/site.zip"]);
    let mut files = site_in(&project, "dist");
    assert!(unzip(&files.remove("site.zip").unwrap()) == files);
    project.write("content/old.md", "+++\ndraft = true\n+++").build(&[]);
    assert!(!project.path("dist/site.zip").exists());

    project.write("sudoku-press.toml", "download = true");
    assert_has(
        &project.build_error(&["--zip", "dist/sudoku.zip"]),
        "give the archive another name",
    );
}
