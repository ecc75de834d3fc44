//! Presenting: the whole screen, a transport that fades, and the teacher's switches.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;
use zongheng_core::method::Outline;
use zongheng_core::text::id;

use super::icons::Icon;
use super::picker::Picker;
use super::popover::Popover;
use super::widgets::{Item, icon_button, new_tab_link, select, toggle};
use crate::state::{Action, View};
use crate::topic::Topic;
use crate::web::dom::field;
use crate::web::ui::Ui;

const TRANSPORT_STAYS_MILLIS: u32 = 3500;

/// Whether the transport is on show, and what brings it back for a while.
#[hook]
pub(super) fn use_presenting(ui: &Ui) -> (bool, Callback<()>) {
    let (is_presenting, dispatch) = (ui.state.is_presenting, ui.dispatch.clone());
    let (is_shown, timer) = (use_state_eq(|| false), use_mut_ref(|| None));
    let set_shown = is_shown.setter();
    let show = Callback::from(move |()| {
        if is_presenting {
            let set_shown = set_shown.clone();
            set_shown.set(true);
            timer.replace(Some(Timeout::new(TRANSPORT_STAYS_MILLIS, move || set_shown.set(false))));
        }
    });
    let show_at_start = show.clone();
    use_effect_with(is_presenting, move |&is_presenting| {
        show_at_start.emit(());
        // The browser keeps Escape for itself, and says only that the screen is given back.
        let listener = is_presenting.then(|| {
            let document = web_sys::window()?.document()?;
            Some(EventListener::new(&document.clone(), "fullscreenchange", move |_| {
                if document.fullscreen_element().is_none() {
                    dispatch.emit(Action::Present(false));
                }
            }))
        });
        move || drop(listener)
    });
    (*is_shown, show)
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
            if state.view.has_replay() { { toggle(ui, Some(Icon::Ask), id!("ask-class"), state.view == View::Try, Action::ToggleAsking) } }
            if state.subject.topic == Topic::Magic { { toggle(ui, Some(Icon::Many), id!("show-sums"), state.shows_sums, Action::ToggleSums) } }
            <Popover icon={Icon::Menu} label={ui.word(id!("method-and-size"))} closes_at={state.step()}>
                <Picker ui={ui.clone()} />
                { beside(ui) }
            </Popover>
            if is_forbidden { { new_tab_link(ui) } }
            { icon_button(ui, Icon::Close, id!("stop-presenting"), Some(Action::Present(false))) }
        }
    }
}

/// Chooses a second method to show beside the first.
pub(super) fn beside(ui: &Ui) -> Option<Html> {
    let others = ui.state.comparable();
    let item = |outline: &Outline| {
        Item::new(outline.id, ui.word(outline.name), Action::SetBeside(Some(outline.id)))
    };
    let items = [Item::new("", ui.word(id!("beside-none")), Action::SetBeside(None))]
        .into_iter()
        .chain(others.iter().copied().map(item));
    (ui.state.view.has_replay() && !others.is_empty()).then(|| {
        select(
            ui,
            id!("beside"),
            items.collect(),
            ui.state.beside().map_or("", |beside| beside.method),
        )
    })
}
