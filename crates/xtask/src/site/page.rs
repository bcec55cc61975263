//! Adds the preview card, the base address, the security policy and the boot script to Trunk's page.

use anyhow::{Context, Result};

use super::{html, integrity, relays::CONNECT_POLICY};

pub struct Page<'a> {
    /// index.html as Trunk leaves it, with the styles inline.
    pub html: &'a str,
    pub boot_script: &'a str,
    /// The folder of the app's files.
    pub app: &'a str,
}

impl Page<'_> {
    /// The page for a folder from which `base` leads to the site's root.
    pub fn render(&self, base: &str, card: &str) -> Result<String> {
        let Self {
            html,
            boot_script,
            app,
        } = self;
        // Told to inject no script, Trunk leaves the app's own link behind.
        let html = &match cut(html, "<link data-trunk", ">") {
            Some((before, _, after)) => [before, after].concat(),
            None => (*html).to_owned(),
        };
        let html = &html::minified(html);
        // The policy and the script take the place of <base>, ahead of all that they govern.
        let (before, _, after) = cut(html, "<base", ">").context("index.html has no <base>")?;
        let (_, style, _) = cut(after, "<style", "</style>").context("index.html has no styles")?;
        let (_, css) = style.split_once('>').context("a broken <style>")?;
        let policy = security_policy(boot_script, css);
        Ok(format!(
            "{before}{card}<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\
             <base href=\"{base}\">\
             <script data-app=\"{app}\">{boot_script}</script>{after}"
        ))
    }
}

/// The page with another inline style sheet.
pub fn with_styles(html: &str, css: &str) -> Result<String> {
    let (before, _, after) = cut(html, "<style", "</style>").context("index.html has no styles")?;
    Ok(format!("{before}<style>{css}</style>{after}"))
}

/// The text before `open`, between it and `close`, and after `close`.
fn cut<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str, &'a str)> {
    let (before, rest) = text.split_once(open)?;
    let (inside, after) = rest.split_once(close)?;
    Some((before, inside, after))
}

fn security_policy(script: &str, style: &str) -> String {
    // A browser hashes what it has parsed, and parsing turns CRLF into LF.
    let hash = |text: &str| integrity::of(text.replace("\r\n", "\n").as_bytes());
    [
        "default-src 'none'",
        &format!("script-src 'self' 'wasm-unsafe-eval' '{}'", hash(script)),
        &format!("style-src 'self' '{}'", hash(style)),
        "img-src 'self' data:",
        CONNECT_POLICY,
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'self'",
        "form-action 'none'",
    ]
    .join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(html: &str) -> Result<String> {
        let page = Page {
            html,
            boot_script: "abc",
            app: "app-12ab",
        };
        page.render("../", "")
    }

    #[test]
    fn replaces_the_base_and_allows_the_inline_code() {
        let page = render("<base href=./ ><style></style><link data-trunk rel=rust>").unwrap();
        assert!(page.ends_with("</script><style></style>"));
        assert_eq!(page.matches("<base").count(), 1);
        assert!(page.contains("<base href=\"../\">"));
        // The published SHA-256 of "abc" and of nothing.
        assert!(page.contains("eval' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='"));
        assert!(
            page.contains("style-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='")
        );
    }

    #[test]
    fn replaces_the_styles() {
        let page = with_styles("<p><style>a{}</style></p>", "b{}").unwrap();
        assert_eq!(page, "<p><style>b{}</style></p>");
    }

    #[test]
    fn refuses_a_page_that_it_cannot_protect() {
        assert!(render("<style></style>").is_err());
        assert!(render("<style></style><base href=./ >").is_err());
    }
}
