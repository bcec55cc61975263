//! The relays and referees that a publisher lists. They are put into a finished site, so the site
//! that passed the tests on loopback is the one that is published.

use std::fs;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Error, Result, ensure};
use serde_json::json;

use crate::{compress, project};

/// The list that the app reads.
pub const FILE: &str = "relays.json";
/// The part of the security policy that they are added to.
pub const CONNECT_POLICY: &str = "connect-src 'self'";

#[derive(Clone, Debug, PartialEq)]
pub struct RelayAddress {
    /// The scheme, the host and the port.
    origin: String,
    path: String,
}

/// Letter case in the host, spaces around it and a last slash make no difference: rooms pick their
/// relays by this text.
impl FromStr for RelayAddress {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (scheme, rest) = text.trim().split_once("://").unwrap_or_default();
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let is_plain = |text: &str, marks: &str| {
            (text.chars()).all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
        };
        let (name, port) = host.split_once(':').unwrap_or((host, "0"));
        ensure!(
            ["ws", "wss"].contains(&&*scheme.to_ascii_lowercase())
                && !name.is_empty()
                && is_plain(name, ".-")
                && port.parse::<u16>().is_ok()
                && is_plain(path, "/.-_~"),
            "an address is wss://HOST or wss://HOST:PORT/PATH, in Latin letters"
        );
        Ok(Self {
            origin: format!("{scheme}://{host}").to_ascii_lowercase(),
            path: path.trim_end_matches('/').to_owned(),
        })
    }
}

/// Addresses as a variable holds them: parted by commas, spaces or lines.
#[derive(Clone)]
pub struct RelayList(pub Vec<RelayAddress>);

impl FromStr for RelayList {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.split(|c: char| c.is_whitespace() || ",;\u{feff}".contains(c));
        let addresses = parts.filter(|part| !part.is_empty()).map(str::parse);
        addresses.collect::<Result<_>>().map(Self)
    }
}

#[derive(Default)]
pub struct Servers {
    pub relays: Vec<RelayAddress>,
    pub referees: Vec<RelayAddress>,
}

impl Servers {
    pub fn is_empty(&self) -> bool {
        self.relays.is_empty() && self.referees.is_empty()
    }
}

/// Makes these the site's servers, and the only other hosts that its pages may reach.
pub fn list(site: &Path, Servers { relays, referees }: &Servers) -> Result<()> {
    let addresses =
        |list: &[RelayAddress]| distinct(list.iter().map(|it| format!("{}{}", it.origin, it.path)));
    let lists = json!({ "relays": addresses(relays), "referees": addresses(referees) });
    fs::write(site.join(FILE), lists.to_string())?;
    let origins = relays.iter().chain(referees).map(|it| it.origin.as_str());
    let policy = distinct([CONNECT_POLICY].into_iter().chain(origins)).join(" ");
    for name in project::files_under(site)? {
        if name.ends_with(".html") {
            let page = fs::read_to_string(site.join(&name))?;
            compress::rewrite(&site.join(&name), &with_policy(&page, &policy))?;
        }
    }
    Ok(())
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

fn with_policy(page: &str, policy: &str) -> String {
    let parts = page.split_once(CONNECT_POLICY);
    match parts.and_then(|(before, rest)| Some((before, rest.split_once(';')?.1))) {
        Some((before, after)) => format!("{before}{policy};{after}"),
        None => page.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_with(lists: &[[&str; 2]]) -> [String; 2] {
        let (sh, folder) = project::scratch(&[("a/index.html", "a; connect-src 'self'; b")]);
        for texts in lists {
            let [relays, referees] = texts.map(|text| text.parse::<RelayList>().unwrap().0);
            list(folder.path(), &Servers { relays, referees }).unwrap();
        }
        ["a/index.html", FILE].map(|name| sh.read_file(name).unwrap())
    }

    #[test]
    fn the_policy_allows_just_the_listed_relays_however_they_are_typed() {
        let expected = [
            "a; connect-src 'self' wss://a.test ws://b.test:81; b",
            r#"{"referees":[],"relays":["wss://a.test","ws://b.test:81/Relay"]}"#,
        ];
        assert_eq!(
            site_with(&[["wss://a.test,ws://b.test:81/Relay", ""]]),
            expected
        );
        let typed = "\u{feff} WSS://A.test/ ,\r\nws://b.test:81/Relay/;\u{a0}wss://a.test\n";
        assert_eq!(site_with(&[["wss://old.test"; 2], [typed, ""]]), expected);
        assert_eq!(
            site_with(&[[""; 2]]),
            ["a; connect-src 'self'; b", r#"{"referees":[],"relays":[]}"#]
        );
    }

    #[test]
    fn referees_have_a_list_of_their_own_and_share_the_policy() {
        let referees = "wss://a.test/relay/referee wss://b.test/relay/referee";
        assert_eq!(
            site_with(&[["wss://a.test/relay", referees]]),
            [
                "a; connect-src 'self' wss://a.test wss://b.test; b",
                r#"{"referees":["wss://a.test/relay/referee","wss://b.test/relay/referee"],"relays":["wss://a.test/relay"]}"#,
            ]
        );
    }

    #[test]
    fn refuses_what_could_widen_the_policy() {
        for text in [
            "a.test",
            "https://a.test",
            "wss://",
            "wss://*",
            "wss://a'b",
            "wss://a/\"",
            "wss://a:b",
        ] {
            assert!(text.parse::<RelayList>().is_err(), "{text}");
        }
    }
}
