//! The site as `serve` holds it: loaded and planned, with each file made when it is asked for.

mod responses;
mod stamps;
mod transfer;

pub use responses::respond;

use super::check::unused_templates;
use crate::load::Site;
use crate::load::puzzles::PuzzleCache;
use crate::load::settings::{BaseUrl, Settings, SiteFlags};
use crate::pipeline::{self, Discard, Plan, Section};
use anyhow::Result;
use indicatif::ProgressBar;
use stamps::Stamps;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const WATCH_INTERVAL: Duration = Duration::from_millis(150);

pub struct Preview {
    flags: SiteFlags,
    sections: &'static [Section],
    puzzles: Arc<PuzzleCache>,
    current: Mutex<Arc<Build>>,
}

/// The outcome of one build.
pub struct Build {
    /// Open pages reload when this changes, as it also does when `serve` is restarted.
    id: u128,
    stamps: Stamps,
    pub base_path: String,
    outcome: Result<(Site, Plan)>,
}

impl Preview {
    pub fn new(flags: SiteFlags, sections: &'static [Section]) -> Self {
        let puzzles = Arc::default();
        let current = Mutex::new(Arc::new(Build::run(&flags, sections, &puzzles, "/")));
        Self { flags, sections, puzzles, current }
    }

    pub fn current(&self) -> Arc<Build> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Rebuilds whenever an input changes.
    pub fn follow_edits(&self) -> ! {
        loop {
            thread::sleep(WATCH_INTERVAL);
            let last = self.current();
            if last.stamps != Stamps::take(&self.flags) {
                let next = Build::run(&self.flags, self.sections, &self.puzzles, &last.base_path);
                *self.current.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(next);
            }
        }
    }
}

impl Build {
    /// If the settings cannot be read, the site stays at `last_base_path`.
    fn run(
        flags: &SiteFlags,
        sections: &'static [Section],
        puzzles: &Arc<PuzzleCache>,
        last_base_path: &str,
    ) -> Self {
        let (start, made_before) = (Instant::now(), puzzles.made_count());
        // Taken first, so that an edit during the build starts another.
        let stamps = Stamps::take(flags);
        let settings = flags.settings();
        let base_path = match &settings {
            Ok(settings) => settings.base_url.as_ref().map_or("/", BaseUrl::path),
            Err(_) => last_base_path,
        };
        let base_path = base_path.to_owned();
        let outcome = settings.and_then(|settings| try_pages(settings, sections, puzzles.clone()));
        match &outcome {
            Ok(_) => eprintln!(
                "Built in {:.2} s; new puzzles: {}.",
                start.elapsed().as_secs_f64(),
                puzzles.made_count() - made_before,
            ),
            Err(error) => eprintln!("error: {error:#}"),
        }
        let id = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self { id, stamps, base_path, outcome }
    }
}

/// Renders every kind of page once, so that a fault shows whichever page is open.
fn try_pages(
    settings: Settings,
    sections: &'static [Section],
    puzzles: Arc<PuzzleCache>,
) -> Result<(Site, Plan)> {
    let site = Site::load(settings, puzzles)?;
    let plan = Plan::new(&site, sections)?;
    for warning in unused_templates(&site)? {
        eprintln!("warning: {warning}");
    }
    let pages = plan.listed().filter(|job| job.is_page());
    let one_puzzle = plan.numbered(&site).take(1);
    pipeline::run(&site, pages.chain(one_puzzle), &mut Discard, &ProgressBar::hidden())?;
    Ok((site, plan))
}
