//! `Zongheng.count`.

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

/// A count under way. Freeing it cancels the count.
#[wasm_bindgen]
pub struct Count {
    _counting: Rc<Counting>,
}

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
                // As with an event listener, the page hears of it and the count goes on.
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

/// An option that may be left out, but not be something that `read` rejects.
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
