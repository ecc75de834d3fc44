//! Draws the dialog that clears a shared device for the next pupil.

use yew::prelude::*;
use zongheng_core::text::id;
use zongheng_state::Action;

use crate::web::components::widgets::button;
use crate::web::ui::Ui;

/// Returns the body of the dialog that asks before erasing the pupils' work from this device.
pub(in crate::web::components) fn next_pupil(ui: &Ui) -> Html {
    html! {
        <div class="stack">
            <p>{ ui.word(id!("next-pupil-warning")) }</p>
            <div class="shelf">
                { button(ui, "", id!("next-pupil-keep"), Action::SetDialog(None)) }
                { button(ui, "primary", id!("next-pupil-clear"), Action::ForgetPupil) }
            </div>
        </div>
    }
}
