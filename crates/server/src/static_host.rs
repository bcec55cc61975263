//! A plain static host, so that what works here works on any other.

use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::{Request, State};
use axum::handler::Handler;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

/// The app's folder and the catalogues, whose names go on with a hash of their contents.
const HASHED: [&str; 2] = ["/app-", "/words-"];

/// Answers from a folder whatever no other route takes.
pub fn static_host(site: &Path) -> Router {
    let error_page = site.join("404.html");
    let files = ServeDir::new(site)
        .precompressed_br()
        .precompressed_gzip()
        .fallback(not_found.with_state(error_page.clone()));
    Router::new()
        .fallback_service(files)
        .layer(middleware::from_fn_with_state(error_page, plain_paths_only))
        .layer(middleware::from_fn(cache_control))
        // For a file that has no compressed copy.
        .layer(CompressionLayer::new())
}

async fn cache_control(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let is_hashed = HASHED.iter().any(|start| path.starts_with(start));
    let mut response = next.run(request).await;
    // A file that is missing may be on its way.
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let rule = if is_hashed && is_found {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(rule));
    response
}

/// `ServeFile` would answer a conditional request with an empty page.
async fn not_found(State(error_page): State<PathBuf>) -> Response {
    let page = tokio::fs::read(error_page).await.unwrap_or_default();
    (StatusCode::NOT_FOUND, Html(page)).into_response()
}

/// `ServeDir` alone would serve hidden files, and redirect `//play` to a host of that name.
async fn plain_paths_only(error_page: State<PathBuf>, request: Request, next: Next) -> Response {
    if request.uri().path().strip_prefix('/').is_some_and(is_plain) {
        next.run(request).await
    } else {
        not_found(error_page).await
    }
}

fn is_plain(path: &str) -> bool {
    path.split_terminator('/').all(|part| {
        let plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        !part.is_empty() && !part.starts_with('.') && part.chars().all(plain)
    })
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::{SocketAddr, TcpStream};

    use flate2::read::GzDecoder;

    use super::*;

    const PAGE: &str = "the game, at a length that is worth compressing";
    const TYPES: [(&str, &str); 5] = [
        ("a.js", "text/javascript"),
        ("a.wasm", "application/wasm"),
        ("a.webmanifest", "application/manifest+json"),
        ("a.svg", "image/svg+xml"),
        ("a.png", "image/png"),
    ];

    /// Serves a router on a free port of loopback until the process ends.
    fn spawn(router: Router) -> std::io::Result<SocketAddr> {
        let runtime = tokio::runtime::Runtime::new()?;
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))?;
        let address = listener.local_addr();
        std::thread::spawn(move || runtime.block_on(axum::serve(listener, router).into_future()));
        address
    }

    /// Asks a site that has one page, `play/`, and a file beside its folder.
    /// Returns the reply's head and body.
    fn ask(request: &str, headers: &str) -> (String, Vec<u8>) {
        let sh = xshell::Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        sh.change_dir(folder.path());
        sh.write_file("site/play/index.html", PAGE).unwrap();
        sh.write_file("site/404.html", "no such page").unwrap();
        sh.write_file("site/.hidden", "not for the web").unwrap();
        sh.write_file("private.txt", "not for the web").unwrap();
        for name in [
            "app-1/a.js",
            "app-1/a.js.br",
            "app-1/a.js.gz",
            "words-1.en.txt",
        ] {
            sh.write_file(format!("site/{name}"), name).unwrap();
        }
        for (name, _) in TYPES {
            sh.write_file(format!("site/{name}"), "").unwrap();
        }

        let host = spawn(static_host(&folder.path().join("site"))).unwrap();
        let mut stream = TcpStream::connect(host).unwrap();
        // HTTP/1.0 has no chunks to decode.
        write!(stream, "{request} HTTP/1.0\r\n{headers}\r\n").unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        let blank_line = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n");
        let body = reply.split_off(blank_line.unwrap() + 4);
        (String::from_utf8(reply).unwrap(), body)
    }

    fn get(target: &str) -> (String, Vec<u8>) {
        ask(&format!("GET {target}"), "")
    }

    #[test]
    fn a_folder_answers_with_its_page() {
        for target in ["/play/", "/play/?a=/b", "/play/index.html"] {
            let (head, body) = get(target);
            assert!(head.starts_with("HTTP/1.0 200"), "{head}");
            assert!(head.contains("content-type: text/html"), "{head}");
            assert!(head.contains("cache-control: no-cache"), "{head}");
            assert_eq!(body, PAGE.as_bytes());
        }
    }

    #[test]
    fn a_folder_gets_its_slash_and_keeps_its_query() {
        let (head, _) = get("/play?a=b");
        assert!(head.starts_with("HTTP/1.0 307"), "{head}");
        assert!(head.contains("location: /play/?a=b\r\n"), "{head}");
    }

    #[test]
    fn nothing_but_the_site_is_found() {
        for target in [
            "/missing",
            "/a.js/",
            "/.hidden",
            "/../private.txt",
            "/%2e%2e/private.txt",
            "/play/../../private.txt",
            "/play/%23game",
            "//",
            "//play",
        ] {
            let (head, body) = get(target);
            assert!(head.starts_with("HTTP/1.0 404"), "{target}: {head}");
            assert!(head.contains("content-type: text/html"), "{target}: {head}");
            assert_eq!(body, b"no such page", "{target}");
        }
    }

    #[test]
    fn each_kind_of_file_has_its_type() {
        for (name, kind) in TYPES {
            let (head, _) = get(&format!("/{name}"));
            assert!(head.contains(&format!("content-type: {kind}")), "{head}");
        }
    }

    #[test]
    fn sends_the_best_copy_that_the_browser_takes() {
        for (accepted, copy) in [("gzip, br", ".br"), ("gzip", ".gz"), ("identity", "")] {
            let (head, body) = ask(
                "GET /app-1/a.js",
                &format!("Accept-Encoding: {accepted}\r\n"),
            );
            assert_eq!(body, format!("app-1/a.js{copy}").as_bytes());
            assert!(head.contains("content-type: text/javascript"), "{head}");
            assert!(head.contains("vary: accept-encoding"), "{head}");
            assert_eq!(head.contains("content-encoding"), !copy.is_empty());
        }
    }

    #[test]
    fn only_a_hashed_file_that_is_there_is_immutable() {
        for target in ["/app-1/a.js", "/words-1.en.txt"] {
            assert!(get(target).0.contains(", immutable"), "{target}");
        }
        for target in ["/a.js", "/app-2/a.js"] {
            assert!(
                get(target).0.contains("cache-control: no-cache"),
                "{target}"
            );
        }
    }

    #[test]
    fn compresses_a_file_that_has_no_copy() {
        let (head, body) = ask("GET /play/", "Accept-Encoding: gzip, br\r\n");
        assert!(head.contains("content-encoding: gzip"), "{head}");
        let page = std::io::read_to_string(GzDecoder::new(body.as_slice()));
        assert_eq!(page.unwrap(), PAGE);
    }

    #[test]
    fn only_reads() {
        let (head, body) = ask("HEAD /play/", "");
        assert!(head.starts_with("HTTP/1.0 200") && body.is_empty());
        assert!(ask("POST /play/", "").0.starts_with("HTTP/1.0 405"));
    }
}
