//! A publisher's picture. A JPEG goes into the PDF as it is, and a PNG is laid on white.

use super::Error;
use super::objects::deflate;
use crate::sheet::Point;
use pdf_writer::{Chunk, Content, Filter, Name, Ref};
use sha2::{Digest, Sha256};
use std::fmt;
use std::io::Cursor;

/// A PNG is unpacked in memory. The largest front has 18 million pixels at 300 to the inch.
const MOST_PIXELS: u64 = 80_000_000;

/// A PNG or a JPEG, of which only the header has been read.
#[derive(PartialEq, Eq)]
pub struct Image {
    /// What the book file calls it.
    pub(crate) name: String,
    bytes: Vec<u8>,
    /// Across and down, as its rows are stored.
    stored: (u32, u32),
    jpeg: Option<Jpeg>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Jpeg {
    channels: u8,
    /// Adobe's programs store CMYK inverted.
    is_adobes: bool,
    /// Exif's number for how a camera was held, from 1 for upright to 8.
    orientation: u16,
}

impl Image {
    /// Messages and previews will call it `name`.
    pub fn new(name: String, bytes: Vec<u8>) -> Result<Self, Error> {
        let header = match bytes[..] {
            [0xff, 0xd8, ..] => jpeg_header(&bytes)
                .map(|(size, jpeg)| (size, Some(jpeg)))
                .ok_or("it is damaged, or an unusual kind of JPEG".into()),
            [0x89, b'P', b'N', b'G', ..] => png_size(&bytes).map(|size| (size, None)),
            _ => Err("it is not a PNG or a JPEG".into()),
        };
        match header {
            Ok((stored, jpeg)) => Ok(Self { name, bytes, stored, jpeg }),
            Err(cause) => Err(Error::NotAPicture { picture: name, cause }),
        }
    }

    /// Its pixels across and down, when it is upright.
    pub(crate) fn size(&self) -> (u32, u32) {
        let (across, down) = self.stored;
        if self.orientation() > 4 { (down, across) } else { (across, down) }
    }

    fn orientation(&self) -> u16 {
        self.jpeg.map_or(1, |jpeg| jpeg.orientation)
    }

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
                    Error::NotAPicture { picture: self.name.clone(), cause: damaged(error) }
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

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

fn damaged(error: png::DecodingError) -> String {
    format!("it is damaged ({error})")
}

fn png_size(bytes: &[u8]) -> Result<(u32, u32), String> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let (across, down) = decoder.read_header_info().map_err(damaged)?.size();
    if u64::from(across) * u64::from(down) > MOST_PIXELS {
        return Err(format!("it has over {} million pixels", MOST_PIXELS / 1_000_000));
    }
    Ok((across, down))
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

/// Walks the segments before the pixels, each of which is a marker, a length and a body.
fn jpeg_header(bytes: &[u8]) -> Option<((u32, u32), Jpeg)> {
    let (mut rest, mut size) = (&bytes[2..], None::<(u32, u32)>);
    let mut jpeg = Jpeg { channels: 0, is_adobes: false, orientation: 1 };
    let number = |high, low| u16::from_be_bytes([high, low]);
    loop {
        let [0xff, marker, high, low, ..] = *rest else { return None };
        let end = if marker == 0xff { 1 } else { 2 + usize::from(number(high, low)) };
        let body = rest.get(4..end).unwrap_or_default();
        rest = rest.get(end..)?;
        match (marker, body) {
            (0xc0..=0xc2, &[8, a, b, c, d, channels @ (1 | 3 | 4), ..]) => {
                (size, jpeg.channels) =
                    (Some((number(c, d).into(), number(a, b).into())), channels);
            }
            (0xe1, [b'E', b'x', b'i', b'f', 0, 0, tiff @ ..]) => {
                jpeg.orientation = orientation(tiff).unwrap_or(1);
            }
            (0xee, _) => jpeg.is_adobes = true,
            (0xda, _) => {
                let is_whole = rest.windows(2).rev().any(|pair| pair == [0xff, 0xd9]);
                return Some((
                    size.filter(|&(across, down)| is_whole && across.min(down) > 0)?,
                    jpeg,
                ));
            }
            _ => {}
        }
    }
}

/// The tag 0x112, in the first directory of Exif's TIFF.
fn orientation(tiff: &[u8]) -> Option<u16> {
    let is_big_endian = tiff.starts_with(b"MM");
    let short = |at: usize| {
        let bytes = *tiff.get(at..)?.first_chunk()?;
        Some(if is_big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) })
    };
    // A segment is under 64 KiB, so the low half of the directory's offset is all of it.
    let directory = usize::from(short(if is_big_endian { 6 } else { 4 })?);
    let mut entries = (0..usize::from(short(directory)?)).map(|entry| directory + 2 + 12 * entry);
    short(entries.find(|&at| short(at) == Some(0x112))? + 8).filter(|it| (1..=8).contains(it))
}

#[test]
fn a_photograph_has_the_size_that_it_is_seen_at_and_half_of_one_is_refused() {
    let exif = b"\xff\xe1\0\x1cExif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06";
    let frame = b"\xff\xc0\0\x08\x08\0\x02\0\x05\x03\xff\xda\0\x02pixels\xff\xd9";
    let size = |parts: &[&[u8]]| Image::new("a".into(), parts.concat()).ok().map(|it| it.size());
    assert_eq!(size(&[b"\xff\xd8", frame]), Some((5, 2)));
    let turned = [&b"\xff\xd8"[..], exif, frame].concat();
    assert_eq!(size(&[&turned]), Some((2, 5)));
    assert!((0..turned.len()).all(|end| size(&[&turned[..end]]).is_none()));
}
