//! The work on one batch, in a worker or in the page, and the messages that carry it.

use std::ops::Range;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::kernel;
use crate::queens::count::{Batch, Tally, scalar};
use crate::web::worker::Worker;

pub(super) struct Shift {
    batch: Batch,
    units_left: Range<u32>,
    tally: Tally,
}

impl Shift {
    pub fn new(batch: Batch) -> Self {
        Self { batch, units_left: batch.units(), tally: Tally::default() }
    }

    /// The worker replies with a [`Report`].
    pub fn send(batch: Batch, worker: &Worker) -> Result<(), JsValue> {
        worker.call("countBatch", message(&[batch.n.into(), batch.index.into()]).into())
    }

    /// Returns `None` if time ran out first. The next call carries on.
    pub fn work_while(&mut self, has_time: &dyn Fn() -> bool) -> Option<Report> {
        let counter = |split| kernel::count(split).unwrap_or_else(|| scalar::count(split));
        while !self.units_left.is_empty() {
            if !has_time() {
                return None;
            }
            self.tally.add_unit(self.batch.n, self.units_left.next()?, &counter);
        }
        Some(Report { index: self.batch.index, tally: self.tally, is_simd: kernel::is_working() })
    }
}

/// The worker's side.
#[wasm_bindgen(js_name = countBatch)]
pub fn count_batch(batch: &JsValue) -> Option<Array> {
    let [n, index] = numbers(batch)?.map(|number| number as u32);
    let Report { index, tally, is_simd } = Shift::new(Batch { n, index }).work_while(&|| true)?;
    let Tally { solutions, unmoved, candidates } = tally;
    Some(message(&[index.into(), solutions, unmoved, candidates, is_simd.into()]))
}

/// A finished batch.
#[derive(Clone, Copy)]
pub(super) struct Report {
    pub index: u32,
    pub tally: Tally,
    pub is_simd: bool,
}

impl Report {
    pub fn from_message(message: JsValue) -> Option<Self> {
        let [index, solutions, unmoved, candidates, is_simd] = numbers(&message)?;
        let tally = Tally { solutions, unmoved, candidates };
        Some(Self { index: index as u32, tally, is_simd: is_simd == 1 })
    }
}

/// A batch's counts are far below 2⁵³, so JavaScript's numbers hold them exactly.
fn message(numbers: &[u64]) -> Array {
    numbers.iter().map(|&number| JsValue::from(number as f64)).collect()
}

fn numbers<const COUNT: usize>(message: &JsValue) -> Option<[u64; COUNT]> {
    let array = message.dyn_ref::<Array>()?;
    let mut numbers = [0; COUNT];
    for (place, number) in (0..).zip(&mut numbers) {
        *number = array.get(place).as_f64()? as u64;
    }
    Some(numbers)
}
