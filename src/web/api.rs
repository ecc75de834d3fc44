//! The functions behind the global `Zongheng`.

use js_sys::{Array, Error, Int32Array, Reflect};
use wasm_bindgen::prelude::*;

use super::dom::{field, object, text_of};
use crate::state::{Keys, Request, Topic};
use crate::text::Language;
use crate::{Refusal, magic, queens};

#[wasm_bindgen]
pub fn construct(options: &JsValue) -> Result<JsValue, JsValue> {
    let keys = Keys::gather(&|key| field(options, key).as_ref().map(text_of));
    try_construct(&keys).map_err(|refusal| error(&refusal, &keys))
}

fn try_construct(keys: &Keys) -> Result<JsValue, Refusal> {
    let Request { topic, method, refusals } = Request::read(keys);
    if let Some(refusal) = refusals.into_iter().next() {
        return Err(refusal);
    }
    let n = keys.get("n").map_or(Ok(topic.default_size()), Request::read_size)?.unsigned_abs();
    Ok(match topic {
        Topic::Queens => {
            let placement = queens::construct(method, n)?;
            object(&[
                ("valid", placement.is_solution().into()),
                ("ys", Int32Array::from(placement.ys()).into()),
            ])
        }
        Topic::Magic => {
            let grid = magic::construct(method, n)?;
            let rows: Array = grid.rows().map(Int32Array::from).collect();
            object(&[("valid", grid.verify().is_ok().into()), ("rows", rows.into())])
        }
    })
}

/// An `Error` with a `code`, in the language that `lang` asks for.
fn error(refusal: &Refusal, keys: &Keys) -> JsValue {
    let language = keys.get("lang").and_then(Language::for_tag).unwrap_or(Language::ENGLISH);
    let error = Error::new(&language.say(&refusal.message()).to_string());
    let _ = Reflect::set(&error, &"code".into(), &refusal.code().into());
    error.into()
}
