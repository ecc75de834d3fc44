//! Starts downloads in the browser, and makes the files that contain a copy of the app. The copy is
//! the single file, `zongheng.html`, which holds the whole app.

use gloo::timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, Url};

use zongheng_core::notation::Format;
use zongheng_core::text::Language;
use zongheng_state::activity::{Activity, scorm};

use super::file::{bytes_blob, text_blob};
use crate::web::dom::create;

#[wasm_bindgen]
extern "C" {
    /// Returns whether the app is running from the single file. `static/element/download.js`
    /// defines both of these functions.
    #[wasm_bindgen(js_name = isSingleFile)]
    pub(in crate::web) fn is_single_file() -> bool;

    /// Returns a promise of the single file's HTML.
    #[wasm_bindgen(js_name = singleFileText)]
    fn single_file_text() -> Promise;
}

/// Returns the single file's HTML, set to open at `fragment`, with `more_attributes` on its
/// element.
async fn app_text(fragment: &str, more_attributes: &str) -> Result<String, JsValue> {
    let html = single_file_text().await?.as_string().ok_or(JsValue::NULL)?;
    // A copy of a copy has two `start` attributes, and the browser uses the first.
    let start =
        format!("<zongheng-board start=\"{}\"{more_attributes}", fragment.replace('&', "&amp;"));
    Ok(html.replacen("<zongheng-board", &start, 1))
}

/// Returns a copy of the app that opens at the URL fragment `fragment`.
pub(super) async fn app_blob(fragment: &str) -> Result<Blob, JsValue> {
    text_blob(&app_text(fragment, "").await?, Format::Html)
}

/// Returns a SCORM package that holds the app and opens `activity`.
pub(super) async fn scorm_blob(activity: &Activity, language: Language) -> Result<Blob, JsValue> {
    let page = app_text(&format!("#v=1&activity={}", activity.packed()), " scorm").await?;
    let zip = scorm::package(activity, language, &page).map_err(|_| JsValue::NULL)?;
    bytes_blob(&zip, Format::Scorm)
}

/// Asks the browser to download a blob under the file name `name`. A sandbox may drop the download
/// without an error, so `Ok` does not prove that a file was saved.
pub(in crate::web) fn save_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    /// The lifetime of the blob's URL, which is long enough for a slow browser to begin the
    /// download.
    const KEEP_MILLIS: u32 = 60_000;
    let address = Url::create_object_url_with_blob(blob)?;
    let link: HtmlElement = create("a")?;
    link.set_attribute("download", name)?;
    link.set_attribute("href", &address)?;
    link.click();
    Timeout::new(KEEP_MILLIS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
