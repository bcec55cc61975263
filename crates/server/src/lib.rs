//! Serves the built site, and a relay and a referee for online matches. docs/deploy.md has the
//! limits.

mod gate;
mod limits;
mod push;
mod queue;
mod referee;
mod relay;
mod relay_list;
mod socket;
mod static_host;

use std::net::TcpListener;
use std::path::Path;

use anyhow::Result;
use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::time::{Duration, interval, sleep};

pub use limits::Limits;
pub use push::{Contact, PushOptions, PushService};
use queue::Queue;
use referee::Referee;
pub use relay::KIND;
use relay::Relay;
use static_host::static_host;

/// A download that takes longer does not hold up a shutdown.
const SHUTDOWN_WAIT: Duration = Duration::from_secs(3);
const SWEEP_PERIOD: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub struct Server {
    relay: Relay,
    referee: Referee,
    queue: Queue,
}

impl Server {
    pub fn open(data: &Path, limits: Limits, pushes: PushOptions) -> Result<Self> {
        Ok(Self {
            relay: Relay::open(data, limits)?,
            referee: Referee::open(&data.join("referee"), limits, pushes)?,
            queue: Queue::new(limits),
        })
    }

    /// Serves until Ctrl+C or SIGTERM. Whatever it has confirmed is on the disk already.
    pub fn run(self, listener: TcpListener, site: Option<&Path>) -> Result<()> {
        // Each phone takes file descriptors, and many systems allow 1,024 unless asked.
        rlimit::increase_nofile_limit(u64::MAX)?;
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Runtime::new()?;
        let outcome = runtime.block_on(self.serve(listener, self.routes(site)));
        // Nor does a slow push service hold it up.
        runtime.shutdown_background();
        outcome
    }

    fn routes(&self, site: Option<&Path>) -> Router {
        let checked = self.clone();
        Router::new()
            .route(&format!("/{}", relay::PATH), self.relay.route())
            .route(&format!("/{}", referee::PATH), self.referee.route())
            .route(
                &format!("/{}/{}", referee::PATH, online::queue::PATH),
                self.queue.route(),
            )
            .route("/health", get(async move || checked.health().await))
            .merge(site.map(relay_list::route).unwrap_or_default())
            .merge(site.map(static_host).unwrap_or_default())
    }

    async fn serve(&self, listener: TcpListener, router: Router) -> Result<()> {
        let listener = tokio::net::TcpListener::from_std(listener)?
            // Or the last piece of each reply waits for the browser's acknowledgement.
            .tap_io(|stream| _ = stream.set_nodelay(true));
        let (relay, gates) = (
            self.relay.clone(),
            [self.relay.gate(), self.referee.gate(), self.queue.gate()],
        );
        let serving = axum::serve(listener, router)
            .with_graceful_shutdown(async move { relay.gate().closed().await });
        let drained = async {
            serving.await?;
            for gate in gates {
                gate.emptied().await;
            }
            Ok(())
        };
        let stopped = async {
            stop_signal().await?;
            gates.iter().for_each(|gate| gate.close());
            sleep(SHUTDOWN_WAIT).await;
            Ok(())
        };
        tokio::select! {
            result = drained => result,
            result = stopped => result,
            never = self.forget_old_rooms() => match never {},
            never = self.referee.keep_time() => match never {},
            never = self.queue.keep_time() => match never {},
        }
    }

    /// Now, and then every hour.
    async fn forget_old_rooms(&self) -> std::convert::Infallible {
        let mut hours = interval(SWEEP_PERIOD);
        loop {
            hours.tick().await;
            if let Err(error) = self.relay.forget_old().await {
                eprintln!("error: can't delete old events: {error}");
            }
            if let Err(error) = self.referee.forget_old().await {
                eprintln!("error: can't delete old books: {error:#}");
            }
        }
    }

    async fn health(&self) -> (StatusCode, String) {
        let (visitors, books) = (self.referee.gate().connections(), self.referee.books());
        let connections = self.relay.gate().connections();
        match self.relay.events().await {
            Ok(events) => (
                StatusCode::OK,
                format!(
                    "ok\nvisitors {visitors}\nbooks {books}\n\
                     connections {connections}\nevents {events}\n"
                ),
            ),
            Err(error) => (
                StatusCode::SERVICE_UNAVAILABLE,
                format!("the store can't be read: {error}\n"),
            ),
        }
    }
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
