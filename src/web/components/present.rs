//! Presenting: the whole screen, a transport that fades, and the teacher's switches.

use gloo::events::EventListener;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::icons::Icon;
use super::picker::Picker;
use super::popover::Popover;
use super::widgets::{Item, icon_button, new_tab_link, select, toggle};
use crate::method::Outline;
use crate::state::{Action, View};
use crate::topic::Topic;
use crate::web::dom::{Animatable, field, find, object};
use crate::web::ui::Ui;

const TRANSPORT_STAYS_MILLIS: i32 = 3500;

/// Returns what a moving pointer does: it brings the transport back for a while.
#[hook]
pub(super) fn use_presenting(ui: &Ui, root: &NodeRef) -> Option<Callback<PointerEvent>> {
    let (is_presenting, dispatch) = (ui.state.is_presenting, ui.dispatch.clone());
    use_effect_with((root.clone(), is_presenting), move |(root, is_presenting)| {
        // The browser keeps Escape for itself, and says only that the screen is given back.
        let listener = web_sys::window()
            .and_then(|window| window.document())
            .filter(|_| *is_presenting)
            .map(|document| {
                show_transport(root);
                EventListener::new(&document.clone(), "fullscreenchange", move |_| {
                    if document.fullscreen_element().is_none() {
                        dispatch.emit(Action::Present(false));
                    }
                })
            });
        move || drop(listener)
    });
    let root = root.clone();
    is_presenting.then(|| Callback::from(move |_| show_transport(&root)))
}

fn show_transport(root: &NodeRef) {
    if let Some(transport) = root.cast::<Element>().and_then(|root| find(&root, ".transport")) {
        let shown = object(&[("opacity", 1.into()), ("offset", 0.85.into())]);
        let keyframes = Array::of2(&object(&[("opacity", 1.into()), ("offset", 0.into())]), &shown);
        let _ = transport
            .unchecked_ref::<Animatable>()
            .animate(&keyframes, &TRANSPORT_STAYS_MILLIS.into());
    }
}

/// The controls that join the transport while presenting.
pub(super) fn switches(ui: &Ui) -> Html {
    let state = &ui.state;
    let document = web_sys::window().and_then(|window| window.document());
    let is_forbidden = document
        .and_then(|document| field(&document, "fullscreenEnabled"))
        .is_some_and(|enabled| enabled.is_falsy());
    html! {
        if state.is_presenting {
            if state.view.has_replay() { { toggle(ui, Some(Icon::Ask), "ask-class", state.view == View::Try, Action::ToggleAsking) } }
            if state.subject.topic == Topic::Magic { { toggle(ui, Some(Icon::Many), "show-sums", state.shows_sums, Action::ToggleSums) } }
            <Popover icon={Icon::Menu} label={ui.word("method-and-size")} closes_at={state.step()}>
                <Picker ui={ui.clone()} />
                { beside(ui) }
            </Popover>
            if is_forbidden { { new_tab_link(ui) } }
            { icon_button(ui, Icon::Close, "stop-presenting", Some(Action::Present(false))) }
        }
    }
}

/// Chooses a second method to show beside the first.
pub(super) fn beside(ui: &Ui) -> Option<Html> {
    let others = ui.state.comparable();
    let item = |outline: &Outline| {
        Item::new(outline.id, ui.word(outline.name), Action::SetBeside(Some(outline.id)))
    };
    let items = [Item::new("", ui.word("beside-none"), Action::SetBeside(None))]
        .into_iter()
        .chain(others.iter().copied().map(item));
    (ui.state.view == View::Watch && !others.is_empty()).then(|| {
        select(ui, "beside", items.collect(), ui.state.beside().map_or("", |beside| beside.method))
    })
}
