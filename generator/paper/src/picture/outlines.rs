//! A picture's digits and words as curves, which look the same wherever the font is missing.

use super::Picture;
use crate::pdf::{Error, FontFile, Glyph, Lettering};
use crate::sheet::{Align, Family, Length, Mark};
use crate::svg::Elements;
use harfrust::font::glyph::outline::PathElement;

/// A place on the picture.
pub type Place = (f32, f32);

/// One piece of a glyph's edge.
#[derive(Clone, Copy)]
pub enum Curve {
    Move(Place),
    Line(Place),
    Quadratic(Place, Place),
    Cubic(Place, Place, Place),
    Close,
}

impl Picture {
    /// As [`Picture::svg`], but with no text, so that it needs no font. `size` is its width and height.
    pub fn svg_in_outlines(
        &self,
        size: [&str; 2],
        fallbacks: &[FontFile],
    ) -> Result<String, Error> {
        let is_drawing = |mark: &&Mark| matches!(mark, Mark::Drawing(_));
        let lines = Vec::from_iter(self.marks.iter().filter(is_drawing).cloned());
        let data = path_data(self.outlines(fallbacks)?);
        Ok(self.svg_around(size, format_args!(r#"{}<path d="{data}"/>"#, Elements(&lines))))
    }

    /// The edges of every digit and letter, as the PDF sets them.
    pub(super) fn outlines(&self, fallbacks: &[FontFile]) -> Result<Vec<Curve>, Error> {
        let mut lettering = Lettering::new(fallbacks)?;
        lettering.add(&self.marks, Family::Text)?;
        Ok(self.marks.iter().flat_map(|mark| edges(mark, Family::Text, &lettering)).collect())
    }
}

/// The edges of the digits or letters of a mark that `lettering` has set.
pub fn edges(mark: &Mark, family: Family, lettering: &Lettering) -> Vec<Curve> {
    let mut pen = Pen::default();
    match mark {
        Mark::Text(text) => {
            let line = lettering.line(&text.words, text.weight, family);
            let size = line.fitted_size(text);
            let back = match text.align {
                Align::Left => 0,
                Align::Centre => line.width / 2,
                Align::Right => line.width,
            };
            for &glyph in &line.glyphs {
                pen.write(lettering, Glyph { x: glyph.x - back, ..glyph }, (text.x, text.y), size);
            }
        }
        Mark::Digits(digits) => {
            for (y, cells) in digits.rows() {
                for (x, digit) in cells {
                    let glyph = lettering.digits(digits.weight, family).glyphs[digit.index()];
                    pen.write(
                        lettering,
                        Glyph { x: -glyph.width / 2, ..glyph },
                        (x, y),
                        digits.size,
                    );
                }
            }
        }
        _ => {}
    }
    pen.curves
}

/// The `d` of an SVG path.
pub fn path_data(curves: Vec<Curve>) -> String {
    let place = |(x, y): Place| format!("{x:.2} {y:.2}");
    String::from_iter(curves.into_iter().map(|curve| match curve {
        Curve::Move(to) => format!("M{}", place(to)),
        Curve::Line(to) => format!("L{}", place(to)),
        Curve::Quadratic(a, to) => format!("Q{} {}", place(a), place(to)),
        Curve::Cubic(a, b, to) => format!("C{} {} {}", place(a), place(b), place(to)),
        Curve::Close => "z".into(),
    }))
}

/// Takes a glyph from the font's units, which grow upwards, to its place on the picture.
#[derive(Default)]
struct Pen {
    origin: Place,
    scale: f32,
    curves: Vec<Curve>,
}

impl Pen {
    /// Traces one glyph of a line that starts at `(x, y)`.
    fn write(
        &mut self,
        lettering: &Lettering,
        glyph: Glyph,
        (x, y): (Length, Length),
        size: Length,
    ) {
        let (font, ems) = (lettering.font(glyph.font), |it: i32| (it * size) as f32 / 1000.0);
        self.origin = (x as f32 + ems(glyph.x), y as f32 - ems(glyph.rise));
        self.scale = size as f32 / font.face.units_per_em() as f32;
        let original = font.codes.remapped_gids().nth(glyph.code.into()).unwrap_or(0);
        font.outline(original.into()).into_iter().for_each(|edge| self.trace(edge));
    }

    fn trace(&mut self, edge: PathElement) {
        let at = |x: f32, y: f32| (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale);
        self.curves.push(match edge {
            PathElement::MoveTo { x, y } => Curve::Move(at(x, y)),
            PathElement::LineTo { x, y } => Curve::Line(at(x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => Curve::Quadratic(at(cx0, cy0), at(x, y)),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                Curve::Cubic(at(cx0, cy0), at(cx1, cy1), at(x, y))
            }
            PathElement::Close => Curve::Close,
        });
    }
}
