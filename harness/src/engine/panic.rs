//! Turns a panic into a value, so that it fails one case and not the run.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static PLACE: Cell<Option<String>> = const { Cell::new(None) };
}

/// The job's result, or the first line of its panic with the place. Nothing is printed.
pub(crate) fn catch<T>(job: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| match CATCHING.get() {
            true => PLACE.set(info.location().map(|at| format!(" (at {at})"))),
            false => usual(info),
        }));
    });
    let was_catching = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(job));
    CATCHING.set(was_catching);
    result.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        let first_line = text.and_then(|text| text.lines().next()).unwrap_or("a panic with no message");
        format!("{first_line}{}", PLACE.take().unwrap_or_default())
    })
}
