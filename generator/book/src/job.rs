//! Checks all that a book file says, before any puzzle is made.

use crate::named_files::{NamedFiles, Opened};
use crate::own::OwnPuzzles;
use crate::puzzles::{Made, Source, Wanted, numbered, too_many};
use crate::refusals::{refused, unprintable};
use crate::{BookFile, Fault, Volume};
use sudoku_press_generator::Edition;
use sudoku_press_input::Week;
use sudoku_press_paper::Wording;
use sudoku_press_paper::book::{Book, CoverDesign, Manuscript, Section, shared_title};
use sudoku_press_paper::pdf::{FontFile, MOST_PUZZLES, Workers, first_unprintable};

/// What a book takes from the site that it is made on.
pub struct Site {
    /// For a book that names none.
    pub edition: Edition,
    /// For sections of `dates`.
    pub week: Week,
    /// The strings of a sheet and of [`TABLES`](crate::TABLES), in the book's language.
    pub wording: Wording,
    /// The tag of that language.
    pub language: String,
    /// Where QR codes lead, if the book has them.
    pub address: Option<String>,
    /// For characters that the built-in font lacks.
    pub fonts: Vec<FontFile>,
}

/// A book that lacks only its numbered puzzles.
pub struct Job {
    file: BookFile,
    manuscript: Manuscript,
    wording: Wording,
    /// One for each section.
    sources: Vec<Source>,
    warnings: Vec<Fault>,
}

impl Job {
    /// `open` gives each of [`BookFile::files`]. The `workers` solve and rate the publisher's own puzzles.
    pub fn new(
        file: BookFile,
        site: Site,
        open: impl Fn(&str) -> Opened,
        workers: &impl Workers,
    ) -> Result<Self, Fault> {
        let Site { edition, week, wording, language, address, fonts } = site;
        let files = NamedFiles { file: &file, open: &open };
        let manuscript = manuscript(&files, language, address, files.fonts(fonts)?)?;
        check(&file, &manuscript)?;

        let edition = file.table.edition.as_ref().map_or(edition, |edition| edition.0);
        let mut own = OwnPuzzles::new(&files, &manuscript);
        let (mut sources, mut room) = (Vec::new(), MOST_PUZZLES);
        for (place, section) in file.table.sections.iter().enumerate() {
            let source = match &section.file {
                Some(path) if section.dates.is_none() => own.source(place, path, room, workers)?,
                _ => numbered(&file, place, (edition, &week), room)?,
            };
            room = room.checked_sub(source.count()).ok_or_else(|| too_many(&file, place))?;
            sources.push(source);
        }
        let warnings = own.warnings;
        Ok(Self { file, manuscript, wording, sources, warnings })
    }

    /// The numbered puzzles to make.
    pub fn wanted(&self) -> Vec<Wanted> {
        self.sources.iter().flat_map(Source::wanted).collect()
    }

    /// Lays the book out. `made` has a puzzle for each of [`wanted`](Self::wanted), in that order.
    pub fn bind(self, made: Vec<Made>) -> Result<Volume, Fault> {
        let Self { file, mut manuscript, wording, sources, warnings } = self;
        assert_eq!(made.len(), sources.iter().flat_map(Source::wanted).count());
        let mut made = made.into_iter();
        for (section, source) in manuscript.sections.iter_mut().zip(sources) {
            section.entries = source.entries(&mut made);
            if section.title.as_str().is_empty() {
                section.title = shared_title(&section.entries, &wording);
            }
        }
        let book = Book::new(manuscript, wording).map_err(|refusal| refused(&file, refusal))?;
        Ok(Volume { file, book, warnings })
    }
}

/// All of the book but its puzzles.
fn manuscript(
    files: &NamedFiles,
    language: String,
    site: Option<String>,
    fonts: Vec<FontFile>,
) -> Result<Manuscript, Fault> {
    let (table, cover) = (&files.file.table, &files.file.table.cover);
    let sections = table.sections.iter().map(|section| Section {
        title: section.title.0.clone(),
        text: section.text.0.0.clone(),
        per_page: section.per_page.or(table.per_page).map_or(1, |count| count.0),
        entries: Vec::new(),
    });
    Ok(Manuscript {
        title: table.title.0.clone(),
        subtitle: table.subtitle.0.clone(),
        author: table.author.0.clone(),
        copyright: table.copyright.0.0.clone(),
        introduction: table.introduction.0.0.clone(),
        language,
        trim: table.trim.0,
        printer: table.printer.0,
        stock: table.paper.0,
        large_print: table.large_print,
        letters: table.letters,
        answers_per_page: table.answers_per_page.map(|count| count.0),
        names: table.puzzle_names.unwrap_or(true),
        site,
        fonts,
        logo: files.picture("logo", table.logo.as_deref())?,
        cover: CoverDesign {
            colour: cover.colour.map(|colour| colour.0),
            blurb: cover.blurb.0.0.clone(),
            front: files.picture("cover.front", cover.front.as_deref())?,
            front_is_finished: cover.front_words == Some(false),
            spine: cover.spine.map(|width| width.0),
        },
        sections: sections.collect(),
    })
}

fn check(file: &BookFile, book: &Manuscript) -> Result<(), Fault> {
    let lack = |setting, key, message| Err(file.fault(setting, message).known_as(key));
    if !book.title.as_str().contains(|it: char| !it.is_whitespace() && it != '\u{ad}') {
        let message = "a book needs a title, above its first section: title = \"My Sudoku\"";
        return lack("title", "no_title", message);
    }
    if book.sections.is_empty() {
        let message = "a book needs a [[section]], with a `level` and `numbers`, or a `file`";
        return lack("section", "no_sections", message);
    }
    if file.qr_codes() == Some(true) && book.site.is_none() {
        let message = "QR codes need the address of your site; add base_url = \"https://…\"";
        return lack("qr_codes", "no_address", message);
    }
    if book.cover.front_is_finished && book.cover.front.is_none() {
        let message = "a front with no words needs a picture that has them: front = \"FILE\"";
        return lack("cover.front_words", "other", message);
    }
    book.printer.check_trim(book.trim).map_err(|refusal| refused(file, refusal))?;

    let texts = [
        ("title", book.title.as_str()),
        ("subtitle", book.subtitle.as_str()),
        ("author", book.author.as_str()),
        ("copyright", &book.copyright),
        ("introduction", &book.introduction),
        ("cover.blurb", &book.cover.blurb),
    ];
    let of_sections = book.sections.iter().enumerate().flat_map(|(place, section)| {
        [("title", section.title.as_str()), ("text", &section.text)]
            .map(|(name, text)| (format!("section.{place}.{name}"), text))
    });
    for (setting, text) in
        texts.map(|(name, text)| (name.into(), text)).into_iter().chain(of_sections)
    {
        let words = text.split(|it: char| it == ' ' || it.is_control());
        if let Some((_, error)) = first_unprintable(words, &book.fonts) {
            return Err(unprintable(file, &setting, error));
        }
    }
    Ok(())
}
