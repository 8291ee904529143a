//! The picture that a shared link shows: the site's first grid, beside the owner's logo or
//! between bands of the accent.

use super::logo::{Logo, white};
use crate::load::settings::Accent;
use anyhow::{Result, anyhow};
use resvg::tiny_skia::ColorU8;
use std::num::NonZeroU16;
use sudoku_press_generator::AnySudoku;
use sudoku_press_paper::Style;
use sudoku_press_paper::picture::Picture;

pub const PREVIEW: &str = "preview.png";

/// The size that Open Graph's readers ask for. Those that crop it to a square keep the middle.
const WIDTH: usize = 1200;
const HEIGHT: usize = 630;
const GRID: NonZeroU16 = NonZeroU16::new(550).unwrap();
/// The room for a logo, at the left of the grid.
const LOGO: (f32, f32) = (265.0, 400.0);

pub fn draw(sudoku: &AnySudoku, accent: Accent, logo: Option<&Logo>) -> Result<Vec<u8>> {
    let (side, band) = (usize::from(GRID.get()), (WIDTH - HEIGHT) / 2);
    let colour =
        |[red, green, blue]: [u8; 3]| ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
    let mut canvas = white((WIDTH as u32, HEIGHT as u32))?;
    for row in canvas.pixels_mut().chunks_mut(WIDTH) {
        row[..if logo.is_some() { 0 } else { band }].fill(colour(accent.0));
        row[WIDTH - band..].fill(colour(accent.0));
    }
    let picture = Picture::new(sudoku, None, Style::default(), None)
        .map_err(|_| anyhow!("the grid does not fit the preview"))?;
    let rows = canvas.pixels_mut().chunks_mut(WIDTH).skip((HEIGHT - side) / 2);
    for (row, greys) in rows.zip(picture.pixels(GRID, &[])?.chunks(side)) {
        for (pixel, &grey) in row[(WIDTH - side) / 2..].iter_mut().zip(greys) {
            *pixel = colour([grey; 3]);
        }
    }
    if let Some(logo) = logo {
        logo.draw(
            &mut canvas,
            logo.fitted(LOGO).0,
            ((WIDTH - side) as f32 / 4.0, HEIGHT as f32 / 2.0),
        )?;
    }
    Ok(canvas.encode_png()?)
}
