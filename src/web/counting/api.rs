//! Implements `Zongheng.count`, which counts the N-Queens solutions of one size for a script.

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use zongheng_core::Refusal;
use zongheng_core::refusal::Reason;
use zongheng_puzzles::queens::count::{BatchQueue, CountProgress};

use super::Counting;
use crate::web::api::Options;
use crate::web::dom::{field, object, text_of};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError, catch)]
    fn report_error(error: &JsValue) -> Result<(), JsValue>;
}

/// A `Count` is a script's handle to a running count. Freeing the handle cancels the count.
#[wasm_bindgen]
pub struct Count {
    _counting: Rc<Counting>,
}

/// Starts counting the solutions for the option `n`, and later calls `on_answer` with the totals.
/// Options that cannot be read give an `Error` at once.
#[wasm_bindgen]
pub fn count(given: &JsValue, on_answer: Function) -> Result<Count, JsValue> {
    Options::with(given, |options| {
        let n = options.size()?.ok_or(Reason::BadSize(String::new()))?;
        let workers =
            option(given, "workers", "0, 1, 2, …", |value| text_of(value).parse().ok())?;
        let on_progress =
            option(given, "onProgress", "() => {}", |value| value.dyn_ref::<Function>().cloned())?;
        let report = move |progress: CountProgress| {
            if let Some(on_progress) = &on_progress
                && let Err(mistake) = on_progress.call1(&JsValue::NULL, &describe(progress))
            {
                // As with an event listener, the exception is reported to the page and the count
                // goes on.
                let _ = report_error(&mistake);
            }
            if progress.is_finished() {
                let answer = [("total", progress.total.into()), ("unique", progress.unique.into())];
                let _ = on_answer.call1(&JsValue::NULL, &object(&answer));
            }
        };
        Ok(Count {
            _counting: Counting::start(
                Rc::new(BatchQueue::new(n)?.into()),
                workers,
                Box::new(report),
            ),
        })
    })
}

/// Returns the option `key` as `read` converts it, or `None` if it is absent. A value that `read`
/// rejects is refused, with `allowed` as the example of a good value.
fn option<T>(
    given: &JsValue,
    key: &'static str,
    allowed: &str,
    read: fn(&JsValue) -> Option<T>,
) -> Result<Option<T>, Refusal> {
    let Some(value) = field(given, key) else { return Ok(None) };
    let refusal = || Reason::BadValue { key, value: text_of(&value), allowed: allowed.into() };
    Ok(Some(read(&value).ok_or_else(refusal)?))
}

/// Returns the object that is passed to the script's `onProgress`.
fn describe(progress: CountProgress) -> JsValue {
    object(&[
        ("fraction", (f64::from(progress.done) / f64::from(progress.batches)).into()),
        ("found", progress.total.into()),
        ("effort", progress.effort.into()),
        ("elapsedMs", progress.elapsed_millis.into()),
        ("remainingMs", progress.remaining_millis.into()),
        ("workers", progress.manner.workers.into()),
        ("simd", progress.manner.is_simd.into()),
    ])
}
