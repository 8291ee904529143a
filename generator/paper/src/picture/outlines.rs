//! A picture's digits as curves, which look the same wherever the font is missing.

use super::Picture;
use crate::pdf::{Error, Font};
use crate::sheet::{Length, Mark, Weight};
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
    /// As [`Picture::svg`], but with no text, so that it needs no font.
    pub fn svg_in_outlines(&self, size: &str) -> Result<String, Error> {
        let is_drawing = |mark: &&Mark| matches!(mark, Mark::Drawing(_));
        let lines = Vec::from_iter(self.marks.iter().filter(is_drawing).cloned());
        let place = |(x, y): Place| format!("{x:.2} {y:.2}");
        let data = self.outlines()?.into_iter().map(|curve| match curve {
            Curve::Move(to) => format!("M{}", place(to)),
            Curve::Line(to) => format!("L{}", place(to)),
            Curve::Quadratic(a, to) => format!("Q{} {}", place(a), place(to)),
            Curve::Cubic(a, b, to) => format!("C{} {} {}", place(a), place(b), place(to)),
            Curve::Close => "z".into(),
        });
        let data = String::from_iter(data);
        Ok(self.svg_around(size, format_args!(r#"{}<path d="{data}"/>"#, Elements(&lines))))
    }

    /// The edges of every digit and sum.
    pub(super) fn outlines(&self) -> Result<Vec<Curve>, Error> {
        let fonts = Font::all(&[])?;
        let font = |weight| &fonts[usize::from(weight == Weight::Bold)];
        let mut pen = Pen::default();
        for mark in &self.marks {
            match mark {
                Mark::Text(sum) => {
                    pen.write(font(sum.weight), &sum.words, (sum.x, sum.y), sum.size, 0.0)
                }
                Mark::Digits(digits) => {
                    for (y, cells) in digits.rows() {
                        for (x, digit) in cells {
                            let digit = digit.get().to_string();
                            pen.write(font(digits.weight), &digit, (x, y), digits.size, 0.5);
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(pen.curves)
    }
}

/// Takes a glyph from the font's units, which grow upwards, to its place on the picture.
#[derive(Default)]
struct Pen {
    origin: Place,
    scale: f32,
    curves: Vec<Curve>,
}

impl Pen {
    /// Traces `figures`, with the share `before` of their width to the left of `at`.
    fn write(
        &mut self,
        font: &Font,
        figures: &str,
        at: (Length, Length),
        size: Length,
        before: f32,
    ) {
        let face = &font.face;
        let scale = size as f32 / face.units_per_em() as f32;
        let glyphs = figures.chars().filter_map(|figure| font.glyph(figure));
        let advance = |glyph| face.glyph_metrics().h_advance(glyph) * scale;
        let width: f32 = glyphs.clone().map(advance).sum();
        (self.origin, self.scale) = ((at.0 as f32 - width * before, at.1 as f32), scale);
        for glyph in glyphs {
            font.outline(glyph).into_iter().for_each(|edge| self.trace(edge));
            self.origin.0 += advance(glyph);
        }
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
