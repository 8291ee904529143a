//! How much of a file is sent: all of it, the range that was asked for, or only its length.

use crate::pipeline::Body as Content;
use http_range_header::parse_range_header;
use oxhttp::model::header::{ACCEPT_RANGES, CONTENT_RANGE, IF_RANGE, RANGE};
use oxhttp::model::{Body, HeaderValue, Method, Request, Response, StatusCode};
use std::io::{self, Read};
use std::ops::Range;

/// The server states the length only of what is in memory. More than this goes in chunks.
const LONGEST_HELD: u64 = 16 << 20;

pub fn send(request: &Request<Body>, response: Response<Content>) -> io::Result<Response<Body>> {
    let (mut head, content) = response.into_parts();
    let size = content.size();
    let mut part = 0..size;
    if head.status == StatusCode::OK {
        head.headers.insert(ACCEPT_RANGES, HeaderValue::from_static("bytes"));
        if let Some(wanted) = wanted_range(request, size) {
            let place;
            (head.status, place, part) = if wanted.is_empty() {
                (StatusCode::RANGE_NOT_SATISFIABLE, "*".to_owned(), 0..0)
            } else {
                let place = format!("{}-{}", wanted.start, wanted.end - 1);
                (StatusCode::PARTIAL_CONTENT, place, wanted)
            };
            let value = HeaderValue::try_from(format!("bytes {place}/{size}"));
            head.headers.insert(CONTENT_RANGE, value.map_err(io::Error::other)?);
        }
    }
    let body =
        if request.method() == Method::HEAD { only_length(size)? } else { read(content, part)? };
    Ok(Response::from_parts(head, body))
}

/// Empty if it lies past the end. HTTP lets a server ignore all but one plain range of bytes.
fn wanted_range(request: &Request<Body>, size: u64) -> Option<Range<u64>> {
    // No response has a date or a tag, so no `If-Range` can match.
    if request.method() != Method::GET || request.headers().contains_key(IF_RANGE) {
        return None;
    }
    let ranges = parse_range_header(request.headers().get(RANGE)?.to_str().ok()?).ok()?;
    match ranges.validate(size).as_deref() {
        Ok([only]) => Some(*only.start()..only.end() + 1),
        Ok(_) => None,
        Err(_) => Some(0..0),
    }
}

fn read(content: Content, part: Range<u64>) -> io::Result<Body> {
    let large = match content {
        Content::Held(bytes) => {
            return Ok(bytes[part.start as usize..part.end as usize].to_vec().into());
        }
        Content::Large(large) => large,
    };
    let mut reader = large.read_from(part.start)?.take(part.end - part.start);
    if reader.limit() > LONGEST_HELD {
        return Ok(Body::from_read(reader));
    }
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    Ok(bytes.into())
}

/// The server takes `Content-Length` from a body's size, and then sends what is still unread.
/// Zeros that are never written take no memory.
fn only_length(size: u64) -> io::Result<Body> {
    let mut body = Body::from(vec![0; size as usize]);
    io::copy(&mut body, &mut io::sink())?;
    Ok(body)
}
