//! Whose word is taken for a client's address.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use axum::http::HeaderMap;

use crate::shares::Client;

const FORWARDED_FOR: &str = "x-forwarded-for";

/// The addresses of the proxies that the operator trusts.
pub struct Proxies(pub Vec<IpAddr>);

impl Proxies {
    /// Who has opened a connection.
    pub(super) fn client_at(&self, address: IpAddr) -> Client {
        if self.trusts(address) {
            Client::LOCAL
        } else {
            address.into()
        }
    }

    /// Who makes a request. Each proxy adds to the header the address that it sees, and what stands
    /// before those is the client's own invention.
    pub(super) fn client_of(&self, address: IpAddr, headers: &HeaderMap) -> Client {
        if !self.trusts(address) {
            if headers.contains_key(FORWARDED_FOR) {
                warn_of_proxy(address.to_canonical());
            }
            return address.into();
        }
        let lines = headers.get_all(FORWARDED_FOR).iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let client = hops.find_map(|hop| match parse(hop) {
            Some(hop) if self.trusts(hop) => None,
            hop => Some(hop),
        });
        client.flatten().map_or(Client::LOCAL, Client::from)
    }

    fn trusts(&self, address: IpAddr) -> bool {
        (self.0.iter()).any(|proxy| proxy.to_canonical() == address.to_canonical())
    }
}

/// Some proxies add the port.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(hop).ok()?.trim();
    let with_port = || Some(text.parse::<SocketAddr>().ok()?.ip());
    text.parse().ok().or_else(with_port)
}

/// Anybody can send the header, so the advice is given only for an address that could be the
/// operator's own.
fn warn_of_proxy(address: IpAddr) {
    static WARNING: Once = Once::new();
    let is_near = match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    };
    if is_near {
        WARNING.call_once(|| {
            tracing::warn!(
                "requests come through a proxy, so clients can't be told apart, and one can take \
                 what all share: if the proxy is yours, add --trust-proxy {address}"
            );
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxy_names_the_client() {
        let proxies = Proxies(vec![[127, 0, 0, 1].into(), [10, 0, 0, 1].into()]);
        for (from, lines, client) in [
            ("192.0.2.9", &["192.0.2.1"][..], "192.0.2.9"),
            ("127.0.0.1", &["192.0.2.1"], "192.0.2.1"),
            ("::ffff:10.0.0.1", &["192.0.2.1:80"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.7, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.7", "192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["ё, 192.0.2.1, 10.0.0.1"], "192.0.2.1"),
            ("127.0.0.1", &["2001:db8::1"], "2001:db8::/48"),
            ("10.0.0.1", &["192.0.2.7, unknown"], "127.0.0.1"),
            ("10.0.0.1", &[], "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append(FORWARDED_FOR, line.as_bytes().try_into().unwrap());
            }
            let found = proxies.client_of(from.parse().unwrap(), &headers);
            assert_eq!(found.to_string(), client, "{lines:?}");
        }
    }
}
