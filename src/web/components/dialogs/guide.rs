//! Draws the app's built-in help.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{Message, MessageId, id, message};
use zongheng_state::View;

use crate::web::ui::Ui;

/// Returns the body of the help dialog, which explains each view and the main commands.
pub(in crate::web::components) fn guide(ui: &Ui) -> Html {
    let entry = |term: MessageId, text: &[Message]| html! { <><dt>{ ui.word(term) }</dt><dd>{ ui.prose(text) }</dd></> };
    html! {
        <dl class="guide" tabindex="0">
            { entry(id!("home-puzzles"), &[message!("guide-puzzles")]) }
            { for View::ALL.iter().map(|view| entry(view.label(), &[message!("guide-view", view = view.id())])) }
            { entry(id!("course"), &[message!("guide-course")]) }
            { entry(id!("present"), &[message!("guide-present")]) }
            { entry(id!("share"), &[message!("guide-share")]) }
            { entry(id!("guide-offline"), &[message!("offline-ways"), message!("guide-offline-file")]) }
        </dl>
    }
}
