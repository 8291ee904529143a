//! An owner's logo, beyond the header.

use crate::pdf::Pdf;
use crate::support::{Project, SMALL, assert_has, stderr};
use resvg::tiny_skia::{Color, Pixmap};

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><path fill="red" d="M0 0h30v10H0z"/></svg>"#;

fn project() -> Project {
    let project = Project::new();
    project.write("sudoku-press.toml", "base_url = 'https://example.org/'\nlevels = ['easy']");
    project
}

/// The red pixels of an asset, from its middle.
fn red(project: &Project, asset: &str) -> Vec<(f64, f64)> {
    let (_, png) =
        project.files("dist/assets").into_iter().find(|(name, _)| name.starts_with(asset)).unwrap();
    let picture = Pixmap::decode_png(&png).unwrap();
    let (width, height) = (picture.width(), picture.height());
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let places = places
        .filter(|&(x, y)| picture.pixel(x, y).is_some_and(|it| it.red() > 250 && it.green() < 5));
    places
        .map(|(x, y)| {
            (
                f64::from(x) + 0.5 - f64::from(width) / 2.0,
                f64::from(y) + 0.5 - f64::from(height) / 2.0,
            )
        })
        .collect()
}

#[test]
fn a_logo_reaches_the_icons_the_preview_and_the_sheets() {
    let mut pixels = Pixmap::new(1500, 500).unwrap();
    pixels.fill(Color::from_rgba8(255, 0, 0, 255));
    for (name, bytes) in [("logo.svg", SVG.into()), ("logo.png", pixels.encode_png().unwrap())] {
        let project = project();
        project.write(&format!("templates/assets/{name}"), bytes).build(&[]);
        let icon = red(&project, "icon-512");
        assert!(
            icon.len() > 45_000 && icon.iter().all(|(x, y)| x.hypot(*y) <= 0.4 * 512.0),
            "{name}"
        );
        assert!(red(&project, "preview").len() > 20_000, "{name}");
        assert_has(&project.asset("dist", "icon.", ".svg"), "data:image/png");
        assert_has(
            &project.read("dist/puzzles/easy/000001.html").replace('"', ""),
            "href=../../assets/logo.",
        );

        project
            .press(&["worksheet", "--level", "easy", "--numbers", "1", "--out", "a.pdf"])
            .assert()
            .success();
        for file in ["a.pdf", "dist/worksheets/easy-a4.pdf"] {
            // A pixel is a millimetre, near enough, and the printed area begins 15 from the left and 13 down.
            let ink = Pdf::checked(project.path(file)).ink(1, 25);
            assert!(
                ink[15..22].iter().all(|row| row[16..43].iter().all(|&dark| dark)),
                "{name} {file}"
            );
        }
        project.press(&["check"]).args(SMALL).assert().success();
    }
}

#[test]
fn a_logo_that_cannot_be_drawn_is_named_and_the_site_still_builds() {
    for (name, content) in
        [("logo.svg", SVG.replace("<path", "<text>A</text><path")), ("logo.png", "JPEG".into())]
    {
        let report =
            stderr(&project().write(&format!("templates/assets/{name}"), content).build(&[]));
        assert_has(
            &report,
            &format!("warning: templates/assets/{name} cannot be drawn on icons and sheets"),
        );
    }
}
