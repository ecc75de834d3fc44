//! Keys, pastes and drops, wherever in the app they land.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, EventTarget, KeyboardEvent};
use yew::prelude::*;

use crate::notation::{read_number, read_quantity};
use crate::state::{Action, Controls, Dialog, Import, clipboard_text};
use crate::web::dom::target_within;
use crate::web::ui::Ui;
use crate::web::{files, hotkeys};

pub(super) fn press(event: &KeyboardEvent, ui: &Ui) {
    if let Some(action) = hotkeys::action_for(event, &ui.state) {
        // A host such as a slide deck must not act on the key as well.
        if event.key() != "Escape" {
            event.prevent_default();
            event.stop_propagation();
        }
        ui.dispatch.emit(action);
    }
}

/// Listens on the root, and on the app's own page also for what lands outside the element.
#[hook]
pub(super) fn use_page_events(ui: &Ui, root: &NodeRef) {
    let latest = use_mut_ref(|| ui.clone());
    latest.replace(ui.clone());
    use_effect_with((root.clone(), ui.state.surroundings.is_page), move |(root, is_page)| {
        let mut listeners = Vec::new();
        let mut listen = |target: Option<EventTarget>, names: &[&'static str]| {
            for (target, &name) in
                target.iter().flat_map(|target| names.iter().map(move |name| (target, name)))
            {
                let latest = latest.clone();
                listeners.push(EventListener::new_with_options(
                    target,
                    name,
                    EventListenerOptions::enable_prevent_default(),
                    move |event| {
                        let ui = latest.borrow().clone();
                        if target_within(event, "zongheng-board").is_none() {
                            handle(event, &ui);
                        }
                    },
                ));
            }
        };
        listen(root.get().map(Into::into), &["paste", "dragover", "drop"]);
        listen(
            web_sys::window()
                .and_then(|window| window.document())
                .filter(|_| *is_page)
                .map(Into::into),
            &["keydown", "paste"],
        );
        move || drop(listeners)
    });
}

fn handle(event: &Event, ui: &Ui) {
    if let Some(event) = event.dyn_ref() {
        return press(event, ui);
    }
    let pasted = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
    let data = pasted.or_else(|| event.dyn_ref::<DragEvent>()?.data_transfer());
    let Some(data) = data.filter(|_| ui.state.controls == Controls::Full) else { return };
    if event.type_() == "dragover" {
        return event.prevent_default();
    }
    let flavour = |name| data.get_data(name).unwrap_or_default();
    let plain = flavour("text/plain");
    let text = clipboard_text(plain.clone(), &flavour("text/html"));
    if event.type_() == "paste" && is_for_text_box(event, &plain, &text) {
        return;
    }
    event.prevent_default();
    // Text comes first, since a spreadsheet also offers a picture of the copied cells as a file.
    if !text.is_empty() && !text.starts_with("file:") {
        let import = Import::of_text(ui.state.subject.topic, &text);
        ui.dispatch.emit(Action::SetDialog(Some(Dialog::Import(import))));
    } else if let Some(file) = data.files().and_then(|files| files.get(0)) {
        files::import(file, ui);
    }
}

/// Whether a paste is left to the box that has the focus. `text` is its best form.
fn is_for_text_box(event: &Event, plain: &str, text: &str) -> bool {
    let is_in = |selector| target_within(event, selector).is_some();
    if is_in(".board-text") {
        !plain.is_empty() && text == plain
    } else if is_in(".draft, .stepper input") {
        let is_one_word = !plain.is_empty() && !plain.trim().contains([' ', '\t', '\n', ',', ';']);
        is_one_word || read_number(plain).is_ok() || read_quantity(plain).is_some()
    } else {
        is_in("input, textarea")
    }
}
