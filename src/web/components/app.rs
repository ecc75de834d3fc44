//! The root component: the arrangement, the keys and the focus.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::details::Details;
use super::header::header;
use super::layout::use_layout;
use super::narration::{narration, notices};
use super::picker::Picker;
use super::theme::use_theme;
use super::transport::transport;
use crate::state::{Action, Choice, Controls};
use crate::web::board::Board;
use crate::web::dom::{focus, target_within};
use crate::web::hotkeys;
use crate::web::ui::UiProps;

#[component]
pub(in crate::web) fn App(UiProps { ui }: &UiProps) -> Html {
    let root = use_node_ref();
    let layout = use_layout(&root);
    let state = &ui.state;
    let theme = use_theme(state.theme);
    use_page_keys(state.surroundings.is_page, &ui.dispatch);

    let onkeydown = {
        let dispatch = ui.dispatch.clone();
        move |event: KeyboardEvent| press(&event, &dispatch)
    };
    // A button pressed by pointer gives the keys back, so that Space still means play.
    let onclick = {
        let root = root.clone();
        move |event: MouseEvent| {
            let was_by_pointer = event.detail() > 0
                && target_within(&event, "button:not(.keeps-focus), .board").is_some();
            let has_gone = event.target_dyn_into::<Element>().is_some_and(|target| {
                target.closest(".offers").is_ok_and(|offers| offers.is_some())
            });
            if let Some(root) = root.cast::<Element>().filter(|_| was_by_pointer || has_gone) {
                focus(&root);
            }
        }
    };

    let is_full = state.controls == Controls::Full;
    let class = classes!(
        "app",
        if layout.is_wide { "wide" } else { "tall" },
        theme.id(),
        layout.is_narrow.then_some("narrow"),
        layout.is_short.then_some("short"),
        (!state.surroundings.is_page).then_some("embedded"),
    );
    let main_role = state.surroundings.is_page.then_some("main");
    html! {
        <div ref={root} {class} tabindex="-1" lang={state.language().tag()} {onkeydown} {onclick}
            data-controls={state.controls.id()}>
            if is_full { { header(ui, layout) } }
            <div class="main" role={main_role}>
                if is_full { <Picker ui={ui.clone()} /> }
                <Board ui={ui.clone()} />
                { notices(ui) }
                { narration(ui) }
                if is_full { <Details ui={ui.clone()} {layout} /> }
            </div>
            if state.controls != Controls::None { { transport(ui, layout) } }
        </div>
    }
}

fn press(event: &KeyboardEvent, dispatch: &Callback<Action>) {
    if let Some(action) = hotkeys::action_for(event) {
        // A host such as a slide deck must not act on the key as well.
        if event.key() != "Escape" {
            event.prevent_default();
            event.stop_propagation();
        }
        dispatch.emit(action);
    }
}

/// On the app's own page the keys work while nothing has the focus.
#[hook]
fn use_page_keys(is_page: bool, dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    use_effect_with(is_page, move |&is_page| {
        let document = web_sys::window().and_then(|window| window.document()).filter(|_| is_page);
        let listener = document.map(|document| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&document, "keydown", options, move |event| {
                if let Some(event) =
                    event.dyn_ref().filter(|_| target_within(event, "zongheng-board").is_none())
                {
                    press(event, &dispatch);
                }
            })
        });
        move || drop(listener)
    });
}
