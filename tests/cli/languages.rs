//! A site in another language, or in several. Polish stands for any that an owner adds.

use crate::support::{Project, SMALL, assert_has, stderr};

const POLISH: &str = r#"
[site]
language_name = "Polski"
thousands_separator = "\u00A0"
least_grouped = "10000"
[levels]
hard = "Trudny"
[forms.plural]
Trudny = "Trudne"
[catalog]
level_title = "{level:plural} plansze"
[collections]
count_one = "jedna plansza"
count_few = "{count} plansze"
count = "{count} plansz"
"#;

/// Has as many headings as its original.
const ABOUT: [&str; 2] = ["# About\n\n## Our club\n\n![](badge.svg)", "# O nas\n\n## Nasz klub"];

/// Only classic Hard, and no PDFs.
fn project(settings: &str) -> Project {
    let project = Project::new();
    project.write(
        "sudoku-press.toml",
        format!("{settings}\nlevels = ['hard']\nworksheets.packs = []"),
    );
    project
}

fn bilingual(settings: &str) -> Project {
    let project = project(&format!("languages = ['en', 'pl']\n{settings}"));
    project.write("content/pl/strings.toml", POLISH).write("content/badge.svg", "<svg/>");
    project.write("content/about.md", ABOUT[0]).write("content/pl/about.md", ABOUT[1]);
    project
}

#[test]
fn a_built_in_language_needs_only_its_tag_and_gives_way_to_the_owners_words() {
    let project = project("language = 'de'");
    project.write("content/strings.toml", "game_page.hint = 'Wink'");
    project.write("content/help/tips.md", "# Unsere Tipps").build(&[]);
    for part in ["lang=de", ">Wink<", ">Notizen<", ">Schwer<"] {
        assert_has(&project.read("dist/index.html"), part);
    }
    for part in ["Unsere Tipps", "Datenschutz"] {
        assert_has(&project.read("dist/help/index.html"), part);
    }
    let report = stderr(&project.press(&["check"]).args(SMALL).assert().success());
    assert!(!report.contains("warning"), "{report}");
}

#[test]
fn further_languages_have_folders_and_share_the_rest() {
    let project = bilingual("base_url = 'https://example.org/s/'\ndownload = true");
    project.write("content/pl/tylko.md", "# Tylko tu").build(&[]);
    let files = project.files("dist");
    for path in files.keys().filter(|path| path.ends_with(".html") && !path.starts_with("pl/")) {
        assert!(files.contains_key(&format!("pl/{path}")), "{path}");
    }
    for once in ["assets/", "sitemap.xml", "robots.txt", "service-worker.js", "sudoku.zip"] {
        assert!(files.keys().any(|path| path.starts_with(once)), "{once}");
        assert!(!files.keys().any(|path| path.starts_with(&format!("pl/{once}"))), "{once}");
    }
    assert_eq!(files.keys().filter(|path| path.starts_with("assets/game.")).count(), 2, "js, css");

    let list = project.read("dist/pl/catalog/hard.html");
    for part in ["lang=pl", "<h1>Trudne plansze", "=../../assets/site.", "=../../catalog/hard.html"]
    {
        assert_has(&list, part);
    }
    for (path, language) in [("catalog/hard.html", "x-default"), ("pl/catalog/hard.html", "pl")] {
        assert_has(&list, &format!("href=https://example.org/s/{path} hreflang={language} "));
    }
    let alone = project.read("dist/pl/tylko.html");
    assert_has(&alone, "href=../index.html hreflang=en");
    assert!(!alone.contains("x-default") && !files.contains_key("tylko.html"));

    let sitemap = project.read("dist/sitemap.xml");
    for path in ["", "pl/", "pl/about.html", "pl/puzzles/hard/000002.html"] {
        assert_has(&sitemap, &format!("<loc>https://example.org/s/{path}</loc>"));
    }
    assert!(!sitemap.contains("404"));
    assert_has(&project.asset("dist", "data-pl.", ".js"), r#""https://example.org/s/pl/""#);
    assert_has(&project.read("dist/service-worker.js"), r#""pl/help/faq.html""#);
    assert_has(&String::from_utf8_lossy(&files["sudoku.zip"]), "pl/generator.html");
}

#[test]
fn a_page_with_no_translation_does_not_claim_to_be_one() {
    let project = bilingual("base_url = 'https://example.org/'");
    project.write("content/news.md", "News").build(&[]);
    let sitemap = project.read("dist/sitemap.xml");
    for path in ["news.html", "help/faq.html", "lessons/x-wing.html"] {
        let (original, copy) =
            (project.read(&format!("dist/{path}")), project.read(&format!("dist/pl/{path}")));
        assert_has(&copy, &format!("href=https://example.org/{path} rel=canonical"));
        assert!(!copy.contains("rel=alternate") && !original.contains("hreflang=pl rel=alternate"));
        assert!(
            sitemap.contains(&format!(".org/{path}")) && !sitemap.contains(&format!("pl/{path}"))
        );
    }
    assert_has(&project.read("dist/about.html"), "hreflang=pl rel=alternate");
    assert_has(&project.read("dist/pl/index.html"), "href=https://example.org/pl/ rel=canonical");
}

#[test]
fn check_follows_links_to_translated_headings_and_names_what_is_missing() {
    let project = bilingual("description = 'Ours.'");
    project.write("content/news.md", "[Us](about.md#our-club) [Go](generator.html#hard-000004)");
    let report = stderr(&project.press(&["check"]).args(SMALL).assert().success());
    assert_has(&report, "content/news.md is not translated into `pl`; write content/pl/news.md");
    assert_has(&report, "content/help/faq.md is not translated into `pl`");
    assert_has(&report, "content/pl/strings.toml lacks ");
    assert!(!report.contains("about.md") && !report.contains("`en`"), "{report}");

    project.write("content/pl/about.md", "# O nas\n\n[Nic](nic.md)");
    let report = stderr(&project.press(&["check"]).args(SMALL).assert().code(1));
    assert_has(&report, "pl/about.html has no anchor `our-club`");
    assert_has(&report, "about.md:3:1: the site has no file `pl/nic.html`");
}

#[test]
fn an_owners_words_stay_in_their_language() {
    let project = bilingual("title = 'Club'");
    let own = "[menu]\nplay = 'Have a go'\n[extra]\nmotto = 'Think!'";
    let layout = "{{ site.title }}|{{ strings.menu.play }}|{{ strings.extra.motto }}|{{ page.text_language or '' }}";
    project.write("content/strings.toml", own).write("templates/motto.html", layout);
    project.write("content/motto.md", "+++\ntemplate = 'motto.html'\n+++");
    project.write("content/pl/strings.toml", "[site]\ntitle = 'Klub'").build(&[]);
    assert_eq!(project.read("dist/motto.html"), "Club|Have a go|Think!|");
    assert_eq!(project.read("dist/pl/motto.html"), "Klub|Play|Think!|en");
}

#[test]
fn a_count_takes_the_form_and_the_separator_of_its_language() {
    let layout = "{% for count in [0, 1, 2, 5, 21, 22, 1000, 10002] %}\
                  {{ strings.collections.count | fill(count=count) }}|{% endfor %}";
    let french = |one: &str| {
        format!(
            "site.thousands_separator = '_'\nsite.least_grouped = '1000'\n[collections]\ncount = '{{count}}s'\ncount_one = '{one}'"
        )
    };
    for (language, strings, expected) in [
        (
            "pl",
            POLISH.into(),
            "0 plansz|jedna plansza|2 plansze|5 plansz|21 plansz|22 plansze|1000 plansz|10\u{a0}002 plansze|",
        ),
        ("fr-CA", french("{count}"), "0|1|2s|5s|21s|22s|1_000s|10_002s|"),
        ("ru", french("one"), "0s|one|2s|5s|21s|22s|1_000s|10_002s|"),
        (
            "it",
            "collections.count = 'n={count}'".into(),
            "n=0|n=1|n=2|n=5|n=21|n=22|n=1,000|n=10,002|",
        ),
    ] {
        let project = project(&format!("language = '{language}'"));
        project.write("content/strings.toml", strings).write("templates/counts.html", layout);
        project.write("content/counts.md", "+++\ntemplate = 'counts.html'\n+++").build(&[]);
        assert_eq!(project.read("dist/counts.html"), expected);
    }
}

#[test]
fn with_one_language_a_folder_named_like_another_holds_ordinary_pages() {
    let project = project("language = 'en'");
    project.write("content/de/hallo.md", "# Hallo").build(&[]);
    let files = project.files("dist");
    assert_eq!(Vec::from_iter(files.keys().filter(|it| it.starts_with("de/"))), ["de/hallo.html"]);
    assert!(!files.keys().any(|path| path.starts_with("assets/languages")));
}

#[test]
fn the_copied_defaults_start_a_translation() {
    let project = project("languages = ['en', 'pl']");
    project.press(&["init", "--copy-defaults"]).assert().success();
    assert_eq!(project.read("content/pl/help/faq.md"), project.read("content/help/faq.md"));
    project.write("content/pl/help/tips.md", "# Porady");
    let report = stderr(&project.press(&["check"]).args(SMALL).assert());
    assert_has(&report, "write content/pl/help/faq.md");
    assert!(!report.contains("write content/pl/help/tips.md"), "{report}");
}

#[test]
fn mistakes_are_named() {
    for (settings, message) in [
        ("languages = []", "1:13: list at least one language"),
        ("languages = ['en', 'EN']", "1:20: `EN` is listed twice"),
        ("languages = ['en', 'German']", "a language is a tag"),
        ("languages = 'de'", "1:13: invalid type: string \"de\", expected a sequence"),
        ("language = 'de'\nlanguages = ['en', 'de']", "1:12: `languages` begins with another"),
        ("languages = ['en', 'dee']", "no words for the language `dee`; use one of: en"),
    ] {
        assert_has(&project(settings).build_error(&[]), message);
    }
    for (strings, message) in [
        ("[menu]\nplay_few = 'a'", "2:1: unknown string `play_few`"),
        ("[catalog]\ngivens_few = '{cuont}'", "no placeholder {cuont}; did you mean `count`?"),
        ("[catalog]\nlevel_title = '{level:dative}'", "add the table [forms.dative]"),
        ("[forms]\nHard = 'a'", "2:8: this must be a table of strings"),
        ("[site]\nleast_grouped = 'ten'", "`site.least_grouped` is a number"),
    ] {
        let project = bilingual("");
        assert_has(&project.write("content/pl/strings.toml", strings).build_error(&[]), message);
    }
}
