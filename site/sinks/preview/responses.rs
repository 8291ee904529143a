//! Answers a browser as a static host would, and has its pages reload.

use super::{Build, transfer};
use crate::address::{self, NOT_FOUND, SERVICE_WORKER};
use crate::load::Site;
use crate::pipeline::{Body as Content, Plan};
use anyhow::{Context, Result};
use oxhttp::model::header::{CACHE_CONTROL, CONTENT_TYPE, LOCATION};
use oxhttp::model::{Body, HeaderName, HeaderValue, Method, Request, StatusCode};
use std::net::IpAddr;

type Response = oxhttp::model::Response<Content>;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";

/// Takes the real worker's place, so that a preview never comes from a cache.
const IDLE_WORKER: &str = "skipWaiting();";

pub fn respond(build: &Build, request: &Request<Body>) -> oxhttp::model::Response<Body> {
    let answer = match *request.method() {
        _ if !request.uri().host().is_some_and(is_local) => {
            response(StatusCode::FORBIDDEN, TEXT, "Open the preview at localhost or 127.0.0.1.")
        }
        Method::GET | Method::HEAD => get(build, request.uri().path()),
        _ => response(StatusCode::METHOD_NOT_ALLOWED, TEXT, "A static site is only read."),
    };
    transfer::send(request, answer).unwrap_or_else(|error| {
        let message = Body::from(error.to_string());
        response(StatusCode::INTERNAL_SERVER_ERROR, TEXT, []).map(|_| message)
    })
}

/// Any other name is one that a stranger's site may have pointed here, to read the preview.
fn is_local(host: &str) -> bool {
    let top = host.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
    top.eq_ignore_ascii_case("localhost") || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
}

fn get(build: &Build, path: &str) -> Response {
    match path {
        "/.preview/reload.js" => response(StatusCode::OK, SCRIPT, include_str!("reload.js")),
        "/.preview/build" => response(StatusCode::OK, TEXT, build.id.to_string()),
        path => match &build.outcome {
            Ok((site, plan)) => {
                from_site(build, site, plan, path).unwrap_or_else(|error| failure(build, &error))
            }
            Err(error) => failure(build, error),
        },
    }
}

fn from_site(build: &Build, site: &Site, plan: &Plan, asked: &str) -> Result<Response> {
    let decoded = address::decode(asked);
    let Some(path) = decoded.strip_prefix(&address::decode(&build.base_path)) else {
        let is_way_in = build.base_path.starts_with(asked) || asked.ends_with(".html");
        return Ok(if is_way_in {
            redirect(&build.base_path)
        } else {
            response(StatusCode::NOT_FOUND, TEXT, format!("The site is under {}", build.base_path))
        });
    };
    if path == SERVICE_WORKER {
        return Ok(response(StatusCode::OK, SCRIPT, IDLE_WORKER));
    }
    let (status, job) = match plan.job(site, &address::with_index(path)) {
        Some(job) => (StatusCode::OK, job),
        None if plan.job(site, &format!("{path}/index.html")).is_some() => {
            return Ok(redirect(&format!("{}{}/", build.base_path, address::encode(path))));
        }
        None => {
            (StatusCode::NOT_FOUND, plan.job(site, NOT_FOUND).context("the site has no 404.html")?)
        }
    };
    let file = job.run(site)?;
    Ok(match media_type(&file.path).as_str() {
        HTML => response(status, HTML, [&*file.body.bytes()?, reloader(build).as_bytes()].concat()),
        kind => response(status, kind, []).map(|_| file.body),
    })
}

fn failure(build: &Build, error: &anyhow::Error) -> Response {
    let mut page = include_str!("failure.html").as_bytes().to_vec();
    // Writing to memory cannot fail.
    _ = tera::escape_html(&format!("{error:#}"), &mut page);
    page.extend(format!("</pre>{}", reloader(build)).bytes());
    response(StatusCode::INTERNAL_SERVER_ERROR, HTML, page)
}

fn reloader(build: &Build) -> String {
    format!("<script src=\"/.preview/reload.js\" data-build=\"{}\"></script>", build.id)
}

fn redirect(location: &str) -> Response {
    with_header(response(StatusCode::FOUND, TEXT, ""), LOCATION, location)
}

fn response(status: StatusCode, kind: &str, body: impl Into<Vec<u8>>) -> Response {
    let mut response = Response::new(Content::Held(body.into()));
    *response.status_mut() = status;
    with_header(with_header(response, CONTENT_TYPE, kind), CACHE_CONTROL, "no-store")
}

fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    if let Ok(value) = HeaderValue::from_str(value) {
        response.headers_mut().insert(name, value);
    }
    response
}

fn media_type(path: &str) -> String {
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    if kind.type_() == "text" { format!("{kind}; charset=utf-8") } else { kind.to_string() }
}
