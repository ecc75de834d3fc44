//! Handles keys, pastes and drops wherever in the app they land, and turns them into actions.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, EventTarget, KeyboardEvent};
use yew::prelude::*;
use zongheng_core::notation::{read_number, read_quantity};
use zongheng_state::activity::{Delivered, StudioView, action_for_text};
use zongheng_state::{
    Action, Controls, Dialog, Edit, Import, SessionAction, State, clipboard_text,
};

use super::{hotkeys, presenter_keys};
use crate::web::dom::target_within;
use crate::web::files;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

/// Dispatches the action of a keyboard shortcut, if the key is a shortcut.
pub(super) fn press(event: &KeyboardEvent, state: &State, dispatch: &Callback<Action>) {
    let action = presenter_keys::action_for(event, state);
    if let Some(action) = action.or_else(|| hotkeys::action_for(event, state)) {
        // A host such as a slide deck must not act on the key as well.
        if event.key() != "Escape" {
            event.prevent_default();
            event.stop_propagation();
        }
        dispatch.emit(action);
    }
}

/// Listens for pastes and drops on the root element. On the app's own page it also listens for keys
/// and pastes that land outside the element.
#[hook]
pub(super) fn use_page_events(ui: &Ui, snapshot: &Rc<Snapshot>, root: &NodeRef) {
    let (latest, dispatch) = (use_mut_ref(|| snapshot.clone()), ui.dispatch.clone());
    latest.replace(snapshot.clone());
    use_effect_with(
        (root.clone(), snapshot.state.session().surroundings.is_page),
        move |(root, is_page)| {
            let mut listeners = Vec::new();
            let mut listen = |target: Option<EventTarget>, names: &[&'static str]| {
                for (target, &name) in
                    target.iter().flat_map(|target| names.iter().map(move |name| (target, name)))
                {
                    let (latest, dispatch) = (latest.clone(), dispatch.clone());
                    listeners.push(EventListener::new_with_options(
                        target,
                        name,
                        EventListenerOptions::enable_prevent_default(),
                        move |event| {
                            let snapshot = latest.borrow().clone();
                            if target_within(event, "zongheng-board").is_none() {
                                handle(event, &snapshot.state, &dispatch);
                            }
                        },
                    ));
                }
            };
            listen(root.get().map(Into::into), &["paste", "dragover", "drop"]);
            if *is_page {
                let document = web_sys::window().and_then(|window| window.document());
                listen(document.map(Into::into), &["keydown", "paste"]);
            }
            move || drop(listeners)
        },
    );
}

/// Handles a key, a paste or a drop. Pasted or dropped content may be hand-ins, an activity, an
/// entry for a cell, or a board to import.
fn handle(event: &Event, state: &State, dispatch: &Callback<Action>) {
    if let Some(event) = event.dyn_ref() {
        return press(event, state, dispatch);
    }
    let pasted = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
    let data = pasted.or_else(|| event.dyn_ref::<DragEvent>()?.data_transfer());
    let (Some(data), Controls::Full) = (data, state.session().settings.controls) else { return };
    if event.type_() == "dragover" {
        return event.prevent_default();
    }
    let flavour = |name| data.get_data(name).unwrap_or_default();
    let plain = flavour("text/plain");
    let pasted = Delivered::pasted(&plain, &flavour("text/html"));
    if state.dialog == Some(Dialog::Studio(StudioView::Results)) {
        event.prevent_default();
        return match data.files().filter(|files| files.length() > 0 && !plain.contains('=')) {
            Some(files) => files::read_all(&files, files::collect, dispatch.clone()),
            None => dispatch.emit(files::collect(vec![pasted])),
        };
    }
    let text = clipboard_text(plain.clone(), &pasted.html);
    // Within an activity, only a link to an activity has a use.
    let for_activities = action_for_text(pasted)
        .filter(|action| state.run.is_none() || matches!(action, Action::Open(..)));
    let is_link_in_import =
        for_activities.is_some() && target_within(event, ".board-text").is_some();
    if event.type_() == "paste" && !is_link_in_import && is_for_text_box(event, &plain, &text) {
        return;
    }
    event.prevent_default();
    if state.dialog.is_none()
        && state.session().play().is_some_and(|play| play.takes_pasted(&plain))
    {
        return dispatch
            .emit(Action::Session(SessionAction::Edit(Edit::Draft(plain.trim().into()))));
    }
    // Text comes first, since a spreadsheet also offers a picture of the copied cells as a file.
    if for_activities.is_some() || state.run.is_some() {
        for_activities.into_iter().for_each(|action| dispatch.emit(action));
    } else if let Some(files) = data.files().filter(|files| files.length() > 1) {
        files::read_all(&files, files::collect, dispatch.clone());
    } else if !text.is_empty() && !text.starts_with("file:") {
        let import = Import::of_text(state.session().subject.topic, &text);
        dispatch.emit(Action::SetDialog(Some(Dialog::Import(import))));
    } else if let Some(file) = data.files().and_then(|files| files.get(0)) {
        files::import(file, state.session().subject.topic, dispatch.clone());
    }
}

/// Returns whether a paste should be left to the text box that has the focus. `plain` is the
/// clipboard's plain text, and `text` is the best reading of the clipboard, which may come from its
/// HTML.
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
