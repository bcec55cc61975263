//! The data folder of a release that kept its events in LMDB.

use nostr::{Event, Keys, Timestamp};
use nostr_database::NostrDatabase;
use nostr_lmdb::NostrLMDB;
use xshell::TempDir;

use crate::phone::{draft, signed};
use crate::process::{DAY, Server, assert_does_not_start, data, folder};

/// As that release writes them.
async fn leave(folder: &TempDir, events: &[Event]) {
    let store = NostrLMDB::builder(data(folder)).map_size(64 << 20);
    let store = store.build().unwrap();
    let saving = events.iter().map(|event| store.save_event(event));
    futures_util::future::try_join_all(saving).await.unwrap();
}

#[tokio::test]
async fn it_opens_whole_and_its_rooms_go_on_even_if_they_no_longer_fit() {
    let (folder, now) = (folder(), Timestamp::now());
    let seats = [(); 2].map(|()| Keys::generate());
    let event = |number: u32, seat: usize, date| {
        let draft = draft(number, &"a".repeat(400)).custom_created_at(date);
        draft.sign_with_keys(&seats[seat]).unwrap()
    };
    // More than are taken over at once, with many in each second.
    let date = |number: u32, seat| now - u64::from(number % 7) * DAY - seat as u64;
    let room = |number| [0, 1].map(|seat| event(number, seat, date(number, seat)));
    let rooms = Vec::from_iter((0..600).map(room));
    leave(&folder, rooms.as_flattened()).await;

    drop(Server::start(&folder, &["--max-disk", "4"]));
    assert!(!data(&folder).join("data.mdb").exists());
    let server = Server::start(&folder, &["--max-disk", "4"]);
    for (number, events) in (0..).zip(&rooms) {
        assert_eq!(server.phone().read(number), events);
    }
    assert_eq!(server.phone().post(&event(1, 0, now + 1)), None);
    assert_eq!(server.phone().post(&signed(draft(1, "a parcel"))), None);
    let refusal = server.phone().post(&event(600, 0, now));
    assert!(refusal.unwrap().contains("the disk is full"));
}

#[tokio::test]
async fn its_rooms_keep_their_age() {
    let folder = folder();
    let aged = |number, age| signed(draft(number, "").custom_created_at(Timestamp::now() - age));
    leave(&folder, &[aged(0, 30 * DAY + 60), aged(1, 29 * DAY)]).await;
    let server = Server::start(&folder, &[]);
    server.await_health("events 1");
    assert_eq!(server.phone().read(1).len(), 1);
}

#[test]
fn a_damaged_one_stops_the_start_and_is_left_as_it_is() {
    let folder = folder();
    let file = data(&folder).join("data.mdb");
    std::fs::create_dir(data(&folder)).unwrap();
    std::fs::write(&file, [7; 9000]).unwrap();
    assert_does_not_start(&folder, &["--port", "0"], "can't take over the events");
    assert_eq!(std::fs::read(file).unwrap(), [7; 9000]);
}
