use leptos::{either::Either, prelude::*};

/// A view that is drawn from scratch whenever a signal that it reads changes.
///
/// With type-erased views a plain closure would patch one screen's elements into the next one's,
/// carrying focus, scroll and animations over.
pub fn remounted<V: IntoView + 'static>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    fn alternate(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let mut is_left = false;
        let side = move || {
            is_left = !is_left;
            if is_left {
                Either::Left(draw())
            } else {
                Either::Right(draw())
            }
        };
        side.into_any()
    }
    alternate(Box::new(move || draw().into_any()))
}
