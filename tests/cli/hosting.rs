//! Files for hosts and search engines, and what a large build says first.

use crate::support::{Project, SMALL, assert_has, stderr};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[test]
fn without_a_base_url_nothing_claims_an_address() {
    let project = Project::new();
    project.build(&[]);
    let files = project.files("dist");
    assert!([".nojekyll", "_headers", "404.html"].iter().all(|file| files.contains_key(*file)));
    assert!(["robots.txt", "sitemap.xml"].iter().all(|file| !files.contains_key(*file)));
    for (path, page) in files.iter().filter(|(path, _)| path.ends_with(".html")) {
        let page = String::from_utf8_lossy(page);
        assert!(page.contains("default-src 'self'") && !page.contains("rel=canonical"), "{path}");
    }
}

#[test]
fn a_base_url_gives_canonical_links_and_a_sitemap_of_every_page() {
    let project = Project::new();
    project.build(&["--base-url", "https://example.org/s"]);
    assert_has(&project.read("dist/robots.txt"), "Sitemap: https://example.org/s/sitemap.xml");
    assert_has(
        &project.read("dist/help/index.html"),
        "href=https://example.org/s/help/ rel=canonical",
    );
    let sitemap = project.read("dist/sitemap.xml");
    let machinery = ["404.html", "embed.html", "store.html"];
    for path in project.files("dist").keys().filter(|path| path.ends_with(".html")) {
        let entry =
            format!("<loc>https://example.org/s/{}</loc>", path.trim_end_matches("index.html"));
        assert_eq!(sitemap.contains(&entry), !machinery.contains(&path.as_str()), "{path}");
    }
}

#[test]
fn only_hashed_files_are_cached_for_ever() {
    let project = Project::new();
    project.build(&[]);
    assert_has(
        &project.read("dist/_headers"),
        "/assets/*\n  Cache-Control: public, max-age=31536000",
    );
    project.write("static/assets/logo.png", "PNG").build(&[]);
    assert!(!project.read("dist/_headers").contains("max-age"));
}

#[test]
fn the_largest_site_says_first_what_it_will_cost() {
    let project = Project::new();
    let mut build =
        project.spawn(&["build", "--catalog", "1", "--numbers", "1-999999"], Stdio::piped());
    let first = BufReader::new(build.stderr.take().unwrap()).lines().next();
    build.kill().unwrap();
    build.wait().unwrap();
    let first = first.unwrap().unwrap();
    assert_has(&first, "This site has 4,000,");
    assert_has(&first, " GB of disk");
}

#[test]
fn browsers_keep_the_site_anew_exactly_when_a_kept_file_changes() {
    let project = Project::new();
    let worker_after = |name: &str, text: &str| {
        project.write(name, text).build(&[]);
        project.read("dist/service-worker.js")
    };
    let first = worker_after("static/help/faq.html", "One");
    let second = worker_after("static/help/faq.html", "Two");
    assert!(first != second);
    assert!(second == worker_after("static/help/photo.png", "PNG"));
}

#[test]
fn a_build_whose_messages_go_unread_still_succeeds() {
    let project = Project::new();
    let mut build = project.spawn(&["build", "--catalog", "1", "--numbers", "1"], Stdio::piped());
    drop(build.stderr.take());
    assert!(build.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn messages_that_cannot_be_written_change_no_exit_status() {
    for (args, status) in [
        (&["build", "--catalog", "1", "--numbers", "1"][..], 0),
        (&["solve", "missing.txt"], 1),
        (&["build", "--catalog", "0"], 2),
    ] {
        let (project, full) = (Project::new(), std::fs::File::create("/dev/full").unwrap());
        assert_eq!(project.spawn(args, full.into()).wait().unwrap().code(), Some(status));
    }
}

#[test]
fn cloudflares_own_domain_gets_the_addresses_that_it_redirects_to() {
    let project = Project::new();
    project.build(&["--base-url", "https://club.pages.dev/"]);
    assert_has(&project.read("dist/sitemap.xml"), "<loc>https://club.pages.dev/help/faq</loc>");
    assert_has(&project.read("dist/_headers"), "Referrer-Policy: strict-origin-when-cross-origin");
}

#[test]
fn a_counter_or_an_advert_that_cannot_work_is_reported_and_neither_reaches_the_embed() {
    let project = Project::new();
    let check = || project.press(&["check"]).args(SMALL).assert();
    let counter =
        "<script async src=https://js.example/a.js data-to=https://club.example/count></script>";
    let advert = "<script async src=https://pagead2.googlesyndication.com/a.js></script>";
    project.write("sudoku-press.toml", "allowed_hosts = ['js.example', '*.googlesyndication.com']");
    project.write("templates/slots/head.html", [counter, advert].concat());
    let report = stderr(&check().code(1));
    assert_has(&report, "blocks https://club.example/count, to which this script reports");
    assert_has(&report, "blocks Google's adverts; they run under no list of hosts");

    project.write("templates/policy.html", "").build(&[]);
    check().success();
    assert!(!project.read("dist/index.html").contains("Content-Security-Policy"));
    for (page, has_slot) in [("index", true), ("404", true), ("embed", false)] {
        assert_eq!(
            project.read(&format!("dist/{page}.html")).contains("js.example/a.js"),
            has_slot
        );
    }
}

#[test]
fn only_the_built_in_icon_is_offered_for_cropping() {
    let project = Project::new();
    project.build(&[]);
    assert_has(&project.read("dist/manifest.webmanifest"), "maskable");
    project.write("templates/assets/icon-512.png", "PNG").build(&[]);
    assert!(!project.read("dist/manifest.webmanifest").contains("maskable"));
}
