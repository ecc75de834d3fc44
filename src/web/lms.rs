//! The course system round a SCORM package.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::Window;
use zongheng_state::Saved;
use zongheng_state::activity::{Run, scorm};

use super::dom::{field, text_of};

/// More frames than any system nests a package in.
const MOST_ANCESTORS: usize = 20;

#[wasm_bindgen]
extern "C" {
    /// SCORM 1.2's `window.API`.
    type Api;

    #[wasm_bindgen(method, catch, js_name = LMSInitialize)]
    fn initialize(this: &Api, nothing: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = LMSGetValue)]
    fn get_value(this: &Api, element: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = LMSSetValue)]
    fn set_value(this: &Api, element: &str, value: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = LMSCommit)]
    fn commit(this: &Api, nothing: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = LMSFinish)]
    fn finish(this: &Api, nothing: &str) -> Result<JsValue, JsValue>;
}

pub(super) struct Lms {
    api: Rc<Api>,
    has_failed: Cell<bool>,
    _on_leaving: EventListener,
}

impl Lms {
    /// With what the system has kept of this pupil. `None` if there is no system, or it refuses.
    pub fn connect() -> Option<(Self, Saved)> {
        let window = web_sys::window()?;
        let opener = || field(&window.top().ok()??.into(), "opener").map(JsCast::unchecked_into);
        let api = Rc::new(find_api(window.clone()).or_else(|| find_api(opener()?))?);
        // It has begun already if the module has restarted.
        let was_begun =
            || api.get_value("cmi.core.student_name").is_ok_and(|name| name.is_truthy());
        if !succeeded(api.initialize("")) && !was_begun() {
            return None;
        }
        let get = |element| api.get_value(element).as_ref().map(text_of).unwrap_or_default();
        let saved = scorm::resumed(&get("cmi.core.student_name"), &get("cmi.suspend_data"));
        let finished = api.clone();
        let on_leaving =
            EventListener::once(&window, "pagehide", move |_| drop(finished.finish("")));
        Some((Self { api, has_failed: Cell::new(false), _on_leaving: on_leaving }, saved))
    }

    /// A result is sent on at once, and a mere move when the page is left.
    /// True the first time in a row that the system does not take it.
    pub fn report(&self, run: &Run, is_result: bool) -> bool {
        let refused = scorm::report(run)
            .into_iter()
            .filter(|(element, value)| !succeeded(self.api.set_value(element, value)));
        let has_failed = refused.count() > 0 || is_result && !succeeded(self.api.commit(""));
        !self.has_failed.replace(has_failed) && has_failed
    }
}

/// A window of another origin has no fields to read, but its parent still may.
fn find_api(window: Window) -> Option<Api> {
    let ancestors = std::iter::successors(Some(window), |window| {
        window.parent().ok()?.filter(|parent| parent != window)
    });
    ancestors
        .take(MOST_ANCESTORS)
        .find_map(|window| field(&window, "API"))
        .map(JsCast::unchecked_into)
}

fn succeeded(reply: Result<JsValue, JsValue>) -> bool {
    reply.is_ok_and(|reply| text_of(&reply) == "true")
}
