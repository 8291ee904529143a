//! The book maker's PDFs, which are byte for byte those that the `book` command writes.
//!
//! All that is not a number or a file crosses as JSON. An error is one [`Fault`].

use serde_json::{Value, json};
use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Cursor};
use std::rc::Rc;
use sudoku_press_book::{
    BookFile, Fault, Job, Made, OneThread, Opened, Site, Volume, Wanted, Week, Workers, from_json,
};
use sudoku_press_generator::{Edition, Name, Series};
use sudoku_press_paper::Wording;
use sudoku_press_paper::pdf::MOST_PUZZLES;
use wasm_bindgen::prelude::wasm_bindgen;

/// What messages call a form's own file.
const NAME: &str = "book.toml";

#[wasm_bindgen]
extern "C" {
    /// Hears how far a PDF has got.
    #[wasm_bindgen(typescript_type = "{ report(share: number): void }")]
    pub type Progress;

    #[wasm_bindgen(method)]
    fn report(this: &Progress, share: f64);
}

/// The settings of a book file.
#[wasm_bindgen(js_name = readBook)]
pub fn read_book(name: &str, bytes: &[u8]) -> Result<String, String> {
    Ok(BookFile::read(name, bytes).map_err(thrown)?.to_json().to_string())
}

/// The `opened` file with these settings. It is one that [`read_book`] takes.
#[wasm_bindgen(js_name = writeBook)]
pub fn write_book(settings: &str, opened: &str) -> Result<String, String> {
    let opened = BookFile::read(NAME, opened.as_bytes()).map_err(thrown)?;
    let text = from_json(&parsed(settings), &opened).map_err(thrown)?;
    BookFile::read(NAME, text.as_bytes()).map_err(thrown)?;
    Ok(text)
}

/// Makes one book after another, and keeps their puzzles, so that a change of words costs little.
#[wasm_bindgen]
#[derive(Default)]
pub struct Bindery {
    files: HashMap<String, Rc<[u8]>>,
    made: HashMap<Wanted, Made>,
    /// The book file and the site of the latest plan.
    plan: (String, Value),
    /// That plan, checked, until it is laid out.
    job: Option<Job>,
    /// Its puzzles that are still to make, the first last.
    missing: Vec<Wanted>,
    /// The latest to be laid out.
    volume: Option<Volume>,
}

#[wasm_bindgen]
impl Bindery {
    /// It has no book yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a font, a picture or a file of puzzles that a book names.
    pub fn hold(&mut self, name: String, bytes: &[u8]) {
        self.files.insert(name, bytes.into());
    }

    /// Checks a book file, and gives the count of puzzles to make for it.
    pub fn plan(&mut self, text: String, site: &str) -> Result<usize, String> {
        self.plan = (text, parsed(site));
        let job = self.new_job()?;
        if self.made.len() > 2 * MOST_PUZZLES {
            self.made.clear();
        }
        let wanted = job.wanted().into_iter().rev();
        self.missing = wanted.filter(|it| !self.made.contains_key(it)).collect();
        self.job = Some(job);
        Ok(self.missing.len())
    }

    /// Makes one puzzle, and gives the count that is left.
    #[wasm_bindgen(js_name = makeNext)]
    pub fn make_next(&mut self) -> usize {
        if let Some(wanted) = self.missing.pop() {
            self.puzzle(wanted);
        }
        self.missing.len()
    }

    /// Lays the plan out, and describes it. The first puzzle of a series stands in for any that is
    /// not made yet, which gives the same pages.
    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(&mut self) -> Result<String, String> {
        let job = self.job.take().map_or_else(|| self.new_job(), Ok)?;
        let mut firsts: HashMap<Series, Wanted> = HashMap::new();
        let made = job.wanted().into_iter().map(|wanted| {
            let first = *firsts.entry(wanted.name.series()).or_insert(wanted);
            self.puzzle(if self.made.contains_key(&wanted) { wanted } else { first }).clone()
        });
        let volume = job.bind(made.collect()).map_err(thrown)?;
        // Stand-ins would be reported as repeats.
        let warnings = if self.missing.is_empty() { volume.warnings() } else { Vec::new() };
        let cover = volume.cover_svg();
        let layout = json!({
            "puzzles": volume.puzzle_count(),
            "pages": volume.page_count(),
            "firstPuzzlePage": volume.first_puzzle_page(),
            "spine": volume.spine(),
            "refusal": volume.refusal().map(described),
            "warnings": Value::from_iter(warnings.into_iter().map(described)),
            "cover": cover.as_ref().ok(),
            "coverFault": cover.as_ref().err().cloned().map(described),
        });
        self.volume = Some(volume);
        Ok(layout.to_string())
    }

    /// The page at `index` as markup, if the book has one there.
    pub fn page(&self, index: usize) -> Result<Option<String>, String> {
        let volume = self.volume.as_ref().filter(|volume| index < volume.page_count());
        volume.map(|volume| volume.page_svg(index).map_err(thrown)).transpose()
    }

    /// The PDF of the pages that were last laid out.
    pub fn interior(&self, progress: &Progress) -> Result<Option<Vec<u8>>, String> {
        let write = |volume: &Volume| {
            // Each page is laid out, and then drawn.
            let steps = 2 * volume.page_count();
            volume.interior(&Reporting { progress, done: Cell::new(0), steps }).map_err(thrown)
        };
        self.volume.as_ref().map(write).transpose()
    }

    /// The PDF of their cover.
    pub fn cover(&self) -> Result<Option<Vec<u8>>, String> {
        self.volume.as_ref().map(|volume| volume.cover().map_err(thrown)).transpose()
    }
}

impl Bindery {
    fn puzzle(&mut self, wanted: Wanted) -> &Made {
        self.made.entry(wanted).or_insert_with(|| wanted.make())
    }

    fn new_job(&self) -> Result<Job, String> {
        let (text, facts) = &self.plan;
        let open = |name: &str| -> Opened {
            let bytes = self.files.get(name).ok_or(io::ErrorKind::NotFound)?;
            Ok((name.into(), Box::new(Cursor::new(Rc::clone(bytes)))))
        };
        let file = BookFile::read(NAME, text.as_bytes()).map_err(thrown)?;
        let site = site(facts).ok_or_else(|| thrown(file.fault("", "the page names no site")))?;
        Job::new(file, site, open, &OneThread).map_err(thrown)
    }
}

/// From what `runtime/web/book/site.js` gives.
fn site(facts: &Value) -> Option<Site> {
    let series =
        |track: &Value| Some(format!("{}-000001", track.as_str()?).parse::<Name>().ok()?.series());
    let days = facts["week"].as_array()?.iter().map(series).collect::<Option<Vec<_>>>()?;
    let mut wording = Wording::default();
    for (key, text) in facts["words"].as_object()? {
        wording.insert(key, text.as_str()?);
    }
    Some(Site {
        edition: Edition::named(facts["edition"].as_str()?).unwrap_or_default(),
        week: Week { days: days.try_into().ok()?, kind: series(&facts["firstTrack"])?.kind() },
        wording,
        language: facts["language"].as_str()?.into(),
        address: facts["address"].as_str().map(String::from),
        fonts: Vec::new(),
    })
}

/// One thread, which says how far it has got.
struct Reporting<'a> {
    progress: &'a Progress,
    done: Cell<usize>,
    steps: usize,
}

impl Workers for Reporting<'_> {
    fn map<T: Send>(&self, count: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
        let results = OneThread.map(count, work);
        self.done.set(self.done.get() + count);
        self.progress.report(self.done.get() as f64 / self.steps as f64);
        results
    }
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_default()
}

fn described(Fault { setting, key, values, message }: Fault) -> Value {
    json!({ "setting": setting, "key": key, "values": Value::from_iter(values), "message": message })
}

fn thrown(fault: Fault) -> String {
    described(fault).to_string()
}
