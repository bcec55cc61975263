//! The push services that the server may post to. An endpoint comes from a client, so without this
//! list anybody could have the server call any address.

use std::str::FromStr;

use anyhow::{Context, Error, Result};
use ureq::http::Uri;

/// An origin, whose host may begin with `*.` for any subdomain.
#[derive(Clone)]
pub struct PushService {
    scheme: String,
    /// With the port, unless it is the scheme's own.
    host: String,
    has_subdomains: bool,
}

impl PushService {
    /// Those of Chrome, Firefox, Safari and Edge.
    pub const DEFAULTS: [&str; 4] = [
        "https://fcm.googleapis.com",
        "https://updates.push.services.mozilla.com",
        "https://*.push.apple.com",
        "https://*.notify.windows.com",
    ];

    /// The origin of an address, read by the parser of the client that will call it.
    pub(super) fn of(address: &Uri) -> Option<Self> {
        let (scheme, name) = (address.scheme_str()?, address.host()?);
        let own_port = match scheme {
            "https" => 443,
            "http" => 80,
            _ => return None,
        };
        let port = address.port_u16();
        let with_port = port.map_or(name.to_owned(), |port| format!("{name}:{port}"));
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        // Anything more, such as `user@`, is there to mislead.
        let is_plain = name.split('.').all(is_label) && address.authority()?.as_str() == with_port;
        let has_own_port = port == Some(own_port);
        is_plain.then(|| Self {
            scheme: scheme.to_owned(),
            host: if has_own_port { name } else { &with_port }.to_ascii_lowercase(),
            has_subdomains: false,
        })
    }

    pub(super) fn covers(&self, other: &Self) -> bool {
        let fits = |start: &str| {
            if self.has_subdomains {
                start.ends_with('.')
            } else {
                start.is_empty()
            }
        };
        self.scheme == other.scheme && other.host.strip_suffix(&self.host).is_some_and(fits)
    }

    pub(super) fn origin(&self) -> String {
        format!("{}://{}", self.scheme, self.host)
    }
}

impl FromStr for PushService {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let address = text.replacen("://*.", "://", 1).parse::<Uri>().ok();
        let origin = address.filter(|address| address.path() == "/" && address.query().is_none());
        let service = (origin.as_ref().and_then(Self::of))
            .context("a push service is https://HOST, https://HOST:PORT or https://*.HOST")?;
        Ok(Self {
            has_subdomains: text.contains("://*."),
            ..service
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_listed(endpoint: &str) -> bool {
        let list = PushService::DEFAULTS.map(|text| text.parse::<PushService>().unwrap());
        let service = endpoint.parse().ok().as_ref().and_then(PushService::of);
        service.is_some_and(|service| list.iter().any(|listed| listed.covers(&service)))
    }

    #[test]
    fn the_browser_makers_services_are_listed() {
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://FCM.googleapis.com:443/wp/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a%2Bb",
        ] {
            assert!(is_listed(endpoint), "{endpoint}");
        }
    }

    #[test]
    fn what_only_looks_like_them_is_not() {
        for endpoint in [
            "",
            "fcm.googleapis.com",
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com:99999/a",
            "https://a.fcm.googleapis.com/a",
            "https://fcm.googleapis.com.a.test/a",
            "https://fcm.googleapis.com@a.test/a",
            "https://fcm.googleapis.com:443@a.test/a",
            "https://a.test@fcm.googleapis.com/a",
            "https://a.test\\.push.apple.com/a",
            "https://a.test/.push.apple.com",
            "https://a.test#.push.apple.com",
            "https://a.test?.push.apple.com",
            "https://apush.apple.com/a",
            "https://.push.apple.com/a",
            "https://push.apple.com/a",
        ] {
            assert!(!is_listed(endpoint), "{endpoint}");
        }
    }

    #[test]
    fn a_service_is_an_origin_and_no_more() {
        for text in ["a.test", "ftp://a.test", "https://*", "https://a.test/b"] {
            assert!(text.parse::<PushService>().is_err(), "{text}");
        }
    }
}
