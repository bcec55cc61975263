//! A TCP stream that keeps to its client's pace, and gives up on one that does not read.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Duration, Sleep, sleep, sleep_until};

use super::peer::Peer;
use crate::shares::Work;

const WRITE_WAIT: Duration = Duration::from_secs(15);

pub struct Stream {
    inner: TcpStream,
    peer: Peer,
    pause: Option<Pin<Box<Sleep>>>,
    /// Runs while a write can't go on.
    stall: Option<Pin<Box<Sleep>>>,
}

impl Stream {
    pub fn new(inner: TcpStream, peer: Peer) -> Self {
        Self {
            inner,
            peer,
            pause: None,
            stall: None,
        }
    }

    fn poll_pause(&mut self, context: &mut Context) -> Poll<()> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(context));
            self.pause = None;
        }
        Poll::Ready(())
    }

    fn charge(&mut self, bytes: usize) {
        let turn = self.peer.charge(Work::Bytes(bytes));
        self.pause = turn.map(|turn| Box::pin(sleep_until(turn)));
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        ready!(self.poll_pause(context));
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.inner).poll_read(context, buffer))?;
        self.charge(buffer.filled().len() - before);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Stream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        ready!(self.poll_pause(context));
        let Poll::Ready(written) = Pin::new(&mut self.inner).poll_write(context, bytes)? else {
            let stall = (self.stall).get_or_insert_with(|| Box::pin(sleep(WRITE_WAIT)));
            ready!(stall.as_mut().poll(context));
            return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
        };
        self.stall = None;
        self.charge(written);
        Poll::Ready(Ok(written))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.inner).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.inner).poll_shutdown(context)
    }
}
