//! The site's icon: the owner's logo, or else a 3×3 box in the accent colour with its diagonal filled.

use super::logo::{Logo, white};
use super::{Assets, png};
use crate::load::settings::Accent;
use anyhow::Result;

/// The icon is drawn on a square of this many units.
const SIDE: usize = 32;

/// How wide a cell is in a browser's tab: as wide as it can be, with one unit between cells.
const TAB_CELL: usize = 8;
/// Phones may crop an app's icon to a circle whose radius is 40% of its side.
const APP_CELL: usize = 5;

/// How strongly an empty cell shows, out of 255.
const EMPTY_CELL: u8 = 80;

pub fn add(assets: &mut Assets, accent: Accent, logo: Option<&Logo>) -> Result<()> {
    assets.add("icon.svg", logo.map_or_else(|| Ok(svg(accent)), logo_for_tab)?);
    for pixels in [192, 512] {
        let png = match logo {
            Some(logo) => on_square(logo, pixels as u32, logo.fitted_round(0.8 * pixels as f32).0)?,
            None => bitmap(accent, pixels),
        };
        assets.add(&format!("icon-{pixels}.png"), png);
    }
    Ok(())
}

fn logo_for_tab(logo: &Logo) -> Result<String> {
    let png = data_encoding::BASE64.encode(&on_square(logo, 64, logo.fitted((60.0, 60.0)).0)?);
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><image width="64" height="64" href="data:image/png;base64,{png}"/></svg>"#
    ))
}

/// A PNG with the logo, `width` wide, in the middle.
fn on_square(logo: &Logo, side: u32, width: f32) -> Result<Vec<u8>> {
    let mut canvas = white((side, side))?;
    logo.draw(&mut canvas, width, (side as f32 / 2.0, side as f32 / 2.0))?;
    Ok(canvas.encode_png()?)
}

/// Each cell's left edge, top edge, and whether it is filled, at `scale` pixels to the unit.
fn cells(width: usize, scale: usize) -> impl Iterator<Item = (usize, usize, bool)> {
    let margin = (SIDE - 3 * width - 2) * scale / 2;
    let edge = move |index: usize| margin + index * (width + 1) * scale;
    (0..9).map(move |cell| (edge(cell % 3), edge(cell / 3), cell / 3 == cell % 3))
}

fn svg(accent: Accent) -> String {
    let path = |filled: bool, colour: Accent| {
        let side = TAB_CELL;
        let cells = cells(TAB_CELL, 1).filter(|cell| cell.2 == filled);
        let squares: String =
            cells.map(|(x, y, _)| format!("M{x} {y}h{side}v{side}h-{side}z")).collect();
        format!(r#"<path fill="{colour}" d="{squares}"/>"#)
    };
    let [ground, empty, filled] = palette(accent);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}"><rect width="{SIDE}" height="{SIDE}" rx="5" fill="{ground}"/>{}{}</svg>"#,
        path(false, empty),
        path(true, filled),
    )
}

fn bitmap(accent: Accent, pixels: usize) -> Vec<u8> {
    let scale = pixels / SIDE;
    let mut image = vec![0; pixels * pixels];
    for (x, y, filled) in cells(APP_CELL, scale) {
        for row in image.chunks_mut(pixels).skip(y).take(APP_CELL * scale) {
            row[x..x + APP_CELL * scale].fill(if filled { 2 } else { 1 });
        }
    }
    png::encode(pixels, &palette(accent).map(|colour| colour.0), &image, None)
        .expect("the picture is square, and is written to memory")
}

/// The ground, an empty cell and a filled one.
fn palette(accent: Accent) -> [Accent; 3] {
    [accent, accent.mixed(accent.ink(), EMPTY_CELL), accent.ink()]
}

#[cfg(test)]
mod tests {
    use super::{APP_CELL, SIDE, cells};

    #[test]
    fn the_apps_icon_stays_within_the_circle_that_phones_keep() {
        let (scale, centre) = (512 / SIDE, 256.0);
        for (x, y, _) in cells(APP_CELL, scale) {
            for corner in [0, APP_CELL * scale] {
                let [x, y] = [x, y].map(|edge| (edge + corner) as f64 - centre);
                assert!(x.hypot(y) <= 0.4 * 512.0, "{x}, {y}");
            }
        }
    }
}
