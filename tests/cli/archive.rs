//! `build --zip`, and the download that a site can offer.

use crate::support::{Project, assert_has};
use std::collections::BTreeMap;
use std::fs;

fn unzip(bytes: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let archive = rawzip::ZipArchive::from_slice(bytes).unwrap();
    let unpack = |entry: rawzip::ZipFileHeaderRecord| {
        let deflated = archive.get_entry(entry.wayfinder()).unwrap();
        let bytes = miniz_oxide::inflate::decompress_to_vec(deflated.data()).unwrap();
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
