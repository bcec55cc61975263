//! Whether the site has a referee, and with it a queue of strangers. It needs no online code.

use leptos::prelude::*;
use online::Servers;

use crate::{
    platform::{
        network::{fetch_fresh, is_online},
        task::spawn,
    },
    store::use_store,
};

/// The file in which a site lists its servers.
pub const SERVER_LIST: &str = "relays.json";

/// As the host last said. It is asked again meanwhile.
pub fn use_has_referee() -> Memo<bool> {
    let known = use_store().known_host;
    let lists_one = |list: &str| Servers::listed_in(list).map(|all| !all.referees.is_empty());
    let has_one =
        Memo::new(move |_| known.read().relay_list.as_deref().and_then(lists_one) == Some(true));
    if is_online() {
        spawn(async move {
            let (list, _) = fetch_fresh(SERVER_LIST).await.unwrap_or_default();
            if lists_one(&list) == Some(!has_one.get_untracked()) {
                known.edit(|known| known.relay_list = Some(list));
            }
        });
    }
    has_one
}
