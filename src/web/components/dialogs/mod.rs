//! The dialogs, in one modal frame.

mod form;
mod import;
mod puzzles;
mod report;
mod save_buttons;
mod scale;
mod share;
mod task;

use std::rc::Rc;

use web_sys::HtmlDialogElement;
use yew::prelude::*;
use zongheng_core::task::Work;
use zongheng_core::text::{MessageId, id};
use zongheng_state::{Action, Dialog, Play, Report};

use crate::web::components::icons::Icon;
use crate::web::components::widgets::icon_button;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
struct WorkProps {
    ui: Ui,
    work: Work,
}

pub(super) fn dialogs(ui: &Ui, snapshot: &Rc<Snapshot>) -> Html {
    let state = &snapshot.state;
    let work = state.play().map(Play::work);
    let content = state.dialog.as_ref().and_then(|dialog| {
        Some(match dialog {
            Dialog::Puzzles => {
                let (topic, n) = (state.subject.topic, state.size());
                (id!("puzzles"), html! { <puzzles::Puzzles ui={ui.clone()} {topic} {n} /> })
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
                let (report, link) = (Rc::new(Report::of(source, state)?), snapshot.shared_link());
                (id!("report"), html! { <report::ReportDialog ui={ui.clone()} {report} {link} /> })
            }
            Dialog::Share => (
                id!("share"),
                html! { <share::Share ui={ui.clone()} snapshot={snapshot.clone()} /> },
            ),
        })
    });
    html! { <Modal ui={ui.clone()} {content} is_large={state.dialog == Some(Dialog::Share)} /> }
}

#[derive(PartialEq, Properties)]
struct ModalProps {
    ui: Ui,
    /// The title and the body, while it is open.
    content: Option<(MessageId, Html)>,
    is_large: bool,
}

#[component]
fn Modal(ModalProps { ui, content, is_large }: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), content.is_some()), |(node, is_open)| {
        // The browser then keeps the focus inside, and gives it back afterwards.
        match node.cast::<HtmlDialogElement>() {
            Some(dialog) if *is_open => drop(dialog.show_modal()),
            Some(dialog) if dialog.open() => dialog.close(),
            _ => {}
        }
    });
    html! {
        <dialog ref={node} class={is_large.then_some("large")} aria-labelledby="dialog-title"
            onclose={ui.dispatch.reform(|_| Action::SetDialog(None))}>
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
