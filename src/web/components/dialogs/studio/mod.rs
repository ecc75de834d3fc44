//! For teachers: activities to make, give out and collect.

mod editor;
mod give_out;
mod results;

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;
use zongheng_core::text::{MessageId, id, message};
use zongheng_state::activity::{Activity, LESSON_PLANS, RunAction, StudioAction, StudioView};
use zongheng_state::{Action, Dialog, Origin, State, read_link};

use crate::web::components::icons::Icon;
use crate::web::components::widgets::{button, icon_button, keyed};
use crate::web::files;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

const fn show(view: StudioView) -> Action {
    Action::Studio(StudioAction::Show(view))
}

/// The dialog's title and its body.
pub(super) fn studio(ui: &Ui, snapshot: &Rc<Snapshot>, view: StudioView) -> (MessageId, Html) {
    let studio = &snapshot.state.studio;
    let (title, body) = match (view, studio.draft.clone()) {
        (StudioView::Editor, Some((_, draft))) => {
            (id!("studio-editor"), editor::editor(ui, &snapshot.state, &draft))
        }
        (StudioView::GiveOut, Some((_, activity))) => (
            id!("studio-give-out"),
            html! { <give_out::GiveOut ui={ui.clone()} {activity} page={snapshot.page.clone()} /> },
        ),
        (StudioView::Results, _) => (
            id!("studio-results"),
            html! { <results::Results ui={ui.clone()} snapshot={snapshot.clone()} /> },
        ),
        _ => (id!("for-teachers"), home(ui, &snapshot.state)),
    };
    let body = html! {
        <div key={title.name()} class="stack studio">
            <div class="studio-alerts" role="alert">
                { studio.problem.as_ref().map(|problem| html! { <p class="warning">{ ui.prose(std::slice::from_ref(problem)) }</p> }) }
                if studio.removed.is_some() { { button(ui, "", id!("studio-undo"), Action::Studio(StudioAction::UndoRemoval)) } }
            </div>
            { body }
        </div>
    };
    (title, keyed(body))
}

fn home(ui: &Ui, state: &State) -> Html {
    let draft = |(number, draft): (u32, Activity)| {
        let name =
            message!("studio-draft", name = draft.name(ui.language), count = draft.pages.len());
        html! {
            <li key={number}>
                <button type="button" class="button exhibit" onclick={ui.on(Action::Studio(StudioAction::Open(number)))}>{ ui.text(&name) }</button>
                { icon_button(ui, Icon::Bin, id!("studio-delete"), Some(Action::Studio(StudioAction::Delete(number)))) }
            </li>
        }
    };
    let plan = |&(id, file): &(&'static str, &str)| {
        let presented = Action::Open(
            read_link(&format!("#activity={id}&activity-page=1&present=1")),
            Origin::Script,
        );
        Some(html! {
            <li>
                <button type="button" class="button exhibit" onclick={ui.on(Action::Run(RunAction::Start(id)))}>{ Activity::read_draft(file).ok()?.name(ui.language) }</button>
                { button(ui, "", id!("present"), presented) }
                { button(ui, "", id!("studio-change"), Action::Studio(StudioAction::Import(id.into()))) }
            </li>
        })
    };
    html! {
        <>
            <p>{ ui.word(id!("studio-about")) }</p>
            <div class="shelf">
                { button(ui, "primary", id!("studio-new"), Action::Studio(StudioAction::New)) }
                { file_button(ui, id!("open-file"), false, StudioAction::Import) }
                { button(ui, "", id!("studio-results"), show(StudioView::Results)) }
                { button(ui, "", id!("worksheets"), Action::SetDialog(Some(Dialog::Worksheet))) }
            </div>
            <ul class="rows">{ for state.drafts().into_iter().map(draft) }</ul>
            <h3>{ ui.word(id!("studio-plans")) }</h3>
            <ul class="rows">{ LESSON_PLANS.iter().filter_map(plan).collect::<Html>() }</ul>
        </>
    }
}

/// `take` gets the text of the files that are chosen.
fn file_button(
    ui: &Ui,
    label: MessageId,
    multiple: bool,
    take: fn(String) -> StudioAction,
) -> Html {
    let dispatch = ui.dispatch.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.files().inspect(|chosen| files::read_for_studio(chosen, take, dispatch.clone()));
        input.set_value("");
    };
    html! { <label class="button file">{ ui.word(label) }<input type="file" {multiple} {onchange} /></label> }
}
