//! The commands, one a file.

mod generate;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Generate(generate::Generate),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Generate(command) => command.run(),
        }
    }
}
