//! Puts the used glyphs of a font in the PDF.

use super::Error;
use super::font::Font;
use super::objects::{Ids, deflate};
use harfrust::Tag;
use harfrust::font::name::NameId;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Chunk, Filter, Finish, Name, Rect, Ref, Str};
use read_fonts::FontRef;
use sha2::{Digest, Sha256};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Writes a subset of `font`, and gives the object that pages refer to.
pub fn embed(pdf: &mut Chunk, ids: &mut Ids, font: &Font) -> Result<Ref, Error> {
    let [id, glyphs, descriptor, program, meanings] = [(); 5].map(|()| ids.next());
    let failure = |cause| Error::Embedding { font: font.file.origin.to_string(), cause };
    let subset = subsetter::subset(&font.file.bytes, 0, &font.codes)
        .map_err(|error| failure(error.to_string()))?;
    // PDF takes TrueType outlines as a whole font, but PostScript ones as their bare table.
    let tables = FontRef::new(&subset).map_err(|error| failure(error.to_string()))?;
    let postscript = tables.table_data(Tag::new(b"CFF ")).map(|table| table.as_bytes());
    let name = subset_name(font, &subset);
    let name = Name(name.as_bytes());

    pdf.type0_font(id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(meanings);

    let mut cid_font = pdf.cid_font(glyphs);
    cid_font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    match postscript {
        Some(_) => cid_font.subtype(CidFontType::Type0),
        None => cid_font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
    };
    let widths = font.codes.remapped_gids().map(|glyph| font.width(glyph.into()) as f32);
    cid_font.widths().consecutive(0, widths);
    cid_font.finish();

    let metrics = font.face.metrics().scaled_f32(1000.0);
    let bounds = metrics.bounds();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(f32::round);
    let (ascent, descent) =
        metrics.h_line().map_or((top, bottom), |it| (it.ascender, it.descender));
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(font.face.style_metrics().italic_angle.unwrap_or_default().to_f32())
        .ascent(ascent.round())
        .descent(descent.round())
        .cap_height(metrics.cap_height().unwrap_or(ascent).round())
        // Required, but used only to imitate a font that is not embedded.
        .stem_v(90.0)
        .pair(Name(if postscript.is_some() { b"FontFile3" } else { b"FontFile2" }), program);

    let packed = deflate(postscript.unwrap_or(&subset));
    let mut stream = pdf.stream(program, &packed);
    stream.filter(Filter::FlateDecode);
    match postscript {
        Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
        None => stream.pair(Name(b"Length1"), subset.len() as i32),
    };
    stream.finish();

    pdf.stream(meanings, &deflate(&unicode_map(font))).filter(Filter::FlateDecode);
    Ok(id)
}

/// Six capitals that tell this subset from others, then the font's own name.
fn subset_name(font: &Font, subset: &[u8]) -> String {
    let digest = Sha256::digest(subset);
    let tag: String = digest[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
    let name = font.face.names().get(NameId::POSTSCRIPT_NAME).and_then(|it| it.english_or_first());
    let name = name.map(|it| it.name().to_string());
    format!("{tag}+{}", name.as_deref().unwrap_or("Font"))
}

fn unicode_map(font: &Font) -> Vec<u8> {
    let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    for (meaning, code) in font.meanings.iter().zip(0..=u16::MAX).skip(1) {
        if !meaning.is_empty() {
            map.pair_with_multiple(code, meaning.chars());
        }
    }
    map.finish().into_vec()
}
