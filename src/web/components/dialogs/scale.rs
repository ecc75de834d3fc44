//! Draws the dialog that multiplies every number on the board by a factor, and then adds a
//! constant.

use yew::prelude::*;
use zongheng_core::notation::read_number;
use zongheng_core::text::id;
use zongheng_state::Action;
use zongheng_state::SessionAction;

use super::WorkProps;
use super::form::{Form, with_apply};
use crate::web::components::widgets::button;

/// Draws the form, with a button for the board's complement if it has one.
#[component]
pub(in crate::web::components) fn Scale(WorkProps { ui, work }: &WorkProps) -> Html {
    let form = Form { ui, values: use_state(|| ["1", "0"].map(String::from)) };
    let [factor, addend] = &*form.values;
    let scaled = || work.rules.scaled(work, read_number(factor)?, read_number(addend)?);
    let fields = html! {
        <>
            { form.text_box(id!("multiply-by"), factor, |values, text| values[0] = text) }
            { form.text_box(id!("then-add"), addend, |values, text| values[1] = text) }
        </>
    };
    html! {
        <div class="stack">
            { with_apply(ui, fields, Html::default(), scaled().map(|value| Action::Session(SessionAction::OpenWork(value)))) }
            if let Ok(complement) = work.rules.complemented(work) {
                { button(ui, "", id!("complement"), Action::Session(SessionAction::OpenWork(complement))) }
            }
        </div>
    }
}
