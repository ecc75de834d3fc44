//! Draws the Course dialog, which lists the built-in activities and the homework on this device,
//! and the dialog that clears a shared device for the next pupil.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::text::{Message, id, message};
use zongheng_state::activity::Pupils;
use zongheng_state::activity::{
    Activity, COURSE, Delivered, Homework, StudioAction, action_for_text,
};
use zongheng_state::{Action, Dialog};

use super::form::{file_button, on_enter, text_box};
use crate::web::components::widgets::button;
use crate::web::ui::Ui;

/// Returns the body of the Course dialog.
pub(in crate::web::components) fn course(ui: &Ui, pupils: &Pupils) -> Html {
    let path = |&(id, file): &(&'static str, &str)| {
        let activity = Activity::read_draft(file).ok()?;
        Some(opener(
            ui,
            &activity,
            id.into(),
            Some(message!("course-about", id)),
            pupils.pages_done(id),
        ))
    };
    let homework = pupils.homework().into_iter();
    let homework = homework.map(|Homework { activity, source, pages_done }| {
        opener(ui, &activity, source, None, pages_done)
    });
    html! {
        <div class="stack">
            <div class="stack">{ COURSE.iter().filter_map(path).collect::<Html>() }</div>
            <h3>{ ui.word(id!("homework")) }</h3>
            <div class="stack homework">{ for homework }</div>
            <HomeworkLink ui={ui.clone()} />
            { button(ui, "", id!("next-pupil"), Action::SetDialog(Some(Dialog::NextPupil))) }
        </div>
    }
}

/// Returns a button that opens an activity, and says how much of it has been done.
fn opener(
    ui: &Ui,
    activity: &Activity,
    source: Rc<str>,
    about: Option<Message>,
    done: usize,
) -> Html {
    html! {
        <button type="button" class="button exhibit path" onclick={ui.on(Action::StartActivity(source))}>
            <b>{ activity.name(ui.language) }</b>
            if let Some(about) = about { <span>{ ui.text(&about) }</span> }
            <span class="note">{ ui.text(&message!("course-progress", done, count = activity.pages.len())) }</span>
        </button>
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
