//! Draws the controls and the panels that stand beside the board in a lesson (the Why and Explore
//! views). The lessons themselves are in `zongheng_puzzles`, and describe these parts as plain
//! values.

mod blackboard;
mod counter;
mod date_field;
mod diagram;
mod gallery;
mod panels;
mod tiles;
mod workbench;

use std::slice::from_ref;
use zongheng_state::SessionAction;

use yew::prelude::*;
use zongheng_core::lesson::{Control, LessonCommand, Link};
use zongheng_core::text::id;
use zongheng_state::{Action, PrintoutKind};

use self::date_field::DateField;
use super::widgets::{Item, select, stepper};
use crate::web::ui::Ui;

pub(super) use blackboard::BlackboardView;
pub(super) use counter::{Counter, SharedCounts};
pub(super) use panels::panel;
pub(super) use workbench::{print_button, workbench};

/// Returns a lesson's buttons, lists and steppers, or nothing if it has none.
pub(super) fn controls(ui: &Ui, all: &[Control]) -> Html {
    html! { if !all.is_empty() { <div class="controls">{ for all.iter().map(|entry| control(ui, entry)) }</div> } }
}

fn control(ui: &Ui, control: &Control) -> Html {
    match control {
        Control::Button(Link { label, command }) => html! {
            <button type="button" class="button" onclick={ui.on(SessionAction::Lesson(command.clone()))}>{ ui.prose(from_ref(label)) }</button>
        },
        Control::Date { label, name, value, choices } => {
            let (name, choices) = (*name, choices.clone());
            let on_change = ui.dispatch.reform(move |date: Vec<i32>| {
                SessionAction::Lesson(LessonCommand::Choose(choices.with(name, &date), None)).into()
            });
            html! { <DateField label={ui.word(*label)} value={*value} {on_change} /> }
        }
        Control::Print { topic, .. } => {
            print_button(ui, id!("print-board"), PrintoutKind::Board, *topic)
        }
        Control::Report(topic) => {
            print_button(ui, id!("research-report"), PrintoutKind::Report, *topic)
        }
        Control::List { label, options, current } => {
            let item = |(index, link): (usize, &Link)| {
                Item::new(
                    index.to_string(),
                    ui.text(&link.label),
                    Action::Session(SessionAction::Lesson(link.command.clone())),
                )
            };
            // With nothing chosen, the list shows what it is for.
            let title = current
                .is_none()
                .then(|| Item::new("", ui.word(*label), Action::Session(SessionAction::Pause)));
            let items = title.into_iter().chain(options.iter().enumerate().map(item)).collect();
            select(ui, *label, items, current.map(|index| index.to_string()).unwrap_or_default())
        }
        Control::Stepper { label, value, less, more, jumps } => {
            let action =
                |command: &LessonCommand| Action::from(SessionAction::Lesson(command.clone()));
            let stepper =
                stepper(ui, *label, *value, [less, more].map(|own| own.as_ref().map(action)));
            if jumps.is_empty() {
                return stepper;
            }
            // The list lies over the stepper's number, so that a tap on the number opens it.
            let item = |(own, command): &(i32, _)| {
                Item::new(own.to_string(), own.to_string(), action(command))
            };
            let list = select(ui, *label, jumps.iter().map(item).collect(), value.to_string());
            html! { <div class="long-stepper">{ stepper }{ list }</div> }
        }
    }
}
