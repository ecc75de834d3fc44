//! What stands beside the board in a lesson: its controls and its panels.

mod counter;
mod diagram;
mod gallery;
mod panels;
mod tiles;

use std::slice::from_ref;
use zongheng_state::SessionAction;

use yew::prelude::*;
use zongheng_core::lesson::{Control, Link};
use zongheng_state::Action;

use super::widgets::{Item, select, stepper};
use crate::web::ui::Ui;

pub(super) use counter::{Counter, SharedCounts};
pub(super) use panels::panel;

pub(super) fn controls(ui: &Ui, all: &[Control]) -> Html {
    html! { if !all.is_empty() { <div class="controls">{ for all.iter().map(|own| control(ui, own)) }</div> } }
}

fn control(ui: &Ui, control: &Control) -> Html {
    match control {
        Control::Button(Link { label, command }) => html! {
            <button type="button" class="button" onclick={ui.on(SessionAction::Lesson(command.clone()))}>{ ui.prose(from_ref(label)) }</button>
        },
        Control::List { label, options, current } => {
            let item = |(place, link): (usize, &Link)| {
                Item::new(
                    place.to_string(),
                    ui.text(&link.label),
                    Action::Session(SessionAction::Lesson(link.command.clone())),
                )
            };
            // With nothing chosen, the list shows what it is for.
            let title = current
                .is_none()
                .then(|| Item::new("", ui.word(*label), Action::Session(SessionAction::Pause)));
            let items = title.into_iter().chain(options.iter().enumerate().map(item)).collect();
            select(ui, *label, items, current.map(|place| place.to_string()).unwrap_or_default())
        }
        Control::Stepper { label, value, less, more } => stepper(
            ui,
            *label,
            *value,
            [less, more].map(|command| {
                command.clone().map(|value| Action::Session(SessionAction::Lesson(value)))
            }),
        ),
    }
}
