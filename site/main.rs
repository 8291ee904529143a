//! The `sudoku-press` command.

// Unlike the standard one, it does not panic when the reader of a pipe has gone.
#[macro_use(eprintln)]
extern crate anstream;

mod address;
mod arguments;
mod assets;
mod check;
mod collections;
mod commands;
mod input;
mod lessons;
mod markdown;
mod menu;
mod minify;
mod output;
mod pages;
mod pdf;
mod pipeline;
mod preview;
mod puzzle_page;
mod puzzles;
mod report;
mod settings;
mod site;
mod strings;
mod templates;
mod worksheets;

use clap::Parser;
use clap::error::ErrorKind;
use commands::Command;
use std::io;
use std::process::ExitCode;

/// Builds a complete static Sudoku website, and makes, solves and rates puzzles.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// How many threads to use [default: one a core]
    #[arg(long, short, global = true, value_name = "N", value_parser = arguments::jobs)]
    jobs: Option<usize>,

    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| refuse(&error));
    match run(cli) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<ExitCode> {
    rayon::ThreadPoolBuilder::new().num_threads(cli.jobs.unwrap_or(0)).build_global()?;
    cli.command.run()
}

/// A bad value gets one line, since that line already says what is valid.
fn refuse(error: &clap::Error) -> ! {
    if error.kind() != ErrorKind::ValueValidation {
        error.exit();
    }
    eprintln!("{}", error.to_string().lines().next().unwrap_or_default());
    std::process::exit(error.exit_code())
}

/// `sudoku-press generate … | head` has had all that it wanted.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
