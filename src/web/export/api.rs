//! Implements `Zongheng.export`, which makes a file for a script from a link or an activity.

use std::ops::ControlFlow;

use js_sys::futures::future_to_promise;
use js_sys::{Function, JSON, Promise};
use wasm_bindgen::prelude::*;
use zongheng_core::Refusal;
use zongheng_core::notation::Format;
use zongheng_core::refusal::Reason;
use zongheng_core::text::message;
use zongheng_state::activity::Activity;
use zongheng_state::{Capture, Slideshow};

use super::browser::scorm_blob;
use super::file::capture_blob;
use super::slides_blob;
use crate::web::api::Options;
use crate::web::dom::{field, object, text_of};

/// The formats that a script can ask for, in the order in which a refusal lists them.
const FORMATS: [Format; 7] = [
    Format::Svg,
    Format::Png,
    Format::Csv,
    Format::Latex,
    Format::Gif,
    Format::Pptx,
    Format::Scorm,
];

/// Returns a promise of a `Blob` in the format that the options name. Options that cannot be read
/// give an `Error` at once.
#[wasm_bindgen(js_name = exportFile)]
pub fn export_file(given: JsValue) -> Result<Promise, JsValue> {
    match Options::with(&given, |_| format(&given))? {
        Format::Scorm => export_scorm(given),
        format @ (Format::Gif | Format::Pptx) => export_slides(given, format),
        format => export_capture(given, format),
    }
}

/// Exports the board that the option `link` shows, as a picture or as text.
fn export_capture(given: JsValue, format: Format) -> Result<Promise, JsValue> {
    let capture =
        Options::with(&given, |options| Capture::of_link(&link(&given)?, options.language()))?;
    Ok(future_to_promise(async move {
        match capture_blob(&capture, format).await {
            Ok(blob) => Ok(blob.into()),
            // A canvas or a blob fails only for want of memory.
            Err(_) => Options::with(&given, |_| Err(Reason::NoMemory.into())),
        }
    }))
}

/// Exports the steps of the option `link` as a GIF or a deck, and honours `signal` and
/// `onProgress`.
fn export_slides(given: JsValue, format: Format) -> Result<Promise, JsValue> {
    let show =
        Options::with(&given, |options| Slideshow::of_link(&link(&given)?, options.language()))?;
    let has_captions = field(&given, "captions").is_none_or(|captions| captions.is_truthy());
    Ok(future_to_promise(async move {
        let report = |fraction: f64| {
            if field(&given, "signal")
                .and_then(|signal| field(&signal, "aborted"))
                .is_some_and(|aborted| aborted.is_truthy())
            {
                return ControlFlow::Break(());
            }
            if let Some(listener) = field(&given, "onProgress")
                .and_then(|listener| listener.dyn_into::<Function>().ok())
            {
                // A fault in the page's own listener does not stop the export.
                let _ = listener.call1(&JsValue::NULL, &object(&[("fraction", fraction.into())]));
            }
            ControlFlow::Continue(())
        };
        match slides_blob(show, format, has_captions, &report).await {
            Ok(blob) => Ok(blob.into()),
            Err(_) => {
                Options::with(
                    &given,
                    |_| Err(Reason::NotExportable(message!("save-failed")).into()),
                )
            }
        }
    }))
}

/// Exports the option `activity` as a SCORM package. The option is the activity's object, or any
/// text that holds an activity.
fn export_scorm(given: JsValue) -> Result<Promise, JsValue> {
    let value = field(&given, "activity").unwrap_or_else(|| "".into());
    let text = value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string());
    let (activity, language) = Options::with(&given, |options| {
        Ok((Activity::read(&text.unwrap_or_default())?, options.language()))
    })?;
    Ok(future_to_promise(async move {
        match scorm_blob(&activity, language).await {
            Ok(blob) => Ok(blob.into()),
            Err(_) => Options::with(&given, |_| {
                Err(Reason::NotExportable(message!("scorm-needs-app")).into())
            }),
        }
    }))
}

/// Returns the format that the option `format` names, in any letter case.
fn format(given: &JsValue) -> Result<Format, Refusal> {
    let value = field(given, "format").as_ref().map(text_of).unwrap_or_default();
    FORMATS.into_iter().find(|format| format.id().eq_ignore_ascii_case(&value)).ok_or_else(|| {
        let allowed = FORMATS.map(Format::id).join(", ");
        Reason::BadValue { key: "format", value, allowed }.into()
    })
}

/// Returns the option `link`, which must be a string or a `URL`. Any other value would be read as a
/// link with no keys, and give the wrong board.
fn link(given: &JsValue) -> Result<String, Refusal> {
    let link = field(given, "link");
    let value = link.as_ref().map(text_of).unwrap_or_default();
    if link.is_some_and(|link| link.is_string() || link.is_instance_of::<web_sys::Url>()) {
        return Ok(value);
    }
    Err(Reason::BadValue { key: "link", value, allowed: "method=siamese&n=5, …".into() }.into())
}
