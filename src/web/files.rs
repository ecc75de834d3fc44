//! Text from files, in whatever encoding they were saved.

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use web_sys::{File, TextDecoder};
use yew::Callback;

use crate::Refusal;
use crate::notation::{check_length, encodings, legibility};
use crate::state::{Action, Dialog};
use crate::text::message;

/// The browser has the tables of every encoding, so the module need not.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    check_length(bytes.len())?;
    let decode =
        |label: &&str| TextDecoder::new_with_label(label).ok()?.decode_with_u8_array(bytes).ok();
    Ok(encodings(bytes)
        .iter()
        .rev()
        .filter_map(decode)
        .max_by_key(|text| legibility(text))
        .unwrap_or_default())
}

/// Opens the dialog that previews the file's board.
pub(super) fn import(file: &File, dispatch: &Callback<Action>) {
    let refuse = |dispatch: &Callback<Action>, text| {
        dispatch.emit(Action::SetDialog(None));
        dispatch.emit(Action::Notify(text));
    };
    if let Err(refusal) = check_length(file.size() as usize) {
        return refuse(dispatch, refusal.message());
    }
    let (contents, dispatch) = (file.array_buffer(), dispatch.clone());
    yew::platform::spawn_local(async move {
        let buffer: Result<JsValue, _> = contents.await;
        match buffer.ok().and_then(|buffer| decode(&Uint8Array::new(&buffer).to_vec()).ok()) {
            Some(text) => dispatch.emit(Action::SetDialog(Some(Dialog::Import(text.into())))),
            None => refuse(&dispatch, message!("file-unread")),
        }
    });
}
