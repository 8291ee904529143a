//! A PNG of indexed colours, for an icon or a grid.

use png::{ColorType, Encoder, EncodingError, PixelDimensions, Unit};

/// `pixels` holds an index into `palette` for each, row by row. A resolution, in pixels to the
/// metre, tells a word processor how large to show the picture.
pub fn encode(
    width: usize,
    palette: &[[u8; 3]],
    pixels: &[u8],
    resolution: Option<u32>,
) -> Result<Vec<u8>, EncodingError> {
    let mut png = Vec::new();
    let mut encoder = Encoder::new(&mut png, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    // Filters make indexed colours larger.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_pixel_dims(resolution.map(|it| PixelDimensions {
        xppu: it,
        yppu: it,
        unit: Unit::Meter,
    }));
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(png)
}
