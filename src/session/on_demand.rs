use leptos::prelude::*;

/// The context of something that starts at its first use, and runs until the page is closed.
/// Providing it takes none of that thing's code.
#[derive(Clone, Copy)]
pub(super) struct OnDemand<T: 'static> {
    started: StoredValue<Option<T>>,
    app: StoredValue<Owner>,
}

impl<T: Copy + Send + Sync> OnDemand<T> {
    /// Call from the root of the app.
    pub fn provide() {
        provide_context(Self {
            started: StoredValue::new(None),
            app: StoredValue::new(Owner::current().unwrap_or_default()),
        });
    }

    /// `start` runs under the app's owner, and is given it.
    pub fn get(start: fn(StoredValue<Owner>) -> T) -> T {
        let Self { started, app } = expect_context();
        started.get_value().unwrap_or_else(|| {
            let new = untrack(|| app.get_value().with(|| start(app)));
            started.set_value(Some(new));
            new
        })
    }
}
