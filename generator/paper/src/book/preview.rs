//! A page or the cover as SVG. Its words are curves, so it shows exactly the fonts of the PDF.

use crate::pdf::{Error, FontFile, Glyph, Leaf, Lettering};
use crate::picture::outlines::{edges, path_data};
use crate::sheet::{Colour, Family, Look, Mark};
use crate::svg::{Elements, Escaped};
use std::slice;

/// One `<svg>` element for paper of this size in points. A picture has `data-file` and no address.
pub fn svg(leaf: &Leaf, (width, height): (f32, f32), fonts: &[FontFile]) -> Result<String, Error> {
    let mut lettering = Lettering::new(fonts)?;
    lettering.add(&leaf.marks, Family::Text)?;
    let (left, top, scale) = (leaf.origin.0, height - leaf.origin.1, leaf.scale);
    let marks = elements(&leaf.marks, Family::Text, &lettering);
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="book-page" viewBox="0 0 {width} {height}" color="black" fill="black"><path fill="white" d="M0 0H{width}V{height}H0z"/><g transform="translate({left} {top}) scale({scale})">{marks}</g></svg>"#
    ))
}

fn elements(marks: &[Mark], family: Family, lettering: &Lettering) -> String {
    let curves = |mark: &Mark, glyphs: &[Glyph], weight, size| {
        let thickening = glyphs.first().and_then(|it| lettering.thickening(it.font, weight, size));
        let stroke = thickening.map(|it| format!(r#" stroke="currentColor" stroke-width="{it}""#));
        let data = path_data(edges(mark, family, lettering));
        format!(r#"<path{} d="{data}"/>"#, stroke.unwrap_or_default())
    };
    let element = |mark: &Mark| match mark {
        Mark::Text(it) => {
            curves(mark, &lettering.line(&it.words, it.weight, family).glyphs, it.weight, it.size)
        }
        Mark::Digits(it) => {
            curves(mark, &lettering.digits(it.weight, family).glyphs, it.weight, it.size)
        }
        Mark::Styled(look, marks) => {
            let marks = elements(marks, look.family().unwrap_or(family), lettering);
            format!("<g{}>{marks}</g>", attributes(*look))
        }
        Mark::Image(image, [(x, y), (right, foot)]) => {
            let (file, width, height) = (Escaped(&image.name), right - x, foot - y);
            format!(
                r#"<image data-file="{file}" x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="xMidYMid slice"/>"#
            )
        }
        _ => Elements(slice::from_ref(mark)).to_string(),
    };
    marks.iter().map(element).collect()
}

fn attributes(look: Look) -> String {
    match look {
        Look::Family(_) => String::new(),
        Look::Colour(Colour([red, green, blue])) => {
            format!(r##" color="#{red:02x}{green:02x}{blue:02x}" fill="currentColor""##)
        }
        Look::Placed { at: (x, y), axes: [(a, b), (c, d)] } => {
            format!(r#" transform="matrix({a}e-3 {b}e-3 {c}e-3 {d}e-3 {x} {y})""#)
        }
    }
}
