//! The commands, one a file.

mod build;
mod check;
mod completions;
mod generate;
mod init;
mod puzzle_files;
mod rate;
mod serve;
mod solve;
mod worksheet;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Init(init::Init),
    Build(build::Build),
    Serve(serve::Serve),
    Check(check::Check),
    Generate(generate::Generate),
    Solve(solve::Solve),
    Rate(rate::Rate),
    Worksheet(worksheet::WorksheetCommand),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Init(command) => command.run(),
            Self::Build(command) => command.run(),
            Self::Serve(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Worksheet(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
