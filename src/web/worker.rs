//! Starts a web worker that runs this same WebAssembly module, and calls the module's exports in it
//! by name. `runner` builds on this.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use super::dom::object;

#[wasm_bindgen]
extern "C" {
    /// Starts a worker with the compiled module. `static/element/worker.js` defines both of these
    /// functions.
    #[wasm_bindgen(js_name = startWorker, catch)]
    fn start_worker(module: &JsValue) -> Result<web_sys::Worker, JsValue>;

    #[wasm_bindgen(js_name = endWorker)]
    fn end_worker(worker: &web_sys::Worker);
}

/// A `Worker` is a running web worker. Dropping it terminates the worker at once.
pub(super) struct Worker {
    inner: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Starts a worker. `on_reply` gets each message from the worker, or `None` if the worker has
    /// failed.
    pub fn start(on_reply: impl Fn(Option<JsValue>) + 'static) -> Result<Self, JsValue> {
        let inner = start_worker(&wasm_bindgen::module())?;
        let on_reply: Rc<dyn Fn(Option<JsValue>)> = Rc::new(on_reply);
        let listeners = ["message", "error"].map(|name| {
            let (on_reply, options) =
                (on_reply.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&inner, name, options, move |event| {
                // The caller deals with a failure, so the page need not hear of it.
                event.prevent_default();
                // The reply may drop the worker, and this listener with it.
                on_reply.clone()(event.dyn_ref().map(MessageEvent::data));
            })
        });
        Ok(Self { inner, _listeners: listeners })
    }

    /// Asks the worker to call the module's export of that name with `argument`.
    pub fn call(&self, export: &str, argument: JsValue) -> Result<(), JsValue> {
        self.inner.post_message(&object(&[("export", export.into()), ("argument", argument)]))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        end_worker(&self.inner);
    }
}
