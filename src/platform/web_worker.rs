//! The life of the worker: started on demand, checked, and replaced if it fails.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, MessageEvent, Worker};

use super::{clock, navigation::address_of_file};

/// A worker that is silent for this long is taken for dead.
const PATIENCE_MS: u32 = 3000;
/// After so many starts with no answer, the page stops trying.
const STARTS: u8 = 2;

thread_local! {
    static CURRENT: RefCell<Option<Rc<Channel>>> = const { RefCell::new(None) };
    static STARTS_LEFT: Cell<u8> = const { Cell::new(STARTS) };
}

/// Those who wait for a message, in the order in which the worker answers.
type Queue = Rc<RefCell<VecDeque<Function>>>;

struct Channel {
    worker: Worker,
    greeting: Promise,
    queue: Queue,
    /// The worker calls this for as long as the connection lives.
    _listener: Closure<dyn Fn(Event)>,
}

/// Starts loading the worker ahead of the first question.
pub fn warm_up() {
    connection();
}

/// The player has asked for another try.
pub(super) fn allow_more_starts() {
    STARTS_LEFT.set(STARTS);
}

/// `None` if the worker failed to load, has died, or greets otherwise than expected.
pub async fn ask(question: &str, greeting: &str) -> Option<String> {
    let connection = connection()?;
    let answer = connection.ask(question, greeting).await;
    if answer.is_some() {
        STARTS_LEFT.set(STARTS);
    } else {
        connection.worker.terminate();
        CURRENT
            .with_borrow_mut(|current| current.take_if(|current| Rc::ptr_eq(current, &connection)));
    }
    answer
}

fn connection() -> Option<Rc<Channel>> {
    CURRENT.with_borrow_mut(|current| {
        if current.is_none() {
            STARTS_LEFT.set(STARTS_LEFT.get().checked_sub(1)?);
            *current = Channel::start().map(Rc::new);
        }
        current.clone()
    })
}

impl Channel {
    fn start() -> Option<Self> {
        let worker = Worker::new(&address_of_file("worker_loader.js")).ok()?;
        let queue = Queue::default();
        let waiting = queue.clone();
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            if let Some(resolve) = waiting.borrow_mut().pop_front() {
                // An error has no data, so it reads as a failed answer.
                _ = resolve.call1(
                    &JsValue::NULL,
                    &event.unchecked_into::<MessageEvent>().data(),
                );
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self {
            worker,
            greeting: next_message(&queue),
            queue,
            _listener: listener,
        })
    }

    async fn ask(&self, question: &str, expected: &str) -> Option<String> {
        in_time(&self.greeting)
            .await?
            .as_string()
            .filter(|greeting| greeting == expected)?;
        self.worker.post_message(&question.into()).ok()?;
        in_time(&next_message(&self.queue)).await?.as_string()
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
    }
}

fn next_message(queue: &Queue) -> Promise {
    Promise::new(&mut |resolve, _| queue.borrow_mut().push_back(resolve))
}

async fn in_time(message: &Promise) -> Option<JsValue> {
    JsFuture::from(Promise::race(&Array::of2(
        message,
        &clock::delay(PATIENCE_MS),
    )))
    .await
    .ok()
}
