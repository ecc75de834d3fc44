//! Holds the app's dialogs, and the one modal `<dialog>` element in which they all appear.

mod course;
mod form;
mod guide;
mod import;
mod keep_work;
mod links;
mod puzzles;
mod report;
mod save_buttons;
mod scale;
mod share;
mod studio;
mod task;

use std::rc::Rc;

use web_sys::HtmlDialogElement;
use yew::prelude::*;
use zongheng_core::task::Work;
use zongheng_core::text::{MessageId, id};
use zongheng_state::Ladder;
use zongheng_state::{Action, Dialog, Play, Report};

use crate::web::components::icons::Icon;
use crate::web::components::refocus::focus_app_if_lost;
use crate::web::components::widgets::icon_button;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

pub(super) use form::{on_enter, text_box};
pub(super) use save_buttons::SaveButtons;

/// `WorkProps` are the properties of the dialogs that change the board in Play.
#[derive(PartialEq, Properties)]
struct WorkProps {
    ui: Ui,
    work: Work,
}

/// Returns the modal element, with the dialog that the state has open, if any.
pub(super) fn dialogs(ui: &Ui, snapshot: &Rc<Snapshot>) -> Html {
    let state = &snapshot.state;
    let work = state.session().play().map(Play::work);
    let content = state.dialog.as_ref().and_then(|dialog| {
        Some(match dialog {
            Dialog::Puzzles => {
                let (topic, n) = (state.session().subject.topic, state.session().size());
                (id!("puzzles"), html! { <puzzles::Puzzles ui={ui.clone()} {topic} {n} solved={Ladder::of(topic, &state.records).solved} /> })
            }
            Dialog::Task => {
                (id!("set-task"), html! { <task::Task ui={ui.clone()} work={work?.clone()} /> })
            }
            Dialog::Scale => {
                (id!("scale"), html! { <scale::Scale ui={ui.clone()} work={work?.clone()} /> })
            }
            Dialog::Import(import) => (
                id!("import"),
                html! { <import::ImportDialog ui={ui.clone()} import={import.clone()} /> },
            ),
            Dialog::Report(source) => {
                let (report, link) = (Rc::new(Report::of(source, state.session())?), snapshot.shared_link());
                (id!("report"), html! { <report::ReportDialog ui={ui.clone()} {report} {link} /> })
            }
            Dialog::Share | Dialog::Worksheet => {
                let is_for_worksheet = *dialog == Dialog::Worksheet;
                let body = html! { <share::Share ui={ui.clone()} snapshot={snapshot.clone()} {is_for_worksheet} /> };
                (if is_for_worksheet { id!("worksheets") } else { id!("share") }, body)
            }
            Dialog::Guide => (id!("guide"), guide::guide(ui)),
            Dialog::Course => (id!("course"), course::course(ui, state)),
            Dialog::NextPupil => (id!("next-pupil"), course::next_pupil(ui)),
            Dialog::KeepWork => (id!("keep-elsewhere"), keep_work::keep_work(ui, snapshot)),
            Dialog::Studio(view) => studio::studio(ui, snapshot, *view),
        })
    });
    html! { <Modal ui={ui.clone()} {content} is_large={matches!(state.dialog, Some(Dialog::Share | Dialog::Studio(_)))} /> }
}

#[derive(PartialEq, Properties)]
struct ModalProps {
    ui: Ui,
    /// The dialog's title and body, or `None` while no dialog is open.
    content: Option<(MessageId, Html)>,
    is_large: bool,
}

/// Draws the `<dialog>` element, and opens or closes it to match `content`.
#[component]
fn Modal(ModalProps { ui, content, is_large }: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), content.is_some()), |(node, is_open)| {
        // With `showModal` the browser keeps the focus inside, and gives it back afterwards.
        match node.cast::<HtmlDialogElement>() {
            Some(dialog) if *is_open => drop(dialog.show_modal()),
            Some(dialog) if dialog.open() => {
                dialog.close();
                focus_app_if_lost(&dialog);
            }
            _ => {}
        }
    });
    // The `close` event also follows the app's own closing, and by then another dialog may have
    // been asked for.
    let (dispatch, closed) = (ui.dispatch.clone(), node.clone());
    let is_wanted = content.is_some();
    let onclose = move |_| {
        if is_wanted && closed.cast::<HtmlDialogElement>().is_some_and(|dialog| !dialog.open()) {
            dispatch.emit(Action::SetDialog(None));
        }
    };
    html! {
        <dialog ref={node} class={is_large.then_some("large")} aria-labelledby="dialog-title" {onclose}>
            if let Some((title, body)) = content.clone() {
                <div class="dialog-head">
                    <h2 id="dialog-title">{ ui.word(title).trim_end_matches('…') }</h2>
                    { icon_button(ui, Icon::Close, id!("dismiss"), Some(Action::SetDialog(None))) }
                </div>
                <div class="dialog-body">{ body }</div>
            }
        </dialog>
    }
}
