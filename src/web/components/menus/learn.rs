//! Draws the Learn menu, which lists the paths of the course and the homework on this device.

use yew::prelude::*;
use zongheng_core::text::{id, message};
use zongheng_state::activity::{Delivered, StudioAction, action_for_text};
use zongheng_state::{Action, Card};

use super::cards::described_row;
use crate::web::components::dialogs::{file_button, on_enter, text_box};
use crate::web::ui::Ui;

/// Returns everything under the menu's header.
pub(in crate::web::components) fn learn(ui: &Ui, course: &[Card], homework: &[Card]) -> Html {
    let rows = |cards: &[Card]| cards.iter().map(|card| described_row(ui, card)).collect::<Html>();
    html! {
        <>
            <section>
                <h2>{ ui.word(id!("course")) }</h2>
                <div class="entries">{ rows(course) }</div>
            </section>
            <section>
                <h2>{ ui.word(id!("homework")) }</h2>
                <div class="entries homework">{ rows(homework) }</div>
                <HomeworkLink ui={ui.clone()} />
            </section>
        </>
    }
}

/// Returns the action that starts the activity in a pasted or opened text, or `None` if the text
/// holds neither an activity nor a link to one.
fn open_as_pupil(delivered: Delivered) -> Option<Action> {
    match action_for_text(delivered)? {
        Action::Studio(StudioAction::Import(file)) => Some(Action::StartActivity(file.into())),
        action => matches!(action, Action::Open(..)).then_some(action),
    }
}

#[derive(PartialEq, Properties)]
struct HomeworkLinkProps {
    ui: Ui,
}

/// Lets a pupil paste a homework link or open its file. An installed or saved app needs this,
/// because a tapped link would not open in it.
#[component]
fn HomeworkLink(HomeworkLinkProps { ui }: &HomeworkLinkProps) -> Html {
    let (text, is_refused) = (use_mut_ref(String::new), use_state_eq(|| false));
    let open = {
        let (text, is_refused, dispatch) = (text.clone(), is_refused.setter(), ui.dispatch.clone());
        Callback::from(move |()| {
            let action = open_as_pupil(Delivered::pasted(&text.borrow(), ""));
            is_refused.set(action.is_none());
            action.into_iter().for_each(|action| dispatch.emit(action));
        })
    };
    let from_file = |files: Vec<Delivered>| {
        files
            .into_iter()
            .find_map(open_as_pupil)
            .unwrap_or(Action::RefuseFile(message!("homework-not-link")))
    };
    html! {
        <div class="stack" onkeydown={on_enter(open.clone())}>
            { text_box(ui.word(id!("homework-paste")), "", Callback::from(move |typed| drop(text.replace(typed)))) }
            <p class="error" role="alert">{ is_refused.then(|| ui.word(id!("homework-not-link"))) }</p>
            <div class="shelf">
                <button type="button" class="button" onclick={open.reform(|_| ())}>{ ui.word(id!("homework-open")) }</button>
                { file_button(ui, id!("open-file"), false, from_file) }
            </div>
        </div>
    }
}
