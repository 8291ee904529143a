//! Puts a publisher's picture in the PDF. A JPEG goes in as it is, and a PNG is laid on white.

use super::Error;
use super::objects::deflate;
use crate::sheet::{Image, Point};
use pdf_writer::{Chunk, Content, Filter, Name, Ref};
use sha2::{Digest, Sha256};
use std::io::Cursor;

impl Image {
    /// What pages call it: the same for the same file, and another for a book's other picture.
    pub(super) fn resource_name(&self) -> String {
        let digest = Sha256::digest(&self.name);
        format!("P{:x}", u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]))
    }

    /// Fills the frame between two corners, and crops what is over equally from both sides.
    pub(super) fn draw(&self, content: &mut Content, [(left, top), (right, foot)]: [Point; 2]) {
        let [x, y, width, height] = [left, -foot, right - left, foot - top].map(|it| it as f32);
        let (across, down) = (self.size().0 as f32, self.size().1 as f32);
        let scale = (width / across).max(height / down);
        let (across, down) = (across * scale, down * scale);
        content.save_state().rect(x, y, width, height).clip_nonzero().end_path();
        content.transform([
            across,
            0.0,
            0.0,
            down,
            x + (width - across) / 2.0,
            y + (height - down) / 2.0,
        ]);
        content.transform(self.upright()).x_object(Name(self.resource_name().as_bytes()));
        content.restore_state();
    }

    /// The matrix that stands it upright within a PDF's unit square.
    fn upright(&self) -> [f32; 6] {
        let matrix: [i8; 6] = match self.orientation() {
            2 => [-1, 0, 0, 1, 1, 0],
            3 => [-1, 0, 0, -1, 1, 1],
            4 => [1, 0, 0, -1, 0, 1],
            5 => [0, -1, -1, 0, 1, 1],
            6 => [0, -1, 1, 0, 0, 1],
            7 => [0, 1, 1, 0, 0, 0],
            8 => [0, 1, -1, 0, 1, 0],
            _ => [1, 0, 0, 1, 0, 0],
        };
        matrix.map(f32::from)
    }

    pub(super) fn write(&self, pdf: &mut Chunk, id: Ref) -> Result<(), Error> {
        let unpacked;
        let (bytes, filter, channels) = match self.jpeg {
            Some(jpeg) => (&self.bytes, Filter::DctDecode, jpeg.channels),
            None => {
                let (pixels, channels) = png_on_white(&self.bytes).map_err(|error| {
                    Error::NotAPicture { picture: self.name.clone(), cause: Image::damaged(error) }
                })?;
                unpacked = deflate(&pixels);
                (&unpacked, Filter::FlateDecode, channels)
            }
        };
        let mut image = pdf.image_xobject(id, bytes);
        image.filter(filter);
        image.width(self.stored.0 as i32).height(self.stored.1 as i32).bits_per_component(8);
        match channels {
            1 => image.color_space().device_gray(),
            3 => image.color_space().device_rgb(),
            _ => image.color_space().device_cmyk(),
        }
        if channels == 4 && self.jpeg.is_some_and(|jpeg| jpeg.is_adobes) {
            image.decode([1.0, 0.0].repeat(4));
        }
        Ok(())
    }
}

/// Printers take no transparency. Gives the pixels, and how many channels each has.
fn png_on_white(bytes: &[u8]) -> Result<(Vec<u8>, u8), png::DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let samples = reader.next_frame(&mut pixels)?.color_type.samples();
    if samples % 2 == 1 {
        return Ok((pixels, samples as u8));
    }
    let flat = pixels.chunks_exact(samples).flat_map(|pixel| {
        let (colour, alpha) = (&pixel[..samples - 1], u16::from(pixel[samples - 1]));
        colour.iter().map(move |&value| 255 - (u16::from(255 - value) * alpha / 255) as u8)
    });
    Ok((flat.collect(), samples as u8 - 1))
}
