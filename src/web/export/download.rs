//! Hands files to the browser to save.

use gloo::timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, Url};

use super::file::text_blob;
use crate::web::dom::create;

#[wasm_bindgen]
extern "C" {
    /// From `static/element/download.js`.
    #[wasm_bindgen(js_name = isSingleFile)]
    pub(in crate::web) fn is_single_file() -> bool;

    #[wasm_bindgen(js_name = singleFileText)]
    fn single_file_text() -> Promise;
}

/// The single file, set to open at `fragment`.
pub(in crate::web) async fn save_app(fragment: &str) -> Result<(), JsValue> {
    let html = single_file_text().await?.as_string().ok_or(JsValue::NULL)?;
    // A copy of a copy has two of these attributes, and the first one counts.
    let start = format!("<zongheng-board start=\"{}\"", fragment.replace('&', "&amp;"));
    let html = html.replacen("<zongheng-board", &start, 1);
    save_blob("zongheng.html", &text_blob(&html, "text/html")?)
}

pub(in crate::web) fn save_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    /// Long enough for a slow browser to begin the download.
    const KEEP_MILLIS: u32 = 60_000;
    let address = Url::create_object_url_with_blob(blob)?;
    let link: HtmlElement = create("a")?;
    link.set_attribute("download", name)?;
    link.set_attribute("href", &address)?;
    link.click();
    Timeout::new(KEEP_MILLIS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
