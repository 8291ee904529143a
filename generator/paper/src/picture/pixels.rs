//! A picture as shades of grey.

use super::Picture;
use super::outlines::Curve;
use crate::pdf::{Error, FontFile};
use crate::sheet::{Drawing, Ink, Mark, Step};
use std::num::NonZeroU16;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

impl Picture {
    /// A byte for each pixel, in rows of `width`, from 0 for black to 255 for white.
    pub fn pixels(&self, width: NonZeroU16, fallbacks: &[FontFile]) -> Result<Vec<u8>, Error> {
        let height = (f32::from(width.get()) * self.aspect()).ceil() as u32;
        let mut pixmap =
            Pixmap::new(width.get().into(), height).expect("it is neither empty nor huge");
        pixmap.fill(Color::WHITE);
        let scale = f32::from(width.get()) / self.width as f32;
        let whole = Transform::from_scale(scale, scale);
        for mark in &self.marks {
            if let Mark::Drawing(drawing) = mark {
                draw(&mut pixmap, drawing, whole);
            }
        }
        if let Some(digits) = path_of(&self.outlines(fallbacks)?) {
            pixmap.fill_path(&digits, &Paint::default(), FillRule::Winding, whole, None);
        }
        Ok(pixmap.pixels().iter().map(|pixel| pixel.red()).collect())
    }
}

fn draw(pixmap: &mut Pixmap, drawing: &Drawing, whole: Transform) {
    let curves = drawing.steps.iter().map(|&step| match step {
        Step::Move((x, y)) => Curve::Move((x as f32, y as f32)),
        Step::Line((x, y)) => Curve::Line((x as f32, y as f32)),
        Step::Curve(a, b, to) => {
            let [a, b, to] = [a, b, to].map(|(x, y)| (x as f32, y as f32));
            Curve::Cubic(a, b, to)
        }
        Step::Close => Curve::Close,
    });
    let Some(path) = path_of(&Vec::from_iter(curves)) else { return };
    let (square, mut paint) = (drawing.square, Paint::default());
    let scale = square.side as f32 / drawing.span as f32;
    let placed = whole.pre_translate(square.x as f32, square.y as f32).pre_scale(scale, scale);
    if let Ink::Tint(percent) | Ink::Round { percent, .. } = drawing.ink {
        let grey = (u32::from(100 - percent) * 255 / 100) as u8;
        paint.set_color_rgba8(grey, grey, grey, u8::MAX);
    }
    let line = |width: i32| Stroke { width: width as f32, ..Stroke::default() };
    let stroke = match drawing.ink {
        Ink::Line(stroke) => line(stroke),
        Ink::Dashes { stroke, dash, gap } => {
            let dash = StrokeDash::new(vec![dash as f32, gap as f32], (dash / 2) as f32);
            Stroke { dash, ..line(stroke) }
        }
        Ink::Round { stroke, .. } => {
            Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..line(stroke) }
        }
        Ink::Solid | Ink::Tint(_) => {
            return pixmap.fill_path(&path, &paint, FillRule::Winding, placed, None);
        }
    };
    pixmap.stroke_path(&path, &paint, &stroke, placed, None);
}

/// None if there is nothing to draw.
fn path_of(curves: &[Curve]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &curve in curves {
        match curve {
            Curve::Move((x, y)) => path.move_to(x, y),
            Curve::Line((x, y)) => path.line_to(x, y),
            Curve::Quadratic(a, (x, y)) => path.quad_to(a.0, a.1, x, y),
            Curve::Cubic(a, b, (x, y)) => path.cubic_to(a.0, a.1, b.0, b.1, x, y),
            Curve::Close => path.close(),
        }
    }
    path.finish()
}
