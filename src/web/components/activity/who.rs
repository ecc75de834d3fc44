//! Asks which pupil is working, on a device that someone has used for activities before.

use yew::prelude::*;
use zongheng_core::text::{id, message};
use zongheng_state::Action;
use zongheng_state::activity::{KnownPupil, RunAction};

use crate::web::components::dialogs::{on_enter, text_box};
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct WhoProps {
    pub ui: Ui,
    pub pupils: Vec<KnownPupil>,
    /// The number of pages in the activity.
    pub count: usize,
}

/// Lists the pupils who are known on this device, and has a box for a new pupil's name.
#[component]
pub(super) fn Who(&WhoProps { ref ui, ref pupils, count }: &WhoProps) -> Html {
    let (name, is_name_taken) = (use_mut_ref(String::new), use_state_eq(|| false));
    let pupil = |KnownPupil { name, attempt }: &KnownPupil| {
        let action = attempt.map_or_else(
            || RunAction::StartAs(name.clone()),
            |(slot, _)| RunAction::ContinueAs(slot),
        );
        let label = if name.is_empty() {
            message!("who-unnamed")
        } else {
            message!("who-named", name = name.as_str())
        };
        let done = attempt.map_or(0, |(_, done)| done);
        html! {
            <button type="button" class="button exhibit path" onclick={ui.on(Action::Run(action))}>
                <b>{ ui.text(&label) }</b>
                <span class="note">{ ui.text(&message!("course-progress", done, count)) }</span>
            </button>
        }
    };
    let start = {
        let (name, is_name_taken, dispatch) =
            (name.clone(), is_name_taken.setter(), ui.dispatch.clone());
        let started =
            pupils.iter().filter(|pupil| pupil.attempt.is_some() && !pupil.name.is_empty());
        let taken: Vec<_> = started.map(|pupil| pupil.name.to_lowercase()).collect();
        Callback::from(move |()| {
            let name = name.borrow().clone();
            if taken.contains(&name.trim().to_lowercase()) {
                is_name_taken.set(true);
            } else {
                dispatch.emit(Action::Run(RunAction::StartAs(name)));
            }
        })
    };
    html! {
        <section class="page-panel who stack" onkeydown={on_enter(start.clone())}>
            <h2>{ ui.word(id!("who-title")) }</h2>
            <p class="note">{ ui.word(id!("who-about")) }</p>
            <div class="stack">{ for pupils.iter().map(pupil) }</div>
            { text_box(ui.word(id!("who-new-name")), "", Callback::from(move |text| drop(name.replace(text)))) }
            <p class="error" role="alert">{ is_name_taken.then(|| ui.word(id!("who-name-taken"))) }</p>
            <button type="button" class="button primary" onclick={start.reform(|_| ())}>{ ui.word(id!("who-new")) }</button>
        </section>
    }
}
