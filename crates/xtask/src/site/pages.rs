//! The site's pages: one for each route, and the error page.

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use super::page::{self, Page};
use super::preview::{self, Address};
use super::{routes, scripts};
use crate::browsers;

/// All that the pages are made of.
pub struct Pages {
    html: String,
    boot_script: String,
    error_html: String,
    error_script: String,
    routes: Vec<String>,
    app: String,
    address: Option<Address>,
}

impl Pages {
    /// `html` is index.html as Trunk leaves it, and `app` the folder of the app's files.
    pub fn read(sh: &Shell, html: String, app: String) -> Result<Self> {
        Ok(Self {
            html: html.replace("{browsers}", &browsers::in_words()?),
            boot_script: scripts::minified_script(sh, Path::new("public/boot.js"))?,
            error_html: sh.read_file("public/not-found.html")?,
            error_script: scripts::minified_script(sh, Path::new("public/not-found.js"))?,
            routes: routes::read(sh)?,
            app,
            address: Address::from_env()?,
        })
    }

    pub fn set_styles(&mut self, css: &str) -> Result<()> {
        self.html = page::with_styles(&self.html, css)?;
        Ok(())
    }

    /// Each page's file name and text.
    pub fn render(&self) -> Result<Vec<(String, String)>> {
        let page = Page {
            html: &self.html,
            boot_script: &self.boot_script,
            app: &self.app,
        };
        let error_page = Page {
            html: &self.error_html,
            boot_script: &self.error_script,
            ..page
        };
        let mut pages = vec![("404.html".to_owned(), error_page.render("./", "")?)];
        for route in &self.routes {
            let (name, base) = match route.as_str() {
                "" => ("index.html".to_owned(), "./"),
                _ => (format!("{route}/index.html"), "../"),
            };
            let root = self.address.as_ref().map_or(base, Address::as_str);
            pages.push((name, page.render(base, &preview::tags(route, root))?));
        }
        Ok(pages)
    }
}
