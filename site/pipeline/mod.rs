//! A build: plan the jobs, run them on every thread, and hand the files to a sink.
//!
//! `build`, `check`, `serve` and `--zip` differ only in the sink.

mod page;
mod plan;

pub use page::Page;
pub use plan::{Job, Plan};

use crate::site::Site;
use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;

/// Jobs run this many at a time, so memory does not grow with the site.
const BATCH: usize = 1024;

/// One file of the finished site.
pub struct File {
    /// From the site's root, with `/` between folders.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// Where the files go.
pub trait Sink: Sync {
    /// What is left of a file after the slow part of the work.
    type Prepared: Send;

    /// The slow part, which runs on any thread in any order.
    fn prepare(&self, file: &File) -> Result<Self::Prepared>;

    /// The rest, which runs in the plan's order, so that the result is reproducible.
    fn accept(&mut self, prepared: Self::Prepared) -> Result<()>;
}

/// How much a build made.
#[derive(Default)]
pub struct Totals {
    pub files: usize,
    pub pages: usize,
    pub bytes: u64,
}

pub fn run<'a, S: Sink>(
    site: &Site,
    mut jobs: impl Iterator<Item = Job<'a>>,
    sink: &mut S,
    progress: &ProgressBar,
) -> Result<Totals> {
    let mut totals = Totals::default();
    loop {
        let batch: Vec<Job> = jobs.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            return Ok(totals);
        }
        let work = |job: &Job| {
            let file = job.run(site)?;
            progress.inc(1);
            Ok((sink.prepare(&file)?, file.bytes.len()))
        };
        // Collected whole, so that the first error is the same at any thread count.
        let results: Vec<Result<_>> = batch.par_iter().with_max_len(4).map(work).collect();
        for (job, result) in batch.iter().zip(results) {
            let (prepared, length) = result?;
            sink.accept(prepared)?;
            totals.files += 1;
            totals.pages += usize::from(job.is_page());
            totals.bytes += length as u64;
        }
    }
}
