//! What every PDF has: its pages, and the fonts on them.

use super::drawing::{Canvas, LOGO, Leaf};
use super::lettering::Lettering;
use super::objects::{Ids, deflate};
use super::{Error, FontFile, embedding};
use crate::sheet::Mark;
use pdf_writer::types::{ActionType, AnnotationType};
use pdf_writer::{Chunk, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

/// How many pages are laid out at once. Their marks take many times the memory of their PDF.
const BATCH: usize = 32;

/// Does the work for each page: on several threads, if the caller has them.
pub trait Workers {
    /// The results of `work` for 0 up to `count`, in that order.
    fn map<T: Send>(&self, count: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T>;
}

/// Does all the work itself.
pub struct OneThread;

impl Workers for OneThread {
    fn map<T: Send>(&self, count: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
        (0..count).map(work).collect()
    }
}

/// Whether a QR code can be clicked on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    Live,
    None,
}

/// A file that lacks only its catalog.
pub struct Document {
    pub pdf: Pdf,
    pub ids: Ids,
    /// The number that is kept for the catalog.
    pub catalog: Ref,
    pub tree: Ref,
    pub pages: Vec<Ref>,
}

impl Document {
    /// `count` pages, each laid out by `leaf`, on paper whose `width` and `height` are in points.
    pub fn of(
        (count, leaf): (usize, impl Fn(usize) -> Leaf + Sync),
        (width, height): (f32, f32),
        links: Links,
        fallbacks: &[FontFile],
        workers: &impl Workers,
    ) -> Result<Self, Error> {
        let mut lettering = Lettering::new(fallbacks)?;
        let mut pdf = Pdf::new();
        let mut ids = Ids(Ref::new(1));
        let (catalog, tree) = (ids.next(), ids.next());
        let pages: Vec<Ref> = (0..count).map(|_| ids.next()).collect();
        let mut logo = None;
        for (batch, first) in pages.chunks(BATCH).zip((0..).step_by(BATCH)) {
            let leaves = workers.map(batch.len(), |index| leaf(first + index));
            // Glyphs are numbered in order of first use, so this one step is not parallel.
            leaves.iter().try_for_each(|leaf| lettering.add(&leaf.marks))?;
            let canvas = Canvas { lettering: &lettering };
            let drawings = workers.map(batch.len(), |index| deflate(&canvas.draw(&leaves[index])));
            for ((leaf, drawing), &id) in leaves.iter().zip(&drawings).zip(batch) {
                logo = logo.or_else(|| write_logo(&mut pdf, &mut ids, leaf));
                let contents = ids.next();
                pdf.stream(contents, drawing).filter(Filter::FlateDecode);
                let annotations = match links {
                    Links::Live => write_links(&mut pdf, &mut ids, leaf),
                    Links::None => Vec::new(),
                };
                let mut entry = pdf.page(id);
                entry.parent(tree).contents(contents);
                if !annotations.is_empty() {
                    entry.annotations(annotations);
                }
            }
        }

        let mut fonts = Vec::new();
        for font in lettering.fonts() {
            fonts.push((font.resource_name(), embedding::embed(&mut pdf, &mut ids, font)?));
        }
        let mut all = pdf.pages(tree);
        all.kids(pages.iter().copied()).count(pages.len() as i32);
        let mut resources = all.media_box(Rect::new(0.0, 0.0, width, height)).resources();
        resources.fonts().pairs(fonts);
        if let Some(logo) = logo {
            resources.x_objects().pair(LOGO, logo);
        }
        resources.finish();
        all.finish();
        Ok(Self { pdf, ids, catalog, tree, pages })
    }
}

/// A file of pages alone, as a printing house wants it: no bookmarks, links or metadata.
pub fn write_bare(
    leaves: (usize, impl Fn(usize) -> Leaf + Sync),
    size: (f32, f32),
    fallbacks: &[FontFile],
    language: Option<&str>,
    workers: &impl Workers,
) -> Result<Vec<u8>, Error> {
    let Document { mut pdf, catalog, tree, .. } =
        Document::of(leaves, size, Links::None, fallbacks, workers)?;
    pdf.catalog(catalog).pages(tree).pairs(language.map(|tag| (Name(b"Lang"), TextStr(tag))));
    Ok(pdf.finish())
}

fn write_logo(pdf: &mut Chunk, ids: &mut Ids, leaf: &Leaf) -> Option<Ref> {
    let Mark::Logo(logo) = leaf.marks.first()? else { return None };
    let id = ids.next();
    let mut image = pdf.image_xobject(id, &logo.pixels);
    image.filter(Filter::FlateDecode);
    image.width(logo.size.0 as i32).height(logo.size.1 as i32).bits_per_component(8);
    image.color_space().device_rgb();
    Some(id)
}

fn write_links(pdf: &mut Chunk, ids: &mut Ids, leaf: &Leaf) -> Vec<Ref> {
    let link = |mark: &Mark| {
        let Mark::Code(code, square) = mark else { return None };
        let id = ids.next();
        pdf.annotation(id)
            .subtype(AnnotationType::Link)
            .rect(leaf.rectangle(*square))
            .border(0.0, 0.0, 0.0, None)
            .action()
            .action_type(ActionType::Uri)
            .uri(Str(code.address().as_bytes()));
        Some(id)
    };
    leaf.marks.iter().filter_map(link).collect()
}
