//! What stands beside the board in a lesson: its controls and its panels.

mod counter;
mod diagram;
mod gallery;
mod panels;

use std::slice::from_ref;

use yew::prelude::*;
use zongheng_core::lesson::{Control, Link};
use zongheng_core::text::{id, with_minus};
use zongheng_state::Action;

use super::icons::Icon;
use super::widgets::{Item, icon_button, select};
use crate::web::ui::Ui;

pub(super) use counter::{Counter, SharedCounts};
pub(super) use panels::panel;

pub(super) fn controls(ui: &Ui, all: &[Control]) -> Html {
    html! { if !all.is_empty() { <div class="controls">{ for all.iter().map(|own| control(ui, own)) }</div> } }
}

fn control(ui: &Ui, control: &Control) -> Html {
    match control {
        Control::Button(Link { label, command }) => html! {
            <button type="button" class="button" onclick={ui.on(Action::Lesson(command.clone()))}>{ ui.prose(from_ref(label)) }</button>
        },
        Control::List { label, options, current } => {
            let item = |(place, link): (usize, &Link)| {
                Item::new(
                    place.to_string(),
                    ui.text(&link.label),
                    Action::Lesson(link.command.clone()),
                )
            };
            // With nothing chosen, the list shows what it is for.
            let title = current.is_none().then(|| Item::new("", ui.word(*label), Action::Pause));
            let items = title.into_iter().chain(options.iter().enumerate().map(item)).collect();
            select(ui, *label, items, current.map(|place| place.to_string()).unwrap_or_default())
        }
        Control::Stepper { label, value, less, more } => html! {
            <div class="stepper" role="group" aria-label={ui.word(*label)}>
                <span class="name" aria-hidden="true">{ ui.word(*label) }</span>
                { icon_button(ui, Icon::Minus, id!("less"), less.clone().map(Action::Lesson)) }
                <output>{ with_minus(value) }</output>
                { icon_button(ui, Icon::Plus, id!("more"), more.clone().map(Action::Lesson)) }
            </div>
        },
    }
}
