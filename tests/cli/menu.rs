//! The setting `menu`.

use crate::support::{Project, assert_has};

#[test]
fn the_settings_order_rename_drop_and_add_entries() {
    let project = Project::new();
    let settings = r#"
        languages = ["en", "de"]
        levels = ["easy"]
        worksheets.packs = []
        menu = [
            "daily",
            { link = "play", label = { en = "Today" } },
            "about.md",
            { link = "news/", label = "<News>" },
            { link = "play/easy.html#top", label = "Easy" },
            { link = "https://example.org/?a=1", label = "Paper" },
            "Help",
        ]"#;
    project.write("sudoku-press.toml", settings).write("content/about.md", "# Us");
    project.write("content/news/index.md", "").write("content/old.md", "+++\nmenu = true\n+++");
    project.build(&[]);
    let menu = |page: &str| {
        let page = project.read(&format!("dist/{page}")).replace('"', "");
        let list = page.split("<ul><li>").nth(1).unwrap().split("</ul>").next().unwrap();
        list.replace("<a href=", "").replace("</a>", "").replace(" aria-current=true", "")
    };
    assert_eq!(
        menu("lessons/x-wing.html"),
        "../daily.html>Daily<li>../index.html>Today<li>../about.html>Us<li>../news/index.html>&lt;News>\
         <li>../play/easy.html#top>Easy<li>https://example.org/?a=1>Paper<li>../help/index.html>Help"
    );
    assert_has(&menu("de/lessons/x-wing.html"), "../index.html>Spielen<li>");
}

#[test]
fn a_wrong_entry_is_placed_and_its_mend_is_named() {
    for (menu, message) in [
        (
            "['play', 'dialy']",
            "1:17: the site has no page `dialy`, or holds it back; did you mean `daily`?",
        ),
        ("['https://example.org/']", "1:9: `https://example.org/` needs a label"),
        ("[{ lnk = 'play' }]", "1:8: an entry of `menu` is a name like"),
    ] {
        let error =
            Project::new().write("sudoku-press.toml", format!("menu = {menu}")).build_error(&[]);
        assert_has(&error, &format!("sudoku-press.toml:{message}"));
    }
}
