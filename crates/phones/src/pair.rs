//! Two phones that play a match.

use std::net::Ipv4Addr;

use anyhow::{Context, Result, bail, ensure};
use engine::{Action, Cells, Clock, Rules};
use online::{Network, Presence, Refereeing, Room, Servers};
use tokio::time::{Duration, Instant, sleep_until, timeout};

use super::phone::Phone;
use super::search::find;
use super::{now, random};

const PATIENCE: Duration = Duration::from_secs(60);
/// Each side fires about so often in a match of two good players.
const SHOTS_OF_SIDE: usize = 50;

pub struct Pair {
    phones: [Phone; 2],
    fleets: [Cells; 2],
}

impl Pair {
    /// A host and a guest, once their battle has begun.
    pub async fn of_friends(list: &Servers, from: [Ipv4Addr; 2]) -> Result<Self> {
        let mut host = Room::host(Rules::default(), "Аня", random(), now());
        host.set_clock(Some(Clock::NoHurry));
        host.note_invited(now());
        let mut guest = Room::visit(&host.invite(now()), random(), now())?;
        guest.join("Боря");
        for room in [&mut host, &mut guest] {
            room.act(Action::Ready, now())?;
        }
        Self::begin([host, guest], list, from).await
    }

    /// Nobody else may be looking just now.
    pub async fn of_strangers(list: &Servers, from: [Ipv4Addr; 2]) -> Result<Self> {
        let both = async { tokio::join!(find(list, from[0]), find(list, from[1])) };
        let ((one, _first), (other, _second)) =
            timeout(PATIENCE, both).await.context("no meeting")?;
        ensure!(one.id() == other.id(), "they have met others");
        Self::begin([one, other], list, from).await
    }

    async fn begin([one, other]: [Room; 2], list: &Servers, from: [Ipv4Addr; 2]) -> Result<Self> {
        let phones = [
            Phone::open(one, list, from[0]).await,
            Phone::open(other, list, from[1]).await,
        ];
        let fleets = [Cells::NONE; 2];
        let mut pair = Self { phones, fleets };
        let has_begun = |phone: &Phone| {
            phone.room.game().log().is_some() && phone.client.presence(now()) == Presence::Here
        };
        let is_ready = |pair: &Self| pair.phones.iter().all(has_begun);
        pair.run_until(is_ready).await.context("no battle")?;
        pair.await_service().await?;
        for (fleet, Phone { room, .. }) in pair.fleets.iter_mut().zip(&pair.phones) {
            *fleet = room
                .game()
                .view(room.here())
                .unwrap()
                .fleet
                .unwrap()
                .cells();
        }
        Ok(pair)
    }

    pub fn referee(&self) -> Option<&str> {
        self.phones[0].referee.as_deref()
    }

    /// Whether both phones have a relay and the referee.
    pub fn is_served(&self) -> bool {
        self.phones.iter().all(|Phone { client, .. }| {
            (client.network(), client.refereeing())
                == (Network::Connected, Some(Refereeing::Working))
        })
    }

    pub async fn await_service(&mut self) -> Result<()> {
        (self.run_until(Self::is_served).await).context("no relay, or no referee")
    }

    pub fn is_over(&self) -> bool {
        (self.phones.iter()).any(|phone| phone.room.game().winner().is_some())
    }

    /// Fires, and returns once the shooter has the answer.
    pub async fn shoot(&mut self) -> Result<()> {
        let has_turn = |phone: &Phone| phone.room.is_our_turn();
        let is_due = |pair: &Self| pair.phones.iter().any(has_turn);
        self.run_until(is_due).await.context("nobody's turn")?;
        let shooter = usize::from(!has_turn(&self.phones[0]));
        let (fleet, phone) = (self.fleets[1 - shooter], &mut self.phones[shooter]);
        let (side, [luck, choice, ..]) = (phone.room.here(), random().map(usize::from));
        let untried = phone.room.game().view(side).unwrap().enemy.untried();
        let hits = luck % SHOTS_OF_SIDE < fleet.len() as usize;
        let mut cells = Vec::from_iter(untried.iter().filter(|&it| fleet.contains(it) == hits));
        cells.extend(untried.iter().take(cells.is_empty().into()));
        let (cells, before) = (cells[choice % cells.len()].into(), answered(&phone.room));
        phone.room.act(Action::Salvo { side, cells }, now())?;
        phone.poll().await;
        let is_answered = |pair: &Self| answered(&pair.phones[shooter].room) > before;
        self.run_until(is_answered).await.context("no answer")
    }

    /// Plays on at full speed, and checks that both phones end with one record.
    pub async fn finish(&mut self) -> Result<()> {
        while !self.is_over() {
            self.shoot().await?;
        }
        let records = |pair: &Self| pair.phones.each_ref().map(|it| it.room.game().record());
        let is_recorded = |pair: &Self| records(pair).iter().all(Option::is_some);
        self.run_until(is_recorded).await.context("no result")?;
        let [one, other] = records(self);
        ensure!(one == other, "the phones disagree");
        Ok(())
    }

    /// The phones go on with their letters and heartbeats meanwhile.
    pub async fn wait_for<T>(&mut self, end: impl Future<Output = T>) -> T {
        let mut end = std::pin::pin!(end);
        loop {
            if let Some(outcome) = self.step(&mut end).await {
                return outcome;
            }
        }
    }

    async fn run_until(&mut self, is_so: impl Fn(&Self) -> bool) -> Result<()> {
        let end = Instant::now() + PATIENCE;
        while !is_so(self) {
            if self.step(sleep_until(end)).await.is_some() {
                bail!("a minute has passed");
            }
        }
        Ok(())
    }

    /// Has a phone take its next event, unless `end` comes first.
    async fn step<T>(&mut self, end: impl Future<Output = T>) -> Option<T> {
        let [one, other] = &mut self.phones;
        tokio::select! {
            event = one.next() => one.take(event).await,
            event = other.next() => other.take(event).await,
            outcome = end => return Some(outcome),
        }
        None
    }
}

fn answered(room: &Room) -> usize {
    room.game().log().map_or(0, |log| log.shots().len())
}
