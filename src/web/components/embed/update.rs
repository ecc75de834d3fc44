//! Tells the user of the app's own page that a new release has arrived, and offers to reload.

use gloo::events::EventListener;
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;
use zongheng_core::text::id;

use crate::web::components::icons::Icon;
use crate::web::dom::field;
use crate::web::ui::Ui;

/// The event that `static/element/offline.js` fires on the window. Its `detail` is a function that
/// switches to the new release and reloads the page.
const UPDATE_EVENT: &str = "zongheng-update";

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct UpdateOfferProps {
    pub ui: Ui,
}

/// Draws the offer once a release is waiting. It lies over the screen, so that nothing moves under
/// the user's finger when it appears.
#[component]
pub(in crate::web::components) fn UpdateOffer(UpdateOfferProps { ui }: &UpdateOfferProps) -> Html {
    let reload = use_state(|| None::<Function>);
    let setter = reload.setter();
    use_effect_with((), move |()| {
        let listener = web_sys::window().map(|window| {
            EventListener::new(&window, UPDATE_EVENT, move |event| {
                setter.set(field(event, "detail").and_then(|detail| detail.dyn_into().ok()));
            })
        });
        move || drop(listener)
    });
    let offer = |switch: &Function| {
        let (switch, setter) = (switch.clone(), reload.setter());
        html! {
            <div class="update" role="alert">
                <div class="notice">
                    <ul><li>
                        <p>{ ui.word(id!("update-ready")) }</p>
                        <button type="button" class="button primary" onclick={move |_| drop(switch.call0(&JsValue::NULL))}>{ ui.word(id!("update-reload")) }</button>
                    </li></ul>
                    <button type="button" class="button square" aria-label={ui.word(id!("dismiss"))} onclick={move |_| setter.set(None)}>{ Icon::Close.view() }</button>
                </div>
            </div>
        }
    };
    reload.iter().map(offer).collect()
}
