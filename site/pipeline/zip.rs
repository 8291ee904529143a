//! Files packed as a zip, for `--zip` and for a site's own download.
//! The same files give the same bytes.

use super::body::{Large, next_piece};
use super::{Body, File, Sink};
use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput};
use std::io::{self, Read, Write};

pub use rawzip::ZipArchiveWriter as Zip;

/// 2 January 1980, which is within the format's range in every time zone.
const FIXED_TIME: i64 = 315_619_200;

pub enum Content {
    Deflated(Vec<u8>, DataDescriptorOutput),
    /// It is deflated as it is written.
    Waiting(Large),
}

impl<W: Write + Sync> Sink for Zip<W> {
    type Prepared = (String, Content);

    fn prepare(&self, File { path, body }: &File) -> Result<Self::Prepared> {
        let content = match body {
            Body::Held(bytes) => Content::Deflated(
                deflated(bytes, Compression::default())?,
                DataDescriptorOutput::new(rawzip::crc32(bytes), body.size()),
            ),
            Body::Large(large) => Content::Waiting(large.clone()),
        };
        Ok((path.clone(), content))
    }

    fn accept(&mut self, (path, content): Self::Prepared) -> Result<()> {
        let write = || -> Result<()> {
            let (mut data, checking) = self
                .new_file(path.as_str())
                .compression_method(CompressionMethod::DEFLATE)
                .last_modified(UtcDateTime::from_unix(FIXED_TIME))
                .unix_permissions(0o100_644)
                .start()?;
            let descriptor = match content {
                Content::Deflated(bytes, descriptor) => {
                    data.write_all(&bytes).map(|()| descriptor)?
                }
                Content::Waiting(large) => {
                    let mut file = large.read_from(0)?;
                    let start = next_piece(&mut file)?;
                    let mut out = checking.wrap(DeflateEncoder::new(&mut data, level_for(&start)?));
                    io::copy(&mut start.chain(file), &mut out)?;
                    let (encoder, descriptor) = out.finish()?;
                    encoder.finish().map(|_| descriptor)?
                }
            };
            data.finish(descriptor)?;
            Ok(())
        };
        write().context("cannot write the archive")
    }
}

fn deflated(bytes: &[u8], level: Compression) -> io::Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// Video and pictures are compressed already, and a second try is slow.
fn level_for(start: &[u8]) -> io::Result<Compression> {
    let shrinks = deflated(start, Compression::fast())?.len() < start.len() / 10 * 9;
    Ok(if shrinks { Compression::default() } else { Compression::none() })
}
