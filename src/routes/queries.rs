//! Each page's query, and the paths that have one.

use engine::{
    Chart, Day, DuelId, Fleet, Game, Layout, Record, Side, Spacing, Squadron, Theme, link::Link,
};
use leptos::{Params, prelude::*};
use leptos_router::{
    hooks::use_query_map,
    params::{Params, ParamsMap},
};

use super::page::Page;

/// This page's query. A value that can't be read is left out, and the others still count.
pub fn use_asked<T: Params + Default + PartialEq + Send + Sync + 'static>() -> Memo<T> {
    let query = use_query_map();
    Memo::new(move |_| {
        let pairs = query.get().into_iter();
        let sound = pairs.filter(|pair| T::from_map(&ParamsMap::from_iter([pair.clone()])).is_ok());
        T::from_map(&sound.collect()).unwrap_or_default()
    })
}

/// A page with those of these values that are there.
fn path(page: Page, query: &[(&'static str, Option<String>)]) -> String {
    let values = (query.iter()).filter_map(|(name, value)| Some((*name, value.clone()?)));
    let query = values.collect::<ParamsMap>().to_query_string();
    // A query may hold these as they are, and a custom fleet or a position reads better so.
    page.path()
        + &query
            .replace("%3A", ":")
            .replace("%2C", ",")
            .replace("%2F", "/")
}

fn text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}

fn flag(is_on: bool) -> Option<String> {
    text(is_on.then_some(1))
}

#[derive(Params, Clone, Default, PartialEq)]
pub struct PlayQuery {
    /// The number of its slot.
    pub r#match: Option<usize>,
}

pub fn play(number: Option<usize>) -> String {
    path(Page::Play, &[("match", text(number))])
}

/// That of a summary, a friend's challenge or a match on paper, and part of a review's.
#[derive(Params, Clone, Default, PartialEq)]
pub struct GameQuery {
    /// The id of one of this device's games.
    pub game: Option<u64>,
}

pub fn summary(game: u64) -> String {
    path(Page::Summary, &[("game", text(Some(game)))])
}

/// The battle on paper. Without a query, the page leads into one.
pub fn paper(game: u64) -> String {
    path(Page::Paper, &[("game", text(Some(game)))])
}

pub fn received_challenge(game: u64) -> String {
    path(Page::ReceivedChallenge, &[("game", text(Some(game)))])
}

#[derive(Params, Clone, Default, PartialEq)]
pub struct VoyageQuery {
    pub battle: Option<Squadron>,
    pub game: Option<u64>,
}

/// What is told before a battle of the voyage. Without a query, the page is the chart.
pub fn briefing(squadron: Squadron) -> String {
    path(Page::Voyage, &[("battle", text(Some(squadron.number())))])
}

pub fn voyage_battle(game: u64) -> String {
    path(Page::Voyage, &[("game", text(Some(game)))])
}

#[derive(Params, Clone, Default, PartialEq)]
pub struct DayQuery {
    day: Option<u16>,
}

impl DayQuery {
    pub fn day(&self) -> Option<Day> {
        self.day.map(Day)
    }
}

fn on_day(page: Page, day: Option<Day>) -> String {
    path(page, &[("day", text(day.map(|day| day.0)))])
}

/// One day's fleet. Without a query, the page shows today's.
pub fn daily(day: Day) -> String {
    on_day(Page::Daily, Some(day))
}

/// The calendar's month that holds a day, or else today.
pub fn calendar(day: Option<Day>) -> String {
    on_day(Page::Calendar, day)
}

/// A past day's fleet, played for no result.
pub fn practice(day: Day) -> String {
    on_day(Page::Practice, Some(day))
}

#[derive(Params, Clone, Default, PartialEq)]
pub struct ChallengeQuery {
    /// Read by the page, which says what is wrong with it.
    pub fleet: Option<String>,
    pub spacing: Option<Spacing>,
    /// The game of this device that it is the reply to.
    pub reply: Option<u64>,
    /// Which sending of the fleet in the fragment.
    pub duel: Option<u64>,
}

/// A new challenge under these rules, whatever the menu's are.
pub fn new_challenge(fleet: Fleet, spacing: Spacing, reply: Option<u64>) -> String {
    let query = [
        ("fleet", text(Some(fleet))),
        ("spacing", text(Some(spacing.name()))),
        ("reply", text(reply)),
    ];
    path(Page::Challenge, &query)
}

/// One's own challenge, ready to be sent.
pub fn own_challenge(duel: DuelId, layout: Layout, reply: Option<u64>) -> String {
    let page = path(
        Page::Challenge,
        &[("duel", text(Some(duel.0))), ("reply", text(reply))],
    );
    format!("{page}#{}", Link::Challenge(layout).fragment())
}

#[derive(Params, Clone, Default, PartialEq)]
pub struct OnlineQuery {
    pub room: Option<String>,
    pub new: Option<String>,
    pub find: Option<String>,
}

/// Looks for a stranger to play.
pub fn find_opponent() -> String {
    path(Page::Online, &[("find", flag(true))])
}

/// Starts an online match under the menu's rules.
pub fn new_room() -> String {
    path(Page::Online, &[("new", flag(true))])
}

/// One of this device's online matches.
pub fn room(id: &str) -> String {
    path(Page::Online, &[("room", text(Some(id)))])
}

#[derive(Params, Clone, Default, PartialEq)]
pub struct StatsQuery {
    pub fleet: Option<Fleet>,
    pub salvo: Option<String>,
    /// Of the list of games, from 1.
    pub page: Option<usize>,
}

/// That of the settings. The statistics take it too, and hand it on.
#[derive(Params, Clone, Default, PartialEq)]
pub struct UpkeepQuery {
    pub room: Option<String>,
}

/// The settings, at the question of «Освободить место».
pub fn making_room() -> String {
    path(Page::Settings, &[("room", flag(true))])
}

pub fn stats(fleet: Fleet, has_salvos: bool, page: usize) -> String {
    let query = [
        ("fleet", text(Some(fleet))),
        ("salvo", flag(has_salvos)),
        ("page", text(Some(page))),
    ];
    path(Page::Stats, &query)
}

#[derive(Params, Clone, Default, PartialEq)]
pub struct TrainingQuery {
    pub set: Option<u64>,
    pub theme: Option<Theme>,
}

/// A theme's worked example.
pub fn lesson(theme: Theme) -> String {
    path(Page::Training, &[("theme", text(Some(theme.name())))])
}

/// A set of exercises, on one theme or on all. A new id starts a new set.
pub fn training_set(id: u64, theme: Option<Theme>) -> String {
    let theme = text(theme.map(Theme::name));
    path(Page::Training, &[("set", text(Some(id))), ("theme", theme)])
}

#[derive(Params, Clone, Default, PartialEq)]
pub struct AnalysisQuery {
    /// Read by the page, which says what is wrong with it.
    pub position: Option<String>,
}

pub fn analysis(chart: &Chart) -> String {
    path(Page::Analysis, &[("position", text(Some(chart)))])
}

#[derive(Params, Clone, Default, PartialEq)]
pub struct ReviewQuery {
    side: Option<Side>,
    /// From 1.
    shot: Option<usize>,
    retry: Option<String>,
    play: Option<String>,
}

/// A place in a review.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ReviewPlace {
    /// Whose shots are replayed. `None` is the overview.
    pub side: Option<Side>,
    /// How many of them are on the board, if not all.
    pub step: Option<usize>,
    pub is_retrying: bool,
    /// Whether the replay starts by itself.
    pub is_playing: bool,
}

impl From<ReviewQuery> for ReviewPlace {
    fn from(query: ReviewQuery) -> Self {
        Self {
            side: query.side,
            step: query.shot.and_then(|shot| shot.checked_sub(1)),
            is_retrying: query.retry.is_some(),
            is_playing: query.play.is_some(),
        }
    }
}

impl ReviewPlace {
    /// This place in a record's review. `game` is its id, if it is this device's.
    pub fn path(self, record: &Record, game: Option<u64>) -> String {
        let query = [
            ("game", text(game)),
            ("side", text(self.side.map(Side::name))),
            ("shot", text(self.step.map(|step| step + 1))),
            ("retry", flag(self.is_retrying)),
            ("play", flag(self.is_playing)),
        ];
        let link = Link::Review(record.clone());
        format!("{}#{}", path(Page::Review, &query), link.fragment())
    }
}

/// The review of one of this device's games, which plays a side's shots or opens on the overview.
pub fn review(game: &Game, side: Option<Side>) -> String {
    let place = ReviewPlace {
        side,
        step: side.map(|_| 0),
        is_playing: side.is_some(),
        ..ReviewPlace::default()
    };
    let path = (game.record()).map(|record| place.path(&record, Some(game.id())));
    path.unwrap_or_default()
}
