//! Draws links between the app's own screens.

use yew::prelude::*;
use zongheng_core::text::message;
use zongheng_state::{Action, Menu};

use super::icons::Icon;
use crate::web::ui::Ui;

/// Returns a link to the screen that `keys` describe.
///
/// It is a real link, so it can be opened in a new tab, and it works before the module has loaded.
/// A plain click is handled by the app, so that an element leaves its host's address alone.
pub(super) fn link(ui: &Ui, class: impl Into<Classes>, keys: &str, content: Html) -> Html {
    html! { <a class={class.into()} href={format!("#{keys}")} onclick={follow(ui, keys)}>{ content }</a> }
}

/// Returns the click handler of a link to `keys`.
pub(super) fn follow(ui: &Ui, keys: &str) -> Callback<MouseEvent> {
    let (keys, dispatch) = (keys.to_owned(), ui.dispatch.clone());
    Callback::from(move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            dispatch.emit(Action::Follow(keys.clone()));
        }
    })
}

/// Returns the arrow at the start of a header, which leads up to a menu.
pub(super) fn way_back(ui: &Ui, to: Menu) -> Html {
    let (keys, name) = (to.link(), ui.text(&message!("back-to", place = to.title())));
    html! {
        <a class="button square way-back" href={format!("#{keys}")} onclick={follow(ui, &keys)} aria-label={&name} title={&name}>
            { Icon::Back.view() }
        </a>
    }
}
