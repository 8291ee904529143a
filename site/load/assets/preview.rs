//! The picture that a shared link shows: the site's first grid, between bands of its accent.

use super::png;
use crate::load::settings::Accent;
use anyhow::Result;
use std::num::NonZeroU16;
use sudoku_press_generator::Sudoku;
use sudoku_press_paper::picture::Picture;

pub const PREVIEW: &str = "preview.png";

/// The size that Open Graph's readers ask for. Those that crop it to a square keep the whole grid.
const WIDTH: usize = 1200;
const HEIGHT: usize = 630;
const GRID: NonZeroU16 = NonZeroU16::new(550).unwrap();

/// The accent takes the place of a grey that no eye tells from black.
const ACCENT: u8 = 1;

pub fn draw(sudoku: &Sudoku, accent: Accent) -> Result<Vec<u8>> {
    let side = usize::from(GRID.get());
    let mut row = vec![ACCENT; WIDTH];
    row[(WIDTH - HEIGHT) / 2..][..HEIGHT].fill(u8::MAX);
    let mut image = row.repeat(HEIGHT);
    let grid = Picture::new(sudoku, None).pixels(GRID)?;
    for (row, greys) in image.chunks_mut(WIDTH).skip((HEIGHT - side) / 2).zip(grid.chunks(side)) {
        for (pixel, &grey) in row[(WIDTH - side) / 2..].iter_mut().zip(greys) {
            *pixel = if grey == ACCENT { 0 } else { grey };
        }
    }
    let colour = |grey| if grey == ACCENT { accent.0 } else { [grey; 3] };
    Ok(png::encode(WIDTH, &Vec::from_iter((0..=u8::MAX).map(colour)), &image, None)?)
}
