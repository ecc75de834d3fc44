//! Counts one batch of an N-Queens count, as a [`Service`] that a runner can move into a worker.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use zongheng_puzzles::queens::count::{Batch, Totals, scalar};

use super::kernel;
use crate::web::runner::{Service, serve_in_worker};

/// A `BatchCounter` holds the progress through the current batch between two time slices.
#[derive(Default)]
pub(super) struct BatchCounter {
    units_done: usize,
    totals: Totals,
}

/// A `Report` is the result of a finished batch.
#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    /// The batch's index in its queue.
    pub index: u32,
    pub totals: Totals,
    /// Whether the SIMD counter was in use.
    pub is_simd: bool,
}

impl Service for BatchCounter {
    type Request = Batch;
    type Reply = Report;

    const EXPORT: &'static str = "serveBatch";

    fn serve(&mut self, batch: &Batch, has_time: &dyn Fn() -> bool) -> Option<Report> {
        let counter = |split| kernel::count(split).unwrap_or_else(|| scalar::count(split));
        for unit in batch.units().skip(self.units_done) {
            if !has_time() {
                return None;
            }
            self.totals.add_unit(batch.n, unit, &counter);
            self.units_done += 1;
        }
        let totals = std::mem::take(self).totals;
        Some(Report { index: batch.index, totals, is_simd: kernel::is_working() })
    }
}

/// Serves one request inside a worker. `static/element/worker.js` calls this export by name.
#[wasm_bindgen(js_name = serveBatch)]
pub fn serve_batch(request: JsValue) -> Result<JsValue, JsValue> {
    thread_local!(static SERVICE: RefCell<BatchCounter> = RefCell::default());
    Ok(SERVICE.with_borrow_mut(|service| serve_in_worker(service, request))?)
}
