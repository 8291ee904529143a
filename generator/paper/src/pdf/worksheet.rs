//! A worksheet's PDF, with the bookmarks, links and advice that help on a screen.

use super::document::{Document, Links, Workers};
use super::drawing::{Leaf, POINTS_PER_UNIT};
use super::{Error, FontFile, bookmarks};
use crate::sheet::{Length, Page, Paper, Parts, WIDTH, Worksheet};
use pdf_writer::types::PageMode;
use pdf_writer::writers::ViewerPreferences;
use pdf_writer::{Finish, Name, Pdf, Ref, TextStr};

/// The finished file. `fallbacks` supply the characters that the built-in font lacks.
pub fn write(
    sheet: &Worksheet,
    fallbacks: &[FontFile],
    language: &str,
    workers: &impl Workers,
) -> Result<Vec<u8>, Error> {
    let size =
        if sheet.options().paper == Paper::Letter { (612.0, 792.0) } else { (595.276, 841.89) };
    let leaves = (sheet.page_count(), |index| centred(sheet.page(index), size));
    let Document { mut pdf, mut ids, catalog, tree, pages } =
        Document::of(leaves, size, Links::Live, fallbacks, workers)?;

    let outlines = bookmarks::write(&mut pdf, &mut ids, sheet, &pages);
    let mut catalog = pdf.catalog(catalog);
    catalog.pages(tree).outlines(outlines).page_mode(PageMode::UseOutlines).lang(TextStr(language));
    advise_printer(&mut catalog.viewer_preferences(), sheet);
    catalog.finish();
    write_information(&mut pdf, ids.next(), sheet);
    Ok(pdf.finish())
}

/// The printed area, in the middle of the paper.
fn centred(page: Page, (width, height): (f32, f32)) -> Leaf {
    let points = |length: Length| length as f32 * POINTS_PER_UNIT;
    let origin = ((width - points(WIDTH)) / 2.0, (height + points(page.height)) / 2.0);
    Leaf { marks: page.marks, origin, scale: POINTS_PER_UNIT }
}

/// What a print dialog should start with.
fn advise_printer(preferences: &mut ViewerPreferences, sheet: &Worksheet) {
    // Viewers otherwise shrink the page by their printer's margins.
    preferences.pair(Name(b"PrintScaling"), Name(b"None"));
    // On both sides, two pupils would share a piece of paper, or scissors would cut the next puzzle.
    let options = sheet.options();
    let is_shared_out = options.pupils.max(options.class.len()) > 1;
    if (is_shared_out || options.style.pictures) && options.parts != Parts::Keys {
        preferences.pair(Name(b"Duplex"), Name(b"Simplex"));
    }
}

/// No date and no version, which would change the bytes.
fn write_information(pdf: &mut Pdf, id: Ref, sheet: &Worksheet) {
    let title = match sheet.options().parts {
        Parts::Keys => sheet.keys_title(),
        _ => sheet.options().title.as_str().into(),
    };
    let mut information = pdf.document_info(id);
    information.producer(TextStr("Sudoku Press"));
    if !title.is_empty() {
        information.title(TextStr(&title));
    }
}
