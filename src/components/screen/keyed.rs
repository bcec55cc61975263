use leptos::{either::Either, prelude::*};

use super::tap_gate::tap_gate;

/// Draws its children from scratch for each new value of a key, and for nothing else.
///
/// Views are type-erased, so a plain closure would patch one screen's elements into the next one's,
/// and carry focus, scroll and animations over.
#[component]
pub fn Keyed<K, V>(
    by: impl Fn() -> K + Send + Sync + 'static,
    /// The key changes by itself, and that moves what is under the finger.
    #[prop(optional)]
    is_surprise: bool,
    children: impl Fn(K) -> V + Send + 'static,
) -> impl IntoView
where
    K: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let key = Memo::new(move |_| by());
    let draw = move || {
        let key = key.get();
        untrack(|| children(key).into_any())
    };
    anew(Box::new(draw), is_surprise)
}

fn anew(draw: Box<dyn Fn() -> AnyView + Send>, is_surprise: bool) -> AnyView {
    let mut drawings = 0;
    let view = move || {
        if is_surprise && drawings > 0 {
            tap_gate().shut_for_surprise();
        }
        drawings += 1;
        // One side of an `Either` is never patched into the other.
        match drawings % 2 {
            0 => Either::Left(draw()),
            _ => Either::Right(draw()),
        }
    };
    view.into_any()
}
