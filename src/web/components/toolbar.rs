//! The bar under a board that is being edited.

use yew::prelude::*;

use super::icons::Icon;
use super::layout::Layout;
use super::popover::Popover;
use super::present::switches;
use super::widgets::{button, icon_button};
use crate::state::{Action, Controls, Dialog, Edit, Import, Question};
use crate::task::Turn;
use crate::topic::Topic;
use crate::web::ui::Ui;

pub(super) fn toolbar(ui: &Ui, layout: Layout) -> Html {
    let (desk, work) = (ui.state.desk(), ui.state.work());
    let edit = |label, edit| button(ui, "", label, Action::Edit(edit));
    let open = |label, dialog| button(ui, "", label, Action::SetDialog(Some(dialog)));
    let is_magic = work.topic == Topic::Magic;
    // An exercise in someone's page is not the pupil's to reset.
    let is_author = ui.state.controls == Controls::Full;

    let questions = html! {
        <>
            { edit("can-finish", Edit::Ask(Question::CanFinish)) }
            { edit("finish", Edit::Ask(Question::Finish)) }
            if work.is_task() && !work.is_mending { { edit("claim-none", Edit::Ask(Question::ClaimNone)) } }
        </>
    };
    html! {
        <section class="transport" aria-label={ui.word("tools")}>
            { icon_button(ui, Icon::Undo, "undo", desk.can_undo().then_some(Action::Edit(Edit::Undo))) }
            { icon_button(ui, Icon::Redo, "redo", desk.can_redo().then_some(Action::Edit(Edit::Redo))) }
            { button(ui, "primary", "hint", Action::Edit(Edit::Ask(Question::Hint))) }
            if !layout.is_narrow { { questions.clone() } }
            <span class="spacer" />
            <Popover icon={Icon::More} label={ui.word("tools")} is_menu=true>
                if layout.is_narrow { { questions } }
                if is_author || !work.own_spots().is_empty() { { edit("clear", Edit::Clear) } }
                { edit("rotate", Edit::Turn(Turn::Clockwise)) }
                { edit("reflect", Edit::Turn(Turn::LeftRight)) }
                if is_author {
                    if is_magic {
                        { edit("complement", Edit::Complement) }
                        { open("scale", Dialog::Scale) }
                        { open("set-task", Dialog::Task) }
                    }
                    if !work.own_spots().is_empty() { { edit("lock", Edit::Lock(true)) } }
                    if work.has_givens() { { edit("unlock", Edit::Lock(false)) } }
                    { open("import", Dialog::Import(Import::of_text(work.topic, ""))) }
                }
                { open("share", Dialog::Share) }
            </Popover>
            { switches(ui) }
        </section>
    }
}
