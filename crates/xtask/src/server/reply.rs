//! What a static host answers to an address.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::gzip;

pub struct Reply {
    status: &'static str,
    headers: Vec<(&'static str, String)>,
    body: Vec<u8>,
}

impl Reply {
    fn new(status: &'static str, content_type: &str, body: Vec<u8>) -> Self {
        let headers = vec![("Content-Type", content_type.to_owned())];
        Self {
            status,
            headers,
            body,
        }
    }

    pub fn refusal(status: &'static str) -> Self {
        Self::new(status, "text/plain", status.into())
    }

    fn not_found(site: &Path) -> Self {
        let page = site.join("404.html");
        Self::new(
            "404 Not Found",
            content_type(&page),
            fs::read(&page).unwrap_or_default(),
        )
    }

    /// The answer to a request for `target`: a path, and perhaps a query.
    pub fn to(site: &Path, target: &str) -> Self {
        let (path, query) = target.split_at(target.find('?').unwrap_or(target.len()));
        let Some(name) = path.strip_prefix('/').filter(|name| stays_inside(name)) else {
            return Self::not_found(site);
        };
        let mut file = site.join(name);
        if path.ends_with('/') {
            file.push("index.html");
        } else if file.is_dir() {
            let mut redirect = Self::new("302 Found", "text/plain", Vec::new());
            redirect
                .headers
                .push(("Location", format!("{path}/{query}")));
            return redirect;
        }
        match fs::read(&file) {
            Ok(body) => Self::new("200 OK", content_type(&file), body),
            Err(_) => Self::not_found(site),
        }
    }

    pub fn compress(&mut self) -> io::Result<()> {
        self.body = gzip::compress(&self.body)?;
        self.headers.push(("Content-Encoding", "gzip".to_owned()));
        Ok(())
    }

    pub fn send(&self, mut stream: impl Write, with_body: bool) -> io::Result<()> {
        let mut head = format!("HTTP/1.1 {}\r\n", self.status);
        for (name, value) in &self.headers {
            head += &format!("{name}: {value}\r\n");
        }
        head += &format!("Content-Length: {}\r\n", self.body.len());
        head += "Cache-Control: no-cache\r\nVary: Accept-Encoding\r\nConnection: close\r\n\r\n";
        stream.write_all(head.as_bytes())?;
        stream.write_all(if with_body { &self.body } else { &[] })
    }
}

/// The site's files have plain names, so anything else is refused rather than decoded.
fn stays_inside(name: &str) -> bool {
    name.split_terminator('/').all(|part| {
        let plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        !part.is_empty() && !part.starts_with('.') && part.chars().all(plain)
    })
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Asks a site that has one page, `play/`, and a file beside its folder.
    fn get(target: &str) -> String {
        let sh = xshell::Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        sh.change_dir(folder.path());
        sh.write_file("site/play/index.html", "the game").unwrap();
        sh.write_file("private.txt", "not for the web").unwrap();
        let mut sent = Vec::new();
        Reply::to(&folder.path().join("site"), target)
            .send(&mut sent, true)
            .unwrap();
        String::from_utf8(sent).unwrap()
    }

    #[test]
    fn a_folder_answers_with_its_page() {
        for target in ["/play/", "/play/?a=/b", "/play/index.html"] {
            let reply = get(target);
            assert!(reply.starts_with("HTTP/1.1 200 OK\r\nContent-Type: text/html"));
            assert!(reply.ends_with("\r\n\r\nthe game"));
        }
    }

    #[test]
    fn a_folder_gets_its_slash_and_keeps_its_query() {
        assert!(get("/play?a=b").contains("Location: /play/?a=b\r\n"));
    }

    #[test]
    fn nothing_but_the_site_is_found() {
        for target in [
            "/missing",
            "/../private.txt",
            "/play/../../private.txt",
            "//",
            "play/",
        ] {
            assert!(get(target).starts_with("HTTP/1.1 404"), "{target}");
        }
    }
}
