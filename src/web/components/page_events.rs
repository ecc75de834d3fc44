//! Keys, pastes and drops, wherever in the app they land.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, EventTarget, KeyboardEvent};
use yew::prelude::*;

use crate::state::{Action, Controls, Dialog};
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
    let pasted = event
        .dyn_ref::<ClipboardEvent>()
        .filter(|_| target_within(event, "input, textarea").is_none());
    let data = pasted
        .and_then(ClipboardEvent::clipboard_data)
        .or_else(|| event.dyn_ref::<DragEvent>()?.data_transfer());
    if let Some(data) = data.filter(|_| ui.state.controls == Controls::Full) {
        event.prevent_default();
        if event.type_() != "dragover" {
            import(&data, ui);
        }
    }
}

/// Text comes first, since a spreadsheet also offers a picture of the copied cells as a file.
fn import(data: &DataTransfer, ui: &Ui) {
    let text = data
        .get_data("text/plain")
        .ok()
        .filter(|text| !text.is_empty() && !text.starts_with("file:"));
    match (text, data.files().and_then(|files| files.get(0))) {
        (Some(text), _) => ui.dispatch.emit(Action::SetDialog(Some(Dialog::Import(text.into())))),
        (None, Some(file)) => files::import(&file, &ui.dispatch),
        (None, None) => {}
    }
}
