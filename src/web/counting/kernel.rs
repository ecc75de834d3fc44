//! Loads and calls the SIMD counter. It is a separate WebAssembly module, built from
//! `crates/kernel` and embedded as bytes, so that a browser without SIMD can still run the app.

use std::cell::RefCell;

use js_sys::{Function, Object, Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;
use zongheng_puzzles::queens::count::{Found, Split};

use crate::web::dom::field;

const MODULE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/kernel.wasm"));

thread_local! {
    /// The module's `count` export, which is instantiated on first use. It is `None` if the browser
    /// lacks SIMD, or once a call has failed.
    static COUNT: RefCell<Option<Function>> = RefCell::new(instantiate());
}

/// Returns whether the SIMD counter can be used.
pub(super) fn is_working() -> bool {
    COUNT.with_borrow(Option::is_some)
}

/// Counts one split with SIMD. Returns `None` if the caller must use the scalar counter instead.
pub(super) fn count(split: Split) -> Option<Found> {
    COUNT.with_borrow_mut(|count| {
        let found = call(count.as_ref()?, split);
        count.take_if(|_| found.is_none());
        found
    })
}

fn instantiate() -> Option<Function> {
    let module = WebAssembly::Module::new(&Uint8Array::from(MODULE)).ok()?;
    let instance = WebAssembly::Instance::new(&module, &Object::new()).ok()?;
    field(&instance.exports(), "count")?.dyn_into().ok()
}

/// Calls the export, which packs its two counts into the halves of one 64-bit number.
fn call(count: &Function, Split { n, top, bottom }: Split) -> Option<Found> {
    let both = count.call3(&JsValue::NULL, &n.into(), &top.into(), &bottom.into()).ok()?;
    let both = u64::try_from(both).ok()?;
    Some(Found { solutions: both & u64::from(u32::MAX), candidates: both >> 32 })
}
