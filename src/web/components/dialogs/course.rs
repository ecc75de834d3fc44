//! The paths of the built-in course, and clearing a shared device.

use yew::prelude::*;
use zongheng_core::text::{id, message};
use zongheng_state::activity::{Activity, COURSE, RunAction};
use zongheng_state::{Action, Dialog, State};

use crate::web::components::widgets::button;
use crate::web::ui::Ui;

pub(super) fn course(ui: &Ui, state: &State) -> Html {
    let path = |&(id, file): &(&'static str, &str)| {
        let activity = Activity::read_draft(file).ok()?;
        let (done, count) = state.pages_done(id).unwrap_or((0, activity.pages.len()));
        Some(html! {
            <button type="button" class="button exhibit path" onclick={ui.on(Action::Run(RunAction::Start(id)))}>
                <b>{ activity.name(ui.language) }</b>
                <span>{ ui.text(&message!("course-about", id)) }</span>
                <span class="note">{ ui.text(&message!("course-progress", done, count)) }</span>
            </button>
        })
    };
    html! {
        <div class="stack">
            { COURSE.iter().filter_map(path).collect::<Html>() }
            { button(ui, "", id!("next-pupil"), Action::SetDialog(Some(Dialog::NextPupil))) }
        </div>
    }
}

pub(super) fn next_pupil(ui: &Ui) -> Html {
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
