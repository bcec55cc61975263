//! Real stores, merging through a server in memory.

mod choices;
mod harm;
mod merging;
mod world;

use std::rc::Rc;

use copy::{Arrival, Wish};

use self::world::{Phone, Server};
use super::{News, Trouble};

/// One that has played these games, and copied them.
fn phone(server: &Rc<Server>, games: impl IntoIterator<Item = u64>) -> Phone {
    let mut phone = Phone::new(server);
    for id in games {
        phone.play(id);
        phone.round();
    }
    phone
}

/// Two that are joined, and both have games 1 and 2.
fn pair(server: &Rc<Server>) -> [Phone; 2] {
    let (mut first, mut second) = (phone(server, [1]), phone(server, [2]));
    second.join(&first);
    first.round();
    assert_eq!(second.news(), arrived(Arrival::ByLink, 2));
    [first, second]
}

fn arrived(by: Arrival, battles: u32) -> Option<News> {
    Some(News::Arrived {
        by,
        battles,
        left_out: 0,
        has_damage: false,
    })
}
