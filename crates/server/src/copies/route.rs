//! `POST /copy`: who may ask, and how a reply is put in HTTP.

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use copy::wire::{HEADER, PART_BYTES, PATH, Refusal, Reply, Request};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::{Copies, body, note};
use crate::net::Peer;
use crate::shares::{Gate, Place};
use crate::store::Failed;

#[derive(Clone)]
struct Desk {
    copies: Copies,
    uploads: Gate,
    pages: Gate,
}

/// [`Refusal::BadRequest`], with the status that says why.
struct Bad(StatusCode);

pub fn route(copies: Copies, uploads: Gate, pages: Gate) -> Router {
    let desk = Desk {
        copies,
        uploads,
        pages,
    };
    let route = post(answer).with_state(desk);
    Router::new()
        .route(&format!("/{PATH}"), route)
        .layer(map_response(forbid_storing))
        // Only what base64 has added can be won back.
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
}

async fn answer(
    State(desk): State<Desk>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Bad> {
    check_sender(&headers)?;
    let (copies, client) = (desk.copies, peer.client());
    let (bytes, _upload) = (body::receive(body, &desk.uploads, client).await).map_err(Bad)?;
    let request = serde_json::from_slice(&bytes).or(Err(Bad(StatusCode::BAD_REQUEST)))?;
    drop(bytes);
    Ok(match request {
        Request::Remember { note, is_https } => {
            let cookie = note::cookie(&note, is_https).ok_or(Bad(StatusCode::BAD_REQUEST))?;
            let done = respond(Ok(Reply::Done), None);
            ([(header::SET_COOKIE, cookie)], done).into_response()
        }
        Request::Recall { is_https } => {
            respond(Ok(Reply::Note(note::recall(&headers, is_https))), None)
        }
        Request::Read { name, after } => {
            let place = desk.pages.enter_or_wait(client).await;
            respond(copies.read(client, name, after).await, Some(place))
        }
        Request::Add { name, after, part } => match part.0.len() {
            // It would be read as a missing one.
            0 => return Err(Bad(StatusCode::BAD_REQUEST)),
            1..=PART_BYTES => respond(copies.add(client, name, after, part).await, None),
            _ => return Err(Bad(StatusCode::PAYLOAD_TOO_LARGE)),
        },
        Request::Close { name, why } => respond(copies.close(client, name, why).await, None),
    })
}

/// Another site's page can send the header only after a preflight, which nothing here allows.
/// `Origin` is no help: with no referrer, some browsers send `null` from our own pages.
fn check_sender(headers: &HeaderMap) -> Result<(), Bad> {
    let mut sites = headers.get_all("sec-fetch-site").iter();
    match headers.get(HEADER.0) {
        _ if sites.any(|site| site != "same-origin") => Err(Bad(StatusCode::FORBIDDEN)),
        None => Err(Bad(StatusCode::FORBIDDEN)),
        Some(version) if version != HEADER.1 => Err(Bad(StatusCode::BAD_REQUEST)),
        Some(_) => Ok(()),
    }
}

/// The place is held until the reply is sent.
fn respond(reply: Result<Reply, Failed>, place: Option<Place>) -> Response {
    let reply = reply.unwrap_or(Reply::Refused(Refusal::Failed));
    let mut headers = HeaderMap::new();
    let json = HeaderValue::from_static("application/json");
    headers.insert(header::CONTENT_TYPE, json);
    let status = match reply {
        Reply::Refused(Refusal::CopyFull) => StatusCode::PAYLOAD_TOO_LARGE,
        Reply::Refused(Refusal::ServerFull) => StatusCode::INSUFFICIENT_STORAGE,
        Reply::Refused(Refusal::TooOften { wait_s }) => {
            headers.insert(header::RETRY_AFTER, wait_s.into());
            StatusCode::TOO_MANY_REQUESTS
        }
        Reply::Refused(Refusal::BadRequest) => StatusCode::BAD_REQUEST,
        Reply::Refused(Refusal::Failed) => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::OK,
    };
    let bytes = serde_json::to_vec(&reply).expect("a reply is plain data");
    let body = match place {
        Some(place) => body::send(bytes, place),
        None => bytes.into(),
    };
    (status, headers, body).into_response()
}

async fn forbid_storing(response: Response) -> impl IntoResponse {
    ([(header::CACHE_CONTROL, "no-store")], response)
}

impl IntoResponse for Bad {
    fn into_response(self) -> Response {
        let refusal = respond(Ok(Reply::Refused(Refusal::BadRequest)), None);
        (self.0, refusal).into_response()
    }
}
