//! What every PDF has: its pages, and the fonts on them.

use super::drawing::{Canvas, LOGO, Leaf};
use super::lettering::Lettering;
use super::objects::{Ids, deflate};
use super::{Error, FontFile, embedding};
use crate::sheet::{Family, Logo, Mark};
use pdf_writer::types::{ActionType, AnnotationType};
use pdf_writer::{Chunk, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

/// In one PDF. The whole file is held in memory, and no printer wants more at once.
pub const MOST_PUZZLES: usize = 20_000;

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
        let mut images = Vec::new();
        for (batch, first) in pages.chunks(BATCH).zip((0..).step_by(BATCH)) {
            let leaves = workers.map(batch.len(), |index| leaf(first + index));
            // Glyphs are numbered in order of first use, so this one step is not parallel.
            leaves.iter().try_for_each(|leaf| lettering.add(&leaf.marks, Family::Text))?;
            let canvas = Canvas { lettering: &lettering, family: Family::Text };
            let drawings = workers.map(batch.len(), |index| deflate(&canvas.draw(&leaves[index])));
            for ((leaf, drawing), &id) in leaves.iter().zip(&drawings).zip(batch) {
                write_images(&mut pdf, &mut ids, leaf, &mut images)?;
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
        if !images.is_empty() {
            resources.x_objects().pairs(images.iter().map(|(name, id)| (Name(name), *id)));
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

/// Adds the pictures of `leaf` that are not yet among those `written`, which pages find by name.
fn write_images(
    pdf: &mut Chunk,
    ids: &mut Ids,
    leaf: &Leaf,
    written: &mut Vec<(Vec<u8>, Ref)>,
) -> Result<(), Error> {
    let mut id_if_new = |name: &[u8]| {
        let id = written.iter().all(|(known, _)| known != name).then(|| ids.next())?;
        written.push((name.into(), id));
        Some(id)
    };
    for mark in &leaf.marks {
        match mark {
            Mark::Logo(logo) if let Some(id) = id_if_new(LOGO.0) => write_logo(pdf, id, logo),
            #[cfg(feature = "book")]
            Mark::Image(image, _) if let Some(id) = id_if_new(image.resource_name().as_bytes()) => {
                image.write(pdf, id)?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn write_logo(pdf: &mut Chunk, id: Ref, logo: &Logo) {
    let mut image = pdf.image_xobject(id, &logo.pixels);
    image.filter(Filter::FlateDecode);
    image.width(logo.size.0 as i32).height(logo.size.1 as i32).bits_per_component(8);
    image.color_space().device_rgb();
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
