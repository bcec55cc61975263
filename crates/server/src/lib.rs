//! Serves the built site and a relay for online matches. docs/deploy.md has the limits.

mod relay;
mod relay_list;
mod static_host;

use std::net::TcpListener;
use std::path::Path;

use anyhow::Result;
use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::time::{Duration, sleep};

pub use relay::{KIND, Limits, Relay};
pub use static_host::static_host;

/// A download that takes longer does not hold up a shutdown.
const SHUTDOWN_WAIT: Duration = Duration::from_secs(3);

/// The relay, the health check and, for a site, the list that tells it of the relay.
pub fn relay_routes(relay: &Relay, site: Option<&Path>) -> Router {
    let checked = relay.clone();
    Router::new()
        .route(&format!("/{}", relay::PATH), relay.route())
        .route("/health", get(async move || checked.health().await))
        .merge(site.map(relay_list::route).unwrap_or_default())
}

/// Serves until Ctrl+C or SIGTERM. Whatever the relay has confirmed is on the disk already.
pub fn run(listener: TcpListener, router: Router, relay: &Relay) -> Result<()> {
    // Each phone takes a file descriptor, and many systems allow 1,024 unless asked.
    rlimit::increase_nofile_limit(u64::MAX)?;
    listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?
            // Or the last piece of each reply waits for the browser's acknowledgement.
            .tap_io(|stream| _ = stream.set_nodelay(true));
        let stopping = relay.clone();
        let serving = axum::serve(listener, router)
            .with_graceful_shutdown(async move { stopping.stopping().await });
        let drained = async {
            serving.await?;
            relay.emptied().await;
            Ok(())
        };
        let stopped = async {
            stop_signal().await?;
            relay.stop();
            sleep(SHUTDOWN_WAIT).await;
            Ok(())
        };
        tokio::select! {
            result = drained => result,
            result = stopped => result,
            never = relay.forget_old_rooms() => match never {},
        }
    })
}

#[cfg(unix)]
async fn stop_signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        result = tokio::signal::ctrl_c() => result,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}
