//! The bar under a board that is being edited.

use yew::prelude::*;
use zongheng_core::text::id;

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
            { edit(id!("can-finish"), Edit::Ask(Question::CanFinish)) }
            { edit(id!("finish"), Edit::Ask(Question::Finish)) }
            if work.is_task() && !work.is_mending { { edit(id!("claim-none"), Edit::Ask(Question::ClaimNone)) } }
        </>
    };
    html! {
        <section class="transport" aria-label={ui.word(id!("tools"))}>
            { icon_button(ui, Icon::Undo, id!("undo"), desk.can_undo().then_some(Action::Edit(Edit::Undo))) }
            { icon_button(ui, Icon::Redo, id!("redo"), desk.can_redo().then_some(Action::Edit(Edit::Redo))) }
            { button(ui, "primary", id!("hint"), Action::Edit(Edit::Ask(Question::Hint))) }
            if !layout.is_narrow { { questions.clone() } }
            <span class="spacer" />
            <Popover icon={Icon::More} label={ui.word(id!("tools"))} is_menu=true>
                if layout.is_narrow { { questions } }
                if is_author || !work.own_spots().is_empty() { { edit(id!("clear"), Edit::Clear) } }
                { edit(id!("rotate"), Edit::Turn(Turn::Clockwise)) }
                { edit(id!("reflect"), Edit::Turn(Turn::LeftRight)) }
                if is_author {
                    if is_magic {
                        { edit(id!("complement"), Edit::Complement) }
                        { open(id!("scale"), Dialog::Scale) }
                        { open(id!("set-task"), Dialog::Task) }
                    }
                    if !work.own_spots().is_empty() { { edit(id!("lock"), Edit::Lock(true)) } }
                    if work.has_givens() { { edit(id!("unlock"), Edit::Lock(false)) } }
                    { open(id!("import"), Dialog::Import(Import::of_text(work.topic, ""))) }
                }
                { open(id!("share"), Dialog::Share) }
            </Popover>
            { switches(ui) }
        </section>
    }
}
