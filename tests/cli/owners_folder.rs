//! An owner's folder as it really is: from other tools, other systems and other languages.

use crate::support::{Project, SMALL, assert_has, stderr, stdout};
use snapbox::cmd::Command;

const SECRET: &str = "s3cr3t";

fn check(project: &Project) {
    project.press(&["check"]).args(SMALL).assert().success();
}

fn puzzle(project: &Project) -> String {
    stdout(&project.press(&["generate", "--level", "hard", "--numbers", "9"]).assert())
}

#[test]
fn front_matter_from_other_tools_is_read_and_its_foreign_fields_are_named() {
    let project = Project::new();
    project
        .write("content/a.md", "---\nTitle: 1.10\nmenu: Café\nORDER: 1\ntags: x\n---\nHi")
        .write(
            "content/b.md",
            "---\n# Note\nlayout: x\ntags:\n  - a\ndescription: >\n  On\n  ---\ntitel:\n...\nHi",
        )
        .write("content/c.md", "{\n  \"title\": \"Braces\",\n  \"menu\": null\n}\nHi")
        .write("content/d.md", "---\ntemplate: club.html\n---\nHi")
        .write("templates/club.html", "Club {{ content | safe }}")
        .write("content/empty.md", "---\n---\nHi")
        .write("content/rule.md", "---\n\nSee https://example.org\n\n---\n");
    let report = stderr(&project.build(&[]));
    assert_eq!(
        Vec::from_iter(report.lines().filter_map(|line| line.strip_prefix("warning: "))),
        [
            "content/a.md:5:1: the field `tags` is ignored (and 1 more like it)",
            "content/b.md:3:1: the field `layout` is ignored",
            "content/b.md:9:1: the field `titel` is ignored; did you mean `title`?",
        ]
    );
    for (page, part) in [
        ("a", "<h1>1.10</h1><p>Hi"),
        ("a", "href=a.html>Café</a>"),
        ("b", "content=\"On ---"),
        ("c", "<h1>Braces</h1><p>Hi"),
        ("d", "Club"),
        ("empty", "<h1>empty</h1><p>Hi"),
        ("rule", "<hr><p>See https://example.org"),
    ] {
        assert_has(&project.read(&format!("dist/{page}.html")), part);
    }
}

#[test]
fn front_matter_that_cannot_be_read_is_never_published() {
    for (text, message) in [
        ("---\ntitle: é\ndraft: maybe\n---", "3:8: this must be true or false"),
        ("---\norder: first\n---", "2:8: this must be a whole number"),
        ("---\nTitle: A\ndraft: true\n", "1:1: the front matter never ends"),
        ("---\nTitle = 'A'\n---", "1:1: between lines of --- write title: About"),
        ("---\ntitle: Club: rules\n---", "2:12: a value with a colon in it needs quotes"),
        ("---\ntitle: A\ndraft:true\n---", ""),
        ("---yaml\ndraft: true\n---", "2:1: this is not in front matter"),
        ("<!-- Note -->\n\n+++\ndraft = true\n+++", "4:1: this is not in front matter"),
        ("{\"title\": \"A\", \"draft\": true}\nHi", "1:1: this is not in front matter"),
        ("Title: A\nDraft: yes\n\nHi", "2:1: this is not in front matter"),
        ("---\ndraft:true\n---", "2:1: put a space after the colon"),
        ("---\ndraft:\u{a0}true\n---", "2:1: the space after the colon is a no-break one"),
    ] {
        let error = Project::new().write("content/a.md", text).build_error(&[]);
        assert_has(&error, &format!("error: content/a.md:{message}"));
    }
}

#[test]
fn nothing_of_a_draft_is_published() {
    let project = Project::new();
    let draft = "+++\ndraft = true\n+++\n";
    for (name, front) in [
        ("yaml", "---\nTitle: A\ndraft: true\n---\n"),
        ("spaced", "\u{feff}\r\n--- \r\nLast seen: today\r\n\"Draft\": yes\r\n---\r\n"),
        ("pasted", "---\n---\ndraft: true\n---\n"),
        ("jekyll", "---\npublished: false\n---\n"),
        ("json", "{\n\"draft\": true\n}\n"),
        ("quoted", "---\npublished: 'false'\n---\n"),
        ("hugo/_index", draft),
        ("hugo/a", ""),
        ("section/index", draft),
        ("section/a", "+++\nmenu = true\n+++\n"),
        ("section/inner/index", "+++\nhalf written"),
        ("puzzles/S3cr3t Set", draft),
        ("puzzles/2027/index", draft),
    ] {
        project.write(&format!("content/{name}.md"), format!("{front}# {SECRET}"));
    }
    for name in ["s3cr3t-set.txt", "2027/s3cr3t.txt", "open.txt"] {
        project.write(&format!("content/puzzles/{name}"), puzzle(&project));
    }
    let litter = [
        "#a.md#",
        "a.md.bak",
        "a.md.orig",
        "A.MD.BAK",
        "a.md~",
        "a.md.bak2",
        "a.md.save.1",
        "a.md___jb_tmp___",
        ".a.md.swo",
        "~$a.docx",
        "._a.png",
        ".~lock.a.odt#",
        "~WRL0001.tmp",
        "Desktop.ini",
        "__MACOSX/a.png",
        ".svn/entries",
    ];
    for folder in ["content", "content/puzzles", "static", "templates/assets"] {
        for name in litter {
            project.write(&format!("{folder}/{name}"), SECRET);
        }
    }
    project.write("content/yaml.md.2027-01-01", SECRET);
    project.write("content/howto.md", "Write\n\n    draft: true\n\nor\n\n```\ndraft = true\n```");
    project.write("content/section/inner/a.png", SECRET).write("content/sections.md", "Open");
    assert!(!stderr(&project.build(&[])).contains("warning"));
    for (path, bytes) in project.files("dist") {
        let text = String::from_utf8_lossy(&bytes).to_lowercase();
        assert!(!path.contains(SECRET) && !text.contains(SECRET), "{path}");
    }
    assert_has(&project.read("dist/sections.html"), "Open");
    assert_has(&project.read("dist/collections/open/1.html"), "Rated Hard");
}

#[test]
fn a_draft_is_one_in_every_language_and_a_draft_translation_gives_way() {
    let project = Project::new();
    project
        .write("sudoku-press.toml", "languages = ['en', 'pl']\nlevels = ['easy']")
        .write("content/club/index.md", "---\ndraft: true\n---")
        .write("content/club/a.png", SECRET)
        .write("content/pl/club/index.md", SECRET)
        .write("content/pl/club/only.md", SECRET)
        .write("content/help/tips.md", "---\ndraft: true\n---")
        .write("content/about.md", "Original")
        .write("content/pl/about.md", format!("---\ndraft: true\n---\n{SECRET}"))
        .build(&[]);
    for gone in ["club", "pl/club", "help/tips.html", "pl/help/tips.html"] {
        assert!(!project.path(&format!("dist/{gone}")).exists(), "{gone}");
    }
    assert_has(&project.read("dist/pl/about.html"), "Original");
}

#[test]
fn deep_nesting_is_refused_by_name_and_the_stated_depth_builds() {
    let looped = "{% for _ in range(end=20000) %}<b>{% endfor %}";
    for (file, text, message) in [
        ("content/a.md", "<div>".repeat(20_000), ": <div> is nested more than 500 deep"),
        ("content/a.md", ">".repeat(20_000), ": <blockquote> is nested more than 500 deep"),
        ("content/a.md", format!("---\na: {}\n---", "[".repeat(20_000)), ":"),
        ("templates/head.html", "<i>".repeat(20_000), ": <i> is nested more than 500 deep"),
        ("templates/offline.html", looped.into(), ": <b> is nested"),
        (
            "templates/offline.html",
            format!("{{% filter common | safe %}}{looped}{{% endfilter %}}"),
            ": <b> is",
        ),
        ("templates/offline.html", "{% if root %}".repeat(20_000), ":"),
        ("templates/styles/a.css", "a{".repeat(5_000), ":1:66: this is nested more than 32 deep"),
        ("templates/styles/a.css", format!("a{{top:{}", "calc(".repeat(5_000)), ":1:166: this is"),
        ("content/strings.toml", format!("a = {}", "[".repeat(20_000)), ":1:"),
    ] {
        let error = Project::new().write(file, text).build_error(&[]);
        assert_has(&error, &format!("error: {file}{message}"));
    }
    let project = Project::new();
    project
        .write("content/a.md", "<div>".repeat(490))
        .write("sudoku-press.toml", "download = true");
    for (name, css) in [
        ("a", "a{".repeat(32)),
        ("b", format!("a{{{}top:0", "@media print{".repeat(31))),
        ("c", format!("a{{top:{}1px", "calc(".repeat(31))),
        ("d", format!("{}a{}{{top:0}}", ":not(".repeat(32), ")".repeat(32))),
    ] {
        project.write(&format!("templates/styles/{name}.css"), css);
    }
    project.build(&[]);
}

#[test]
fn a_page_of_a_long_section_links_to_its_neighbours_and_the_index_to_all() {
    let project = Project::new();
    project.write("content/news/index.md", "# News");
    for number in 100..200 {
        project.write(&format!("content/news/n{number}.md"), "Text");
    }
    project.write("content/news/n199.md", "+++\ntemplate = 'count.html'\n+++");
    project.write("templates/count.html", "{{ pages | length }}").build(&[]);
    let linked = |page: &str| {
        let html = project.read(&format!("dist/news/{page}.html"));
        Vec::from_iter((100..200).filter(|number| html.contains(&format!("news/n{number}.html"))))
    };
    assert_eq!(linked("index"), Vec::from_iter(100..200));
    assert_eq!(linked("n100"), Vec::from_iter(100..130));
    assert_eq!(linked("n150"), Vec::from_iter(135..165));
    assert_eq!(linked("n198"), Vec::from_iter(170..200));
    assert_eq!(project.read("dist/news/n199.html"), "100");
}

#[test]
fn a_large_file_reaches_the_folder_and_both_archives_whole() {
    let mut state = 1_u64;
    let noise = std::iter::repeat_with(|| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 56) as u8
    });
    let mut video: Vec<u8> = noise.take(17 << 20).collect();
    let minutes = "All were present. ".repeat(50_000);
    let project = Project::new();
    project.write("sudoku-press.toml", "download = true").write("static/minutes.txt", &minutes);
    project.write("static/a.mp4", &video).build(&["--zip", "site.zip"]);
    let unzip = |archive: &str, name: &str| {
        let run = Command::new("unzip").arg("-p").arg(project.path(archive)).arg(name).assert();
        run.success().get_output().stdout.clone()
    };
    let files = project.files("dist");
    assert!(files["a.mp4"] == video && unzip("site.zip", "sudoku.zip") == files["sudoku.zip"]);
    for archive in ["site.zip", "dist/sudoku.zip"] {
        assert!(unzip(archive, "a.mp4") == video, "{archive}");
        assert!(unzip(archive, "minutes.txt") == minutes.as_bytes(), "{archive}");
    }

    *video.last_mut().unwrap() ^= 1;
    project.write("static/a.mp4", &video);
    assert_has(&stderr(&project.build(&[])), "; 2 written");
    assert!(project.files("dist")["a.mp4"] == video);
}

#[test]
fn a_name_is_found_however_its_accents_are_stored() {
    let project = Project::new();
    project
        .write("content/cafe\u{301}.md", "# Mac")
        .write("content/th\u{e9}.md", "# Typed")
        .write("static/e\u{301}te\u{301}/a.png", "")
        .write("content/puzzles/cre\u{300}me.txt", puzzle(&project))
        .write("content/puzzles/cr\u{e8}me.md", "# Cream")
        .write(
            "content/help/a.md",
            "[a](../caf\u{e9}.md#mac) [b](/the\u{301}.html) <img src=/%C3%A9t%C3%A9/a.png> \
             [c](/collections/cr\u{e8}me/1.html)",
        )
        .build(&[]);
    assert_has(&project.read("dist/help/a.html"), "href=../cafe%CC%81.html#mac");
    assert_has(&project.read("dist/collections/cre\u{300}me/index.html"), "Cream");
    check(&project);

    project.write("templates/styles/site/a.css", "p{background:url(../\u{e9}t\u{e9}/a.png)}");
    let report = stderr(&project.press(&["check"]).args(SMALL).assert().code(1));
    assert_has(&report, "stores its accents another way, so write `e%CC%81te%CC%81/a.png`");
}

#[test]
fn anchors_are_githubs() {
    let project = Project::new();
    let headings = "# हिन्दी\n# ที่นี่\n# ที่นี่\n# A -- b\n# x²\n# Plain\n";
    project.write("content/a.md", headings).build(&[]);
    let page = project.read("dist/a.html").replace('"', "");
    for id in ["हिन्दी", "ที่นี่", "ที่นี่-1", "a----b", "x"] {
        assert_has(&page, &format!("<h1 id={id}>"));
    }
    assert_has(&page, "<h1 id=plain>Plain");
}

#[test]
fn quotes_are_the_languages_own() {
    let typed = "# \"Hallo\"\n\n\"Sag 'wie geht's'\", Hans' “so” `\"code\"` \\\"x\\\"";
    for (language, title, text) in [
        ("en", "“Hallo”", "“Sag ‘wie geht’s’”"),
        ("de", "„Hallo“", "„Sag ‚wie geht’s‘“"),
        ("de-CH-1996", "«Hallo»", "«Sag ‹wie geht’s›»"),
        ("fr", "«\u{a0}Hallo\u{a0}»", "«\u{a0}Sag “wie geht’s”\u{a0}»"),
    ] {
        let project = Project::new();
        project.write("sudoku-press.toml", format!("language = '{language}'"));
        project.write("content/a.md", typed).build(&[]);
        let page = project.read("dist/a.html");
        assert_has(&page, &format!("<title>{title}"));
        assert_has(&page, &format!("<p>{text}, Hans’ “so” <code>\"code\"</code> \"x\""));
    }
}

#[test]
fn links_in_raw_html_are_treated_like_markdowns() {
    let project = Project::new();
    project.write("sudoku-press.toml", "base_url = 'https://example.org/games/'");
    project.write("static/logo.png", "").write("static/notes.md", "").write(
        "content/club/a.md",
        "<img alt='\"A\" &amp; b'\n  SRC=/logo.png srcset=\"/logo.png 2x\">\n\n\
         <img alt srcset='data:image/png;base64,AA, /logo.png 3x,/logo.png 4x'>\n\n\
         A <a href='/help/faq.md#playing'>b</a> <a href=\"/notes.md\">c</a> \
         <a href=/games/help/>d</a> <a href=\"//example.com/x.md\">e</a> `<img src=/code.png>`",
    );
    project.build(&[]);
    let page = project.read("dist/club/a.html");
    for part in [
        "alt='\"A\" & b'",
        "src=../logo.png",
        "srcset=\"../logo.png 2x\"",
        "data:image/png;base64,AA, ../logo.png 3x, ../logo.png 4x",
        "href=../help/faq.html#playing>b",
        "href=../notes.md>c",
        "href=../help/index.html>d",
        "href=//example.com/x.md>e",
        "img src=/code.png",
    ] {
        assert_has(&page, part);
    }
    check(&project);

    project.write("content/club/a.md", "Hi\n\n<div>\n  <img src=\"/lgo.png\">\n</div>");
    let report = stderr(&project.press(&["check"]).args(SMALL).assert().code(1));
    assert_has(&report, "content/club/a.md:4:13: the site has no file `lgo.png`");
}

#[test]
fn a_readme_or_an_underscored_index_heads_its_folder() {
    let project = Project::new();
    project
        .write("content/club/README.md", "# Club")
        .write(
            "content/club/rules.md",
            "[a](README.md#club) [b](../blog/_index.md) [c](/both/readme.md)",
        )
        .write("content/blog/_index.md", "# Blog")
        .write("content/both/index.md", "# Both")
        .write("content/both/readme.md", "# Beside it")
        .build(&[]);
    assert_has(&project.read("dist/club/index.html"), "club/rules.html");
    assert_has(&project.read("dist/blog/index.html"), "<title>Blog");
    for link in
        ["href=index.html#club>a", "href=../blog/index.html>b", "href=../both/readme.html>c"]
    {
        assert_has(&project.read("dist/club/rules.html"), link);
    }
    check(&project);
    let error = project.write("content/blog/index.md", "").build_error(&[]);
    assert_has(&error, "content/blog/_index.md and content/blog/index.md are both the index");
}

#[test]
fn a_name_that_another_computer_or_a_host_cannot_hold_is_refused() {
    for (name, cause) in [
        ("content/Club.md", "Club.html and club.html differ only in case"),
        ("static/Help/a.png", "Help and help differ only in case"),
        ("static/Puzzles/a.png", "differ only in case"),
        ("static/puzzles/easy/000002.HTML", "differ only in case"),
        ("content/no #1.md", "refuse `#` in a name"),
        ("static/why?/a.png", "refuse `?` in a name"),
        ("content/10:30.md", "refuse `:` in a name"),
        ("content/Aux.md", "Windows keeps the name `aux` for a device"),
        ("static/com1.tar.gz", "Windows keeps the name `com1` for a device"),
        ("static/etc./a.png", "Windows drops a dot or a space at the end"),
    ] {
        let project = Project::new();
        project.write("content/club.md", "").write("content/console.md", "").write(name, "");
        assert_has(&stderr(&project.press(&["check"]).args(SMALL).assert().code(1)), cause);
    }
}
