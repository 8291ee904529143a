//! `build`: the site, written to a folder.

use crate::output::Folder;
use crate::pipeline::{self, Plan};
use crate::report::{counted, size};
use crate::settings::SiteFlags;
use crate::site::Site;
use indicatif::ProgressBar;
use std::path::PathBuf;
use std::process::ExitCode;

/// Write the site to a folder
#[derive(clap::Args)]
pub struct Build {
    /// The folder to write [default: dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    site: SiteFlags,
}

impl Build {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let site = Site::load(self.site.settings()?, Default::default())?;
        let plan = Plan::of(&site)?;
        let mut folder = Folder(self.out.unwrap_or_else(|| site.settings.out.clone()));
        let progress = ProgressBar::new(plan.file_count(&site) as u64);
        let totals = pipeline::run(&site, plan.jobs(&site), &mut folder, &progress)?;
        progress.finish_and_clear();
        eprintln!("Built {} ({})", counted(totals.pages, "page"), size(totals.bytes));
        Ok(ExitCode::SUCCESS)
    }
}
