//! Finds the learning management system (LMS) that has opened a SCORM package, and calls its `API`
//! object. `course_system` decides when to call.

use wasm_bindgen::prelude::*;
use web_sys::{Storage, Window};
use zongheng_state::activity::scorm::Runtime;

use super::dom::{field, text_of};

/// The number of parent frames that are searched, which is more than any system nests a package in.
const MOST_ANCESTORS: usize = 20;

#[wasm_bindgen]
extern "C" {
    /// An `Api` is the `window.API` object of SCORM 1.2.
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

/// An `Lms` is the course system that has opened the app, as the [`Runtime`] that the state crate
/// uses.
pub(super) struct Lms(Api);

impl Lms {
    /// Looks for the system in the frames round the page, and then round the window that opened it.
    pub fn find() -> Option<Self> {
        let window = web_sys::window()?;
        let opener = || field(&window.top().ok()??.into(), "opener").map(JsCast::unchecked_into);
        find_api(window.clone()).or_else(|| find_api(opener()?)).map(Self)
    }
}

impl Runtime for Lms {
    fn initialize(&self) -> bool {
        succeeded(self.0.initialize(""))
    }

    fn get(&self, element: &str) -> String {
        let value = self.0.get_value(element).ok().filter(|value| !value.is_null_or_undefined());
        value.as_ref().map(text_of).unwrap_or_default()
    }

    fn set(&self, element: &str, value: &str) -> bool {
        succeeded(self.0.set_value(element, value))
    }

    fn commit(&self) -> bool {
        succeeded(self.0.commit(""))
    }

    fn finish(&self) {
        // The page is being left, so there is nobody to tell of a failure.
        let _ = self.0.finish("");
    }

    fn is_online(&self) -> bool {
        web_sys::window().is_some_and(|window| window.navigator().on_line())
    }

    fn kept_in_tab(&self, pupil: &str) -> Option<String> {
        let (storage, item) = undelivered_item(pupil)?;
        storage.get_item(&item).ok()?
    }

    fn keep_in_tab(&self, pupil: &str, text: Option<&str>) {
        // If the browser refuses, the banner that offers the hand-in link is still on show.
        let _ = undelivered_item(pupil).map(|(storage, item)| match text {
            Some(text) => storage.set_item(&item, text),
            None => storage.remove_item(&item),
        });
    }

    fn now(&self) -> f64 {
        js_sys::Date::now()
    }
}

/// Returns the tab's storage, and the name under which it holds a pupil's undelivered work in this
/// package.
fn undelivered_item(pupil: &str) -> Option<(Storage, String)> {
    let window = web_sys::window()?;
    let item = format!("zongheng:undelivered:{}:{pupil}", window.location().pathname().ok()?);
    Some((window.session_storage().ok()??, item))
}

/// Looks for `API` in a window and its ancestors. A window of another origin has no readable
/// properties, but its parent still may.
fn find_api(window: Window) -> Option<Api> {
    let ancestors = std::iter::successors(Some(window), |window| {
        window.parent().ok()?.filter(|parent| parent != window)
    });
    ancestors
        .take(MOST_ANCESTORS)
        .find_map(|window| field(&window, "API"))
        .map(JsCast::unchecked_into)
}

/// Returns whether a SCORM call succeeded, which it reports as the text `true`.
fn succeeded(reply: Result<JsValue, JsValue>) -> bool {
    reply.is_ok_and(|reply| text_of(&reply) == "true")
}
