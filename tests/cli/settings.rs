//! `sudoku-press.toml`, and the flags that win over it.

use crate::support::{Project, assert_has, stderr};
use serde_json::Value;

#[test]
fn each_setting_shapes_the_site_and_a_flag_wins() {
    let project = Project::new();
    project.write(
        "club/site.toml",
        "title = 'Club'\ndescription = 'Ours.'\nlanguage = 'he'\nout = 'public'\n\
         levels = ['hard', 'Easy']\ncatalog = 9\nnumbers = '3'\nsymmetry = 'both'\naccent = 'gold'",
    );
    project.press(&["build", "--config", "club/site.toml", "--catalog", "1"]).assert().success();

    let puzzles = project.files("club/public/puzzles").into_keys().collect::<Vec<_>>();
    assert_eq!(puzzles.len(), 8, "{puzzles:?}");
    assert!(puzzles.contains(&"hard/000003-asym.html".to_owned()));
    assert_has(&project.read("club/public/catalog/hard.html"), "hard/000001-asym.html");
    let home = project.read("club/public/index.html");
    for part in [" · Club</title>", "Ours.", "lang=he", "dir=rtl"] {
        assert_has(&home, part);
    }
    assert!(
        project
            .asset("club/public", "site.", ".css")
            .ends_with("--accent:#ffd700;--on-accent:#000000}")
    );
}

#[test]
fn a_mistake_is_placed_and_its_mend_is_named() {
    for (settings, message) in [
        ("\ntitel = 'A'", "2:1: unknown setting `titel`; did you mean `title`?"),
        ("base-url = 'A'", "1:1: unknown setting `base-url`; did you mean `base_url`?"),
        ("colour = 'red'", "1:1: unknown setting `colour`; use one of: title, description,"),
        ("levels = ['eazy']", "1:11: there is no level `eazy`; did you mean `easy`?"),
        ("levels = ['x1']", "1:11: there is no level `x1`; use one of: beginner, easy, mild,"),
        ("levels = []", "1:10: name at least one level"),
        ("symmetry = 'boht'", "1:12: unknown variant `boht`, expected one of `symmetric`,"),
        ("catalog = 0", "1:11: the catalog holds from 1 to 10000"),
        ("numbers = '9-3'", "1:11: the range is reversed"),
        ("numbers = 200", "1:11: write the range in quotes"),
        ("accent = 'red}*{display:none'", "1:10: an accent is an opaque colour"),
        ("language = 'English'", "1:12: a language is a tag"),
        ("title = ' '", "1:9: a title needs at least one character"),
        ("out = '~/site'", "1:7: `~` is not your home folder here"),
        (
            "catalog = '50'",
            "1:11: invalid type: string \"50\", expected i64; a number has no quotes",
        ),
        ("levels = 'easy'", "1:10: invalid type: string \"easy\", expected a sequence"),
        ("download = 'yes'", "1:12: invalid type: string \"yes\", expected a boolean"),
        ("title = 2024", "1:9: invalid type: integer `2024`, expected a string"),
        ("symmetry = true", "1:12: wanted string"),
        ("worksheets = false", "1:14: invalid type: boolean `false`, expected a table"),
        ("[worksheets]\ntitle = 'A'", "2:1: `title` is not part of this table; move it above"),
        ("per_page = 2", "1:1: `per_page` is part of [worksheets]; move it below that line"),
        ("title = 'A'\ntitle = 'B'", "2:1: duplicate key"),
        ("title = “Club”", "1:9: these quotes are curly"),
        ("kinds = [“4x4”]", "1:10: these quotes are curly"),
        ("title\u{a0}= 'Club'", "1:6: this line has a no-break or invisible space"),
        ("```toml\ntitle = 'Club'\n```", "1:8: this line is Markdown's code fence"),
        ("title: Club", "1:8: a setting is written name = value"),
        ("out = \"C:\\sites\"", "1:11: in double quotes a backslash is special"),
    ] {
        let project = Project::new();
        let error = project.write("sudoku-press.toml", settings).build_error(&[]);
        assert_has(&error, &format!("error: sudoku-press.toml:{message}"));
        assert_eq!(error.lines().count(), 1, "{error}");
        assert!(!project.path("dist").exists());
    }
}

#[test]
fn a_value_that_lacks_its_quotes_is_told_so() {
    for settings in
        ["title = Our club", "numbers = 1-200", "accent = #123456", "out = ../site", "title = 12:3"]
    {
        let error = Project::new().write("sudoku-press.toml", settings).build_error(&[]);
        assert_has(&error, "error: sudoku-press.toml:1:");
        assert_has(&error, "put the value in quotes");
        assert!(!error.contains("date") && !error.contains("time"), "{error}");
    }
}

#[test]
fn a_settings_file_that_is_named_must_exist() {
    let run = Project::new().press(&["build", "--config", "typo.toml"]).assert().code(1);
    assert_has(&stderr(&run), "cannot read typo.toml");
}

#[test]
fn a_title_stays_text_wherever_it_lands() {
    const TITLE: &str = r#"</script></title><blink a="&amp;'> {page} {{ title }} \"#;
    let project = Project::new();
    let quoted = Value::from(TITLE);
    let base = "base_url = 'https://example.org/a&b<c>/'";
    project.write("sudoku-press.toml", format!("title = {quoted}\ndescription = {quoted}\n{base}"));
    project.write("content/about.md", "# About {{ title }}\n\n{{ title }}").build(&[]);

    for (path, page) in project.files("dist").iter().filter(|(path, _)| path.ends_with(".html")) {
        let mut emitter = html5gum::DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let mut titled = false;
        for token in html5gum::Tokenizer::new_with_emitter(&page[..], emitter).flatten() {
            match token {
                html5gum::Token::StartTag(tag) => assert_ne!(&tag.name[..], b"blink", "{path}"),
                html5gum::Token::String(text) => {
                    titled |= String::from_utf8_lossy(&text).contains(TITLE)
                }
                _ => {}
            }
        }
        assert!(titled || path == "store.html", "{path}");
    }
    let app: Value = serde_json::from_str(&project.read("dist/manifest.webmanifest")).unwrap();
    assert_eq!(app["name"], TITLE);
    assert_has(&project.asset("dist", "data.", ".js"), &quoted.to_string());
    assert_has(&project.read("dist/sitemap.xml"), "<loc>https://example.org/a%26b%3Cc%3E/</loc>");
}

#[test]
fn how_an_editor_saved_the_files_makes_no_difference() {
    let files = [
        ("sudoku-press.toml", "title = 'Énigmes'\ndescription = '''\nUn\ndeux'''\n"),
        ("content/about.md", "+++\nmenu = true\n+++\n# À propos\n\n    code\n    more\n"),
        ("content/strings.toml", "[menu]\nplay = 'Jouer'\n"),
        (
            "templates/generator.html",
            "{% extends 'base.html' %}\n{% block main %}<pre>é\nè</pre>{% endblock %}",
        ),
        ("templates/styles/site/own.css", "p::after {\n  content: 'é';\n}\n"),
    ];
    let site = |save: fn(&str) -> Vec<u8>| {
        let project = Project::new();
        files.iter().for_each(|(name, text)| _ = project.write(name, save(text)));
        project.build(&[]);
        project.files("dist")
    };
    fn windows(text: &str) -> String {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
    }
    let plain = site(|text| text.into());
    assert!(plain == site(|text| windows(text).into()));
    assert!(
        plain == site(|text| windows(text).encode_utf16().flat_map(u16::to_le_bytes).collect())
    );
    assert!(
        plain == site(|text| windows(text).encode_utf16().flat_map(u16::to_be_bytes).collect())
    );
}
