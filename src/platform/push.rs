//! Notifications, and the number on the installed app's icon. public/push_worker.js is the other end.

use js_sys::{Array, JSON, Promise, Uint8Array};
use leptos::{ev, prelude::*, task::spawn_local};
use serde_json::{Map, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Cache, Notification, NotificationPermission, PushSubscriptionOptionsInit, RegistrationOptions,
    Response, ServiceWorkerRegistration,
};

use super::{clock::sleep, events::listen, navigation::address_of_file, supports::supports};

const START_POLL_MS: u32 = 50;

// web-sys has this only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// As on plain HTTP, or on an iPhone until the game is installed.
    Unsupported,
    Askable,
    Granted,
    Denied,
}

pub fn permission() -> Permission {
    let window = window();
    let has_push = supports(&window, "PushManager") && supports(&window, "Notification");
    if !has_push || !supports(&window.navigator(), "serviceWorker") {
        return Permission::Unsupported;
    }
    match Notification::permission() {
        NotificationPermission::Granted => Permission::Granted,
        NotificationPermission::Denied => Permission::Denied,
        _ => Permission::Askable,
    }
}

/// Call it from a tap. The question is put now, not when it is awaited.
pub fn ask() -> impl Future<Output = Permission> {
    let question = (permission() == Permission::Askable).then(Notification::request_permission);
    async {
        if let Some(question) = question {
            settled::<JsValue>(question).await;
        }
        permission()
    }
}

/// The JSON of this browser's subscription to a server's pushes, which is made if it is missing.
pub async fn subscription(server_key: &[u8]) -> Option<String> {
    if permission() != Permission::Granted {
        return None;
    }
    let pushes = registration_for(server_key).await?.push_manager().ok()?;
    let subscription = match settled(pushes.get_subscription()).await {
        Some(known) => known,
        None => {
            let options = PushSubscriptionOptionsInit::new();
            options.set_user_visible_only(true);
            options.set_application_server_key(&Uint8Array::from(server_key));
            settled::<JsValue>(pushes.subscribe_with_options(&options)).await?
        }
    };
    JSON::stringify(&subscription).ok()?.as_string()
}

/// A registration can have one subscription, so each key has its own.
async fn registration_for(server_key: &[u8]) -> Option<ServiceWorkerRegistration> {
    let digits: String = server_key.iter().map(|it| format!("{it:02x}")).collect();
    let options = RegistrationOptions::new();
    options.set_scope(&address_of_file(&format!("push/{digits}/")));
    let workers = window().navigator().service_worker();
    let made = workers.register_with_options(&address_of_file("push_worker.js"), &options);
    let registration: ServiceWorkerRegistration = settled(Ok(made)).await?;
    // The browser's `ready` is only for the page's own scope.
    while registration.active().is_none() {
        registration.installing().or(registration.waiting())?;
        sleep(START_POLL_MS).await;
    }
    Some(registration)
}

/// Leaves the worker its words, by the call that a push names, and the rooms that wait for the
/// player. The icon shows how many those are.
pub fn leave_note(title: String, words: [(&str, String); 4], waiting: Vec<String>) {
    let bodies = Map::from_iter(words.map(|(call, body)| (call.to_owned(), body.into())));
    let words = json!({ "title": title, "bodies": bodies });
    // Zero clears it. Not every browser has it.
    let badge = set_app_badge(waiting.len());
    spawn_local(async move {
        store([("words", words), ("waiting", waiting.into())]).await;
    });
    spawn_local(async { _ = settled::<JsValue>(badge).await });
}

async fn store(notes: [(&str, serde_json::Value); 2]) -> Option<()> {
    if permission() == Permission::Unsupported {
        return None;
    }
    let name = format!("sea-battle-push {}", address_of_file(""));
    let cache: Cache = settled(Ok(window().caches().ok()?.open(&name))).await?;
    // Both are begun at once, so that an older note never lands after a newer one.
    let writes = notes.map(|(name, note)| {
        let note = Response::new_with_opt_str(Some(&note.to_string()))?;
        Ok(cache.put_with_str(&address_of_file(name), &note))
    });
    for write in writes {
        settled::<JsValue>(write).await;
    }
    Some(())
}

/// Closes a room's notifications.
pub fn dismiss(room: &str) {
    if permission() != Permission::Granted {
        return;
    }
    let (room, workers) = (room.to_owned(), window().navigator().service_worker());
    spawn_local(async move {
        for registration in list::<ServiceWorkerRegistration>(Ok(workers.get_registrations())).await
        {
            for shown in list::<Notification>(registration.get_notifications()).await {
                if shown.tag().as_ref() == Some(&room) {
                    shown.close();
                }
            }
        }
    });
}

/// Hears the room of each notification that is tapped while this tab is open.
pub fn on_tap(open: impl Fn(&str) + 'static) {
    if permission() == Permission::Unsupported {
        return;
    }
    let workers = window().navigator().service_worker();
    listen(&workers, ev::message, move |event| {
        let text = event.data().as_string().unwrap_or_default();
        if let Some(room) = text.strip_prefix("open ") {
            open(room);
        }
    });
}

/// `None` if the call throws, is rejected or gives nothing.
async fn settled<T: JsCast>(call: Result<Promise, JsValue>) -> Option<T> {
    let value = JsFuture::from(call.ok()?).await.ok()?;
    value.is_truthy().then(|| value.unchecked_into())
}

async fn list<T: JsCast>(call: Result<Promise, JsValue>) -> impl Iterator<Item = T> {
    let items = settled::<Array>(call).await.unwrap_or_default();
    items.into_iter().map(JsCast::unchecked_into)
}
