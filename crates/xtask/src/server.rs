//! Serves a site and a relay until the process is stopped.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use anyhow::{Context, Result};
use axum::Router;
use sea_battle_server::{Limits, Relay, relay_routes};

use crate::project;

pub struct Server {
    listener: TcpListener,
    lan: bool,
}

impl Server {
    /// Takes the port. Visitors wait until [`Self::run`].
    pub fn bind(port: u16, lan: bool) -> Result<Self> {
        let interface = if lan {
            Ipv4Addr::UNSPECIFIED
        } else {
            Ipv4Addr::LOCALHOST
        };
        let listener = TcpListener::bind((interface, port))
            .with_context(|| format!("can't listen on port {port} (choose another with --port)"))?;
        Ok(Self { listener, lan })
    }

    /// `files` answers with the site in that folder.
    pub fn run(self, site: &Path, files: Router) -> Result<()> {
        let relay = Relay::open(&project::root().join("target/relay"), Limits::default())?;
        self.print_addresses()?;
        let router = relay_routes(&relay, Some(site)).merge(files);
        sea_battle_server::run(self.listener, router, &relay)
    }

    fn print_addresses(&self) -> Result<()> {
        let port = self.listener.local_addr()?.port();
        println!("The game is at http://127.0.0.1:{port}/ (Ctrl+C stops it)");
        if self.lan {
            let addresses = if_addrs::get_if_addrs()?
                .into_iter()
                .map(|found| found.ip());
            for host in addresses.filter(|ip| ip.is_ipv4() && !ip.is_loopback()) {
                println!("On a phone in the same network, open http://{host}:{port}/");
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn says_what_to_do_about_a_taken_port() {
        let first = Server::bind(0, false).unwrap();
        let port = first.listener.local_addr().unwrap().port();
        assert_eq!(
            Server::bind(port, false).err().unwrap().to_string(),
            format!("can't listen on port {port} (choose another with --port)")
        );
    }
}
