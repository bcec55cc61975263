//! Serves a router until the process is stopped.

mod static_host;

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result};
use axum::Router;
use axum::serve::ListenerExt;

pub use static_host::{compressed, static_host};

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
        listener.set_nonblocking(true)?;
        Ok(Self { listener, lan })
    }

    pub fn run(self, router: Router) -> Result<()> {
        self.print_addresses()?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?
                // Or the last piece of each reply waits for the browser's acknowledgement.
                .tap_io(|stream| _ = stream.set_nodelay(true));
            Ok(axum::serve(listener, router).await?)
        })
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

/// Serves a router on a free port of loopback until the tests end.
#[cfg(test)]
pub fn spawn(router: Router) -> std::net::SocketAddr {
    let server = Server::bind(0, false).unwrap();
    let address = server.listener.local_addr().unwrap();
    std::thread::spawn(move || server.run(router));
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn says_what_to_do_about_a_taken_port() {
        let port = spawn(Router::new()).port();
        assert_eq!(
            Server::bind(port, false).err().unwrap().to_string(),
            format!("can't listen on port {port} (choose another with --port)")
        );
    }
}
