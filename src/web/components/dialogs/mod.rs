//! Holds the app's dialogs, and the one modal `<dialog>` element in which they all appear.
//! `app/open_dialog.rs` chooses the dialog, and gives it its values.

mod form;
mod guide;
mod import;
mod keep_work;
mod links;
mod next_pupil;
mod puzzles;
mod report;
mod save_buttons;
mod scale;
mod share;
mod studio;
mod task;

use web_sys::HtmlDialogElement;
use yew::prelude::*;
use zongheng_core::task::Work;
use zongheng_core::text::{MessageId, id};
use zongheng_state::Action;

use crate::web::components::icons::Icon;
use crate::web::components::refocus::focus_app_if_lost;
use crate::web::components::widgets::icon_button;
use crate::web::ui::Ui;

pub(super) use form::{file_button, on_enter, text_box};
pub(super) use guide::guide;
pub(super) use import::ImportDialog;
pub(super) use keep_work::keep_work;
pub(super) use links::{public_page, qr_code};
pub(super) use next_pupil::next_pupil;
pub(super) use puzzles::Puzzles;
pub(super) use report::ReportDialog;
pub(super) use save_buttons::SaveButtons;
pub(super) use scale::Scale;
pub(super) use share::{Share, SharedSession};
pub(super) use studio::{StudioContext, studio};
pub(super) use task::Task;

/// `WorkProps` are the properties of the dialogs that change the board in Play.
#[derive(PartialEq, Properties)]
pub(super) struct WorkProps {
    pub ui: Ui,
    pub work: Work,
}

#[derive(PartialEq, Properties)]
pub(super) struct ModalProps {
    pub ui: Ui,
    /// The dialog's title and body, or `None` while no dialog is open.
    pub content: Option<(MessageId, Html)>,
    pub is_large: bool,
}

/// Draws the `<dialog>` element, and opens or closes it to match `content`.
#[component]
pub(super) fn Modal(ModalProps { ui, content, is_large }: &ModalProps) -> Html {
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
