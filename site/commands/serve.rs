//! `serve`: a preview on this computer that follows every edit.

use crate::preview::{self, Preview};
use crate::settings::SiteFlags;
use anyhow::{Context, Result, anyhow};
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;
use std::thread;
use tiny_http::Server;

/// Preview the site in a browser, reloading as you edit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press serve
  sudoku-press serve --port 4000 --base-url https://example.org/sudoku/")]
pub struct Serve {
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,

    #[command(flatten)]
    site: SiteFlags,
}

/// As many requests as a browser makes at once, so that a slow PDF holds up no page.
const RESPONDERS: usize = 6;

impl Serve {
    pub fn run(self) -> Result<ExitCode> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).with_context(|| {
            format!("cannot use port {} (choose another with --port)", self.port)
        })?;
        let address = listener.local_addr()?;
        let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;

        let preview = Preview::new(self.site);
        eprintln!(
            "Serving http://{address}{} until you press Ctrl+C.",
            preview.current().base_path
        );
        thread::scope(|scope| {
            for _ in 0..RESPONDERS {
                scope.spawn(|| {
                    for request in server.incoming_requests() {
                        let response = preview::respond(&preview.current(), &request);
                        // The browser may have moved on.
                        _ = request.respond(response);
                    }
                });
            }
            preview.follow_edits()
        })
    }
}
