//! The commands, one a file.

mod build;
mod generate;
mod worksheet;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Build(build::Build),
    Generate(generate::Generate),
    Worksheet(worksheet::WorksheetCommand),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Build(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Worksheet(command) => command.run(),
        }
    }
}
