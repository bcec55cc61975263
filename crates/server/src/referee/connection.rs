//! One phone's socket to the referee.

use anyhow::Result;
use axum::extract::ws::close_code;
use online::referee::{Answer, Ask, Call, Deed, Refusal, Reply, Request, Visitor};
use serde::Deserialize;

use super::Referee;
use super::presence::Visit;
use crate::net::{Farewell, Heard, Socket};
use crate::shares::Client;

const TOO_LARGE: Farewell = (close_code::SIZE, "invalid: the message is too large");
const NO_REQUEST: Farewell = (close_code::POLICY, "invalid: not a request to a referee");
const NO_STORE: Farewell = (
    close_code::ERROR,
    "error: the book can't be read or written",
);

/// As much of a request as it takes to refuse it.
#[derive(Deserialize)]
struct Numbered {
    id: u32,
}

pub async fn serve(mut socket: Socket, referee: Referee) {
    let mut connection = Connection {
        referee: &referee,
        client: socket.client(),
        visit: None,
    };
    if let Ok(farewell) = connection.serve(&mut socket).await {
        socket.close(farewell).await;
    }
}

struct Connection<'a> {
    referee: &'a Referee,
    client: Client,
    /// From its first greeting that is welcomed.
    visit: Option<Visit>,
}

impl Connection<'_> {
    /// Fails once there is nobody to say farewell to.
    async fn serve(&mut self, socket: &mut Socket) -> Result<Farewell> {
        loop {
            let heard = tokio::select! {
                () = self.nudged() => {
                    socket.send(Reply::Nudge.to_string()).await?;
                    continue;
                }
                heard = socket.listen() => heard?,
            };
            let reply = match heard {
                // Its state is large, and most sockets are idle.
                Heard::Text(text) => Box::pin(self.reply(&text, socket.is_hasty())).await,
                Heard::TooLarge => Err(TOO_LARGE),
                Heard::End(farewell) => Err(farewell),
            };
            match reply {
                Ok(reply) => socket.answer(reply.to_string()).await?,
                Err(farewell) => return Ok(farewell),
            }
        }
    }

    async fn nudged(&self) {
        match &self.visit {
            Some(visit) => visit.nudged().await,
            None => std::future::pending().await,
        }
    }

    async fn reply(&mut self, text: &str, is_hasty: bool) -> Result<Reply, Farewell> {
        let Numbered { id } = serde_json::from_str(text).or(Err(NO_REQUEST))?;
        let admitted = match text.parse() {
            _ if is_hasty => Err(Refusal::Busy),
            Ok(Request { ask, .. }) => self.admit(&ask).map(|visitor| (visitor, ask)),
            Err(_) => Err(Refusal::Invalid),
        };
        let (visitor, ask) = match admitted {
            Ok(admitted) => admitted,
            Err(refusal) => return Ok(Reply::To(id, Answer::Refused(refusal))),
        };
        let outcome = self.referee.answer(self.client, visitor, &ask).await;
        let (answer, has_changed) = outcome.or(Err(NO_STORE))?;
        if !matches!(answer, Answer::Refused(_)) {
            self.follow_up(visitor, &ask, has_changed);
        }
        Ok(Reply::To(id, answer))
    }

    /// Who asks. A socket serves one seat, which may greet again to name its guest.
    fn admit(&self, ask: &Ask) -> Result<Visitor, Refusal> {
        let known = self.visit.as_ref().map(|visit| visit.visitor);
        match ask {
            Ask::Hello(hello) => {
                let visitor = Visitor::of(hello)?;
                let is_same = |it: Visitor| (it.book, it.seat) == (visitor.book, visitor.seat);
                let is_own = known.is_none_or(is_same);
                is_own.then_some(visitor).ok_or(Refusal::Invalid)
            }
            Ask::Subscribe(Some(subscription)) => {
                let visitor = known.ok_or(Refusal::Invalid)?;
                self.referee.0.pushes.check(subscription).and(Ok(visitor))
            }
            _ => known.ok_or(Refusal::Invalid),
        }
    }

    /// What a granted request means for the book's other sockets, and for a player who is away.
    fn follow_up(&mut self, visitor: Visitor, ask: &Ask, has_changed: bool) {
        let (referee, client) = (self.referee, self.client);
        let visit = (self.visit).get_or_insert_with(|| referee.0.presence.enter(visitor));
        visit.visitor = visitor;
        match *ask {
            Ask::Read { is_here: true, .. } => visit.show_up(),
            Ask::Append { ref deed, .. } if has_changed => {
                if matches!(
                    deed,
                    Deed::Fire { .. } | Deed::Resign { .. } | Deed::Claim { .. }
                ) {
                    referee.push_if(visit.wait_after_move(), client, visitor, Call::News);
                }
                visit.nudge_others();
            }
            Ask::Call(call) => {
                referee.push_if(visit.wait_for_answer(call), client, visitor, call);
                visit.nudge_others();
            }
            _ => {}
        }
    }
}
