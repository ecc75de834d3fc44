//! The bar under a board that is being edited.

use yew::prelude::*;
use zongheng_core::task::Turn;
use zongheng_core::text::id;
use zongheng_state::{Action, Controls, Dialog, Edit, Import, Play, Question};

use super::icons::Icon;
use super::layout::Layout;
use super::popover::Popover;
use super::widgets::{button, icon_button};
use crate::web::ui::Ui;

/// `switches` are those for presenting.
pub(super) fn toolbar(
    ui: &Ui,
    play: &Play,
    controls: Controls,
    layout: Layout,
    switches: Html,
) -> Html {
    let (history, work) = (play.history(), play.work());
    let edit = |label, edit| button(ui, "", label, Action::Edit(edit));
    let open = |label, dialog| button(ui, "", label, Action::SetDialog(Some(dialog)));

    // An exercise in someone's page is not the pupil's to reset.
    let is_author = controls == Controls::Full;

    let questions = html! {
        <>
            { edit(id!("can-finish"), Edit::Ask(Question::CanFinish)) }
            { edit(id!("finish"), Edit::Ask(Question::Finish)) }
            if work.is_task() && !work.cells.is_mending() { { edit(id!("claim-none"), Edit::Ask(Question::ClaimNone)) } }
        </>
    };
    html! {
        <section class="transport" aria-label={ui.word(id!("tools"))}>
            { icon_button(ui, Icon::Undo, id!("undo"), history.can_undo().then_some(Action::Edit(Edit::Undo))) }
            { icon_button(ui, Icon::Redo, id!("redo"), history.can_redo().then_some(Action::Edit(Edit::Redo))) }
            { button(ui, "primary", id!("hint"), Action::Edit(Edit::Ask(Question::Hint))) }
            if !layout.is_narrow { { questions.clone() } }
            <span class="spacer" />
            <Popover icon={Icon::More} label={ui.word(id!("tools"))} is_menu=true>
                if layout.is_narrow { { questions } }
                if is_author || !work.cells.own_spots().is_empty() { { edit(id!("clear"), Edit::Clear) } }
                { edit(id!("rotate"), Edit::Turn(Turn::Clockwise)) }
                { edit(id!("reflect"), Edit::Turn(Turn::LeftRight)) }
                if is_author {
                    if work.topic.takes_numbers() {
                        { edit(id!("complement"), Edit::Complement) }
                        { open(id!("scale"), Dialog::Scale) }
                        { open(id!("set-task"), Dialog::Task) }
                    }
                    if !work.cells.own_spots().is_empty() { { edit(id!("lock"), Edit::Lock(true)) } }
                    if work.cells.has_givens() { { edit(id!("unlock"), Edit::Lock(false)) } }
                    { open(id!("import"), Dialog::Import(Import::of_text(work.topic, ""))) }
                }
                { open(id!("share"), Dialog::Share) }
            </Popover>
            { switches }
        </section>
    }
}
