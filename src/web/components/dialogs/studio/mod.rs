//! Draws the studio, which is the dialog in which teachers make activities, give them out and
//! collect the results.

mod answers;
mod board_editor;
mod editor;
mod feedback;
mod give_out;
mod glance;
mod marks_table;
mod page_editor;
mod plans;
mod question;
mod results;

use std::rc::Rc;

use super::form::choice_list;
use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::notation::Format;
use zongheng_core::text::{MessageId, id, message};
use zongheng_state::LaterEntries;
use zongheng_state::activity::{
    Activity, Delivered, Pupils, StoredDraft, Studio, StudioAction, StudioView, action_for_text,
};
use zongheng_state::{Action, Dialog, Records, Session};

use super::SaveButtons;
use super::form::file_button;
use crate::web::components::icons::Icon;
use crate::web::components::widgets::{button, icon_button, keyed};
use crate::web::export::Download;
use crate::web::ui::Ui;

/// A `StudioContext` is the studio's own state, with what its screens read from the rest of the
/// app.
#[derive(Clone, Copy)]
pub(in crate::web::components) struct StudioContext<'a> {
    pub studio: &'a Studio,
    /// The stored records, which hold the drafts and the results.
    pub records: &'a Records,
    /// The board behind the dialog, which can be added to an activity.
    pub session: &'a Session,
    /// The URL of the app's page, from which an activity's link is made.
    pub page: &'a Rc<str>,
    /// Whether that board is a page of an activity.
    pub is_in_activity: bool,
    /// Whether a job, such as marking, is running.
    pub has_job: bool,
}

/// Returns the action that opens one of the studio's screens.
const fn show(view: StudioView) -> Action {
    Action::Studio(StudioAction::Show(view))
}

/// Returns the title and the body of the studio's current screen.
pub(in crate::web::components) fn studio(
    ui: &Ui,
    context: StudioContext,
    view: StudioView,
) -> (MessageId, Html) {
    let StudioContext { studio, records, session, .. } = context;
    let (title, body) = match (view, studio.draft.clone()) {
        (StudioView::Editor, Some((_, draft))) => {
            (id!("studio-editor"), editor::editor(ui, context, &draft))
        }
        (StudioView::GiveOut, Some((_, activity))) => (
            id!("studio-give-out"),
            html! { <give_out::GiveOut ui={ui.clone()} {activity} back={StudioView::Editor} page={context.page.clone()} /> },
        ),
        (StudioView::Results, _) => {
            (id!("studio-results"), results::results(ui, &studio.class, records, context.has_job))
        }
        (StudioView::Answers, _) => {
            (id!("answers-title"), answers::answers(ui, &studio.class, records))
        }
        (StudioView::Plan(plan), _) => (
            id!("plan"),
            html! { <plans::Overview ui={ui.clone()} {plan} has_answers={Pupils(records).known(plan).iter().any(|pupil| pupil.attempt.is_some())} /> },
        ),
        (StudioView::PlanHomework(plan), _) => {
            (id!("plan-homework"), plans::homework(ui, plan, context.page))
        }
        (StudioView::AddTo, _) => (id!("studio-add-board"), add_to(ui, studio, records, session)),
        _ => (id!("for-teachers"), home(ui, records)),
    };
    let alerts =
        studio.problem.clone().into_iter().chain(editor::alerts(ui, studio, records, view));
    let body = html! {
        <div key={title.name()} class="stack studio">
            <div class="studio-alerts" role="alert">
                { for alerts.map(|alert| html! { <p class="warning">{ ui.prose(&[alert]) }</p> }) }
                if studio.removed.is_some() && !studio.undoes_board { { button(ui, "", id!("studio-undo"), Action::Studio(StudioAction::UndoRemoval)) } }
            </div>
            <div class="stack">{ body }</div>
        </div>
    };
    (title, keyed(body))
}

/// Returns a button with a draft's title and its number of pages.
fn draft_button(ui: &Ui, draft: &Activity, action: StudioAction) -> Html {
    let name = message!("studio-draft", name = draft.name(ui.language), count = draft.pages.len());
    html! { <button type="button" class="button exhibit" onclick={ui.on(Action::Studio(action))}>{ ui.text(&name) }</button> }
}

/// Asks which activity the board on show is to go into.
fn add_to(ui: &Ui, studio: &Studio, records: &Records, session: &Session) -> Html {
    let row = |StoredDraft { number, content }| {
        Some(
            html! { <li key={number}>{ draft_button(ui, &content.ok()?, StudioAction::AddBoardTo(Some(number))) }</li> },
        )
    };
    let later = studio.later_entries;
    let choice = |current: LaterEntries| {
        let options =
            LaterEntries::ALL.iter().map(|option| (option.id().into(), ui.word(option.label())));
        let on_choice = ui.dispatch.reform(move |id: String| {
            Action::Studio(StudioAction::SetLaterEntries(
                LaterEntries::read(&id).unwrap_or(current),
            ))
        });
        choice_list(ui.word(id!("later-entries")), options.collect(), current.id(), on_choice)
    };
    let warnings = session.play().map(|play| play.sharing_warnings(later)).unwrap_or_default();
    html! {
        <>
            { later.map(choice) }
            if !warnings.is_empty() { <p class="warning">{ ui.prose(&warnings) }</p> }
            <p>{ ui.word(id!("studio-add-to")) }</p>
            <ul class="rows">{ for StoredDraft::all(records).into_iter().filter_map(row) }</ul>
            { button(ui, "", id!("studio-new"), Action::Studio(StudioAction::AddBoardTo(None))) }
        </>
    }
}

/// Returns the action for a file that the teacher opens: an activity, or results.
fn open_file(mut files: Vec<Delivered>) -> Action {
    let Some(file) = files.pop() else { return show(StudioView::Home) };
    match (file.text.clone(), action_for_text(file)) {
        (_, Some(action @ Action::Studio(_))) => action,
        (Ok(text), _) => Action::Studio(StudioAction::Import(text)),
        (Err(problem), _) => Action::RefuseFile(problem),
    }
}

/// Returns the studio's first screen, which lists the teacher's drafts and the built-in lesson
/// plans.
fn home(ui: &Ui, records: &Records) -> Html {
    let draft = |StoredDraft { number, content }| {
        html! {
            <li key={number}>
                { match content {
                    Ok(draft) => draft_button(ui, &draft, StudioAction::Open(number)),
                    Err(text) => html! {
                        <div class="stack damaged">
                            <p class="warning">{ ui.text(&message!("studio-damaged", number = i64::from(number))) }</p>
                            <SaveButtons ui={ui.clone()} files={vec![Download::text(&format!("draft-{number}"), Format::Json, id!("save-damaged"), text)]} link="" />
                        </div>
                    },
                } }
                { icon_button(ui, Icon::Bin, id!("studio-delete"), Some(Action::Studio(StudioAction::Delete(number)))) }
            </li>
        }
    };
    html! {
        <>
            <h3>{ ui.word(id!("studio-plans")) }</h3>
            <plans::PlanList ui={ui.clone()} />
            <h3>{ ui.word(id!("studio-own")) }</h3>
            <p>{ ui.word(id!("studio-about")) }</p>
            <div class="shelf">
                { button(ui, "primary", id!("studio-new"), Action::Studio(StudioAction::New)) }
                { file_button(ui, id!("open-file"), false, open_file) }
                { button(ui, "", id!("studio-results"), show(StudioView::Results)) }
                { button(ui, "", id!("worksheets"), Action::SetDialog(Some(Dialog::Worksheet))) }
            </div>
            <ul class="rows">{ for StoredDraft::all(records).into_iter().map(draft) }</ul>
        </>
    }
}
