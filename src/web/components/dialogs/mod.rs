//! The dialogs, in one modal frame.

mod forms;
mod import;
mod puzzles;
mod share;

use web_sys::HtmlDialogElement;
use yew::prelude::*;
use zongheng_core::text::id;

use super::icons::Icon;
use super::widgets::icon_button;
use crate::state::{Action, Dialog};
use crate::web::ui::UiProps;

#[component]
pub(super) fn Dialogs(UiProps { ui }: &UiProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), ui.state.dialog.is_some()), |(node, is_open)| {
        // The browser then keeps the focus inside, and gives it back afterwards.
        match node.cast::<HtmlDialogElement>() {
            Some(dialog) if *is_open => drop(dialog.show_modal()),
            Some(dialog) if dialog.open() => dialog.close(),
            _ => {}
        }
    });
    let content = ui.state.dialog.as_ref().map(|dialog| match dialog {
        Dialog::Puzzles => (id!("puzzles"), html! { <puzzles::Puzzles ui={ui.clone()} /> }),
        Dialog::Task => (id!("set-task"), forms::task(ui)),
        Dialog::Scale => (id!("scale"), forms::scale(ui)),
        Dialog::Import(import) => (
            id!("import"),
            html! { <import::ImportDialog ui={ui.clone()} import={import.clone()} /> },
        ),
        Dialog::Share => (id!("share"), html! { <share::Share ui={ui.clone()} /> }),
    });
    html! {
        <dialog ref={node} class={(ui.state.dialog == Some(Dialog::Share)).then_some("large")} aria-labelledby="dialog-title" onclose={ui.dispatch.reform(|_| Action::SetDialog(None))}>
            if let Some((title, body)) = content {
                <div class="dialog-head">
                    <h2 id="dialog-title">{ ui.word(title).trim_end_matches('…') }</h2>
                    { icon_button(ui, Icon::Close, id!("dismiss"), Some(Action::SetDialog(None))) }
                </div>
                <div class="dialog-body">{ body }</div>
            }
        </dialog>
    }
}
