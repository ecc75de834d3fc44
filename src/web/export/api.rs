//! `Zongheng.export`.

use std::ops::ControlFlow;

use js_sys::futures::future_to_promise;
use js_sys::{Function, JSON, Promise};
use wasm_bindgen::prelude::*;
use zongheng_core::Refusal;
use zongheng_core::choice::Choice;
use zongheng_core::notation::Format;
use zongheng_core::refusal::Reason;
use zongheng_core::text::message;
use zongheng_state::activity::Activity;
use zongheng_state::{Capture, Slideshow};

use super::file::{FileFormat, file};
use super::{SlideFormat, scorm_blob, slides_blob};
use crate::web::api::Options;
use crate::web::dom::{field, object, text_of};

const SCORM: &str = "scorm";
const FORMATS: [(&str, FileFormat); 4] = [
    ("svg", FileFormat::Svg),
    ("png", FileFormat::Png),
    ("csv", FileFormat::Text(Format::Csv)),
    ("latex", FileFormat::Text(Format::Latex)),
];

/// A promise of a `Blob`.
#[wasm_bindgen(js_name = exportFile)]
pub fn export_file(given: JsValue) -> Result<Promise, JsValue> {
    let asked = field(&given, "format").as_ref().map(text_of).unwrap_or_default();
    if asked.eq_ignore_ascii_case(SCORM) {
        return export_scorm(given);
    } else if let Ok(format) = SlideFormat::read(&asked) {
        return export_slides(given, format);
    }
    let (format, capture) = Options::with(&given, |options| {
        Ok((format(&given)?, Capture::of_link(&link(&given)?, options.language())?))
    })?;
    Ok(future_to_promise(async move {
        match file(&capture, format).await {
            Ok(blob) => Ok(blob.into()),
            // A canvas or a blob fails only for want of memory.
            Err(_) => Options::with(&given, |_| Err(Reason::NoMemory.into())),
        }
    }))
}

fn export_slides(given: JsValue, format: SlideFormat) -> Result<Promise, JsValue> {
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

/// The activity is the value itself, or any text that holds one.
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

fn format(given: &JsValue) -> Result<FileFormat, Refusal> {
    let value = field(given, "format").as_ref().map(text_of).unwrap_or_default();
    match FORMATS.iter().find(|(id, _)| id.eq_ignore_ascii_case(&value)) {
        Some(&(_, format)) => Ok(format),
        None => {
            let slides = SlideFormat::ALL.iter().map(|format| format.id());
            let all = FORMATS.iter().map(|&(id, _)| id).chain(slides).chain([SCORM]);
            let allowed = all.collect::<Vec<_>>().join(", ");
            Err(Reason::BadValue { key: "format", value, allowed }.into())
        }
    }
}

/// Text, or a `URL`. Anything else would be read as a link with no keys, and give the wrong board.
fn link(given: &JsValue) -> Result<String, Refusal> {
    let link = field(given, "link");
    let value = link.as_ref().map(text_of).unwrap_or_default();
    if link.is_some_and(|link| link.is_string() || link.is_instance_of::<web_sys::Url>()) {
        return Ok(value);
    }
    Err(Reason::BadValue { key: "link", value, allowed: "method=siamese&n=5, …".into() }.into())
}
