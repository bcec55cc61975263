//! What makes a browser show each new build.

use std::convert::Infallible;

use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use axum::routing::{MethodRouter, get};
use futures_util::stream;
use tokio::sync::watch::Receiver;

pub fn routes(versions: Receiver<String>) -> Router {
    Router::new()
        .route("/watch/reload.js", script(include_str!("reload.js")))
        .route("/watch/versions", get(each_version).with_state(versions))
        .route("/sw.js", script(include_str!("unregister.js")))
}

/// The script is a file of the site's own origin, which the security policy allows as it is.
pub fn with_script(page: &str, version: &str) -> String {
    let (head, rest) = page.split_at(page.find("</head>").unwrap_or(page.len()));
    format!(
        "{head}<script defer src=\"/watch/reload.js\" data-version=\"{version}\"></script>{rest}"
    )
}

fn script(source: &'static str) -> MethodRouter {
    let headers = [
        (CONTENT_TYPE, "text/javascript"),
        (CACHE_CONTROL, "no-cache"),
    ];
    get((headers, source))
}

/// Starts with the current one, for a page that has missed a build.
async fn each_version(State(mut versions): State<Receiver<String>>) -> impl IntoResponse {
    versions.mark_changed();
    Sse::new(stream::unfold(versions, |mut versions| async move {
        versions.changed().await.ok()?;
        let event = Event::default().data(versions.borrow_and_update().as_str());
        Some((Ok::<_, Infallible>(event), versions))
    }))
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpStream;
    use std::time::Duration;

    use super::*;

    #[test]
    fn sends_the_current_version_and_then_each_new_one() {
        let (version, versions) = tokio::sync::watch::channel("first".to_owned());
        let mut stream =
            TcpStream::connect(sea_battle_server::spawn(routes(versions)).unwrap()).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(30)))
            .unwrap();
        write!(stream, "GET /watch/versions HTTP/1.0\r\n\r\n").unwrap();
        let mut events = BufReader::new(stream)
            .lines()
            .map(Result::unwrap)
            .filter(|line| line.starts_with("data:"));

        assert_eq!(events.next().unwrap(), "data: first");
        version.send_replace("second".to_owned());
        assert_eq!(events.next().unwrap(), "data: second");
    }
}
