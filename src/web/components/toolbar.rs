//! Draws the bar under the board in Play, with undo, hints and the menu of tools.

use yew::prelude::*;
use zongheng_core::Key;
use zongheng_core::task::Turn;
use zongheng_core::text::id;
use zongheng_state::activity::RunAction;
use zongheng_state::{
    Action, Controls, Dialog, Edit, Import, Play, Query, SessionAction, Settings, SketchEdit, Tool,
};

use super::icons::Icon;
use super::layout::Layout;
use super::popover::Popover;
use super::sketch::sketching;
use super::widgets::{button, icon_button, toggle};
use crate::web::ui::Ui;

/// Returns the toolbar. `switches` holds the presenter's controls. The menu offers Share only if
/// there is no header to offer it.
pub(super) fn toolbar(
    ui: &Ui,
    settings: Settings,
    is_in_activity: bool,
    play: &Play,
    layout: Layout,
    has_header: bool,
    switches: Html,
) -> Html {
    let (history, work) = (play.history(), play.work());
    let edit = |label, edit| button(ui, "", label, Action::Session(SessionAction::Edit(edit)));
    let switch = |label, is_on, edit| {
        toggle(ui, None, label, is_on, Action::Session(SessionAction::Edit(edit)))
    };
    let open = |label, dialog| button(ui, "", label, Action::SetDialog(Some(dialog)));

    // An exercise in someone's page is not the pupil's to reset.
    let is_author = settings.controls == Controls::Full && !is_in_activity;
    let can_clear = work.has_pupils_work() || is_author && !work.has_task();
    let ask = |class, label, query: Query| {
        query.is_allowed_by(settings.help).then(|| {
            button(ui, class, label, Action::Session(SessionAction::Edit(Edit::Ask(query))))
        })
    };

    let questions = html! {
        <>
            { ask("", id!("can-finish"), Query::CanFinish) }
            { ask("", if work.has_task() && work.question.is_some() { id!("answer-show") } else { id!("finish") }, Query::Finish) }
            if work.has_task() && !work.cells.is_mending() { { edit(id!("claim-none"), Edit::Ask(Query::ClaimNone)) } }
        </>
    };
    let undoing = html! {
        <>
            { icon_button(ui, Icon::Undo, id!("undo"), history.can_undo().then_some(Action::Session(SessionAction::Edit(Edit::Undo)))) }
            { icon_button(ui, Icon::Redo, id!("redo"), history.can_redo().then_some(Action::Session(SessionAction::Edit(Edit::Redo)))) }
        </>
    };
    if play.sketch.is_some() {
        return html! {
            <section class="transport" aria-label={ui.word(id!("tools"))}>
                { undoing }{ button(ui, "primary", id!("sketch-done"), sketching(SketchEdit::Finish)) }
                <span class="spacer" />
                { switches }
            </section>
        };
    }
    html! {
        <section class="transport" aria-label={ui.word(id!("tools"))}>
            { undoing }
            { ask("primary", id!("hint"), Query::Hint) }
            if !layout.is_narrow { { questions.clone() } }
            <span class="spacer" />
            <Popover icon={Icon::More} label={ui.word(id!("tools"))} is_menu=true>
                if layout.is_narrow { { questions } }
                if can_clear { { edit(id!("clear"), Edit::Clear) } }
                if play.may_change_task() {
                    { edit(id!("rotate"), Edit::Turn(Turn::Clockwise)) }
                    { edit(id!("reflect"), Edit::Turn(Turn::LeftRight)) }
                }
                if (is_author && !work.has_task() && work.topic.takes_key(Key::Letters)) || work.cells.expressions().next().is_some() {
                    { switch(id!("letter-keys"), play.shows_letter_keys, Edit::ToggleLetterKeys) }
                }
                if is_author && !work.topic.takes_numbers() {
                    { switch(id!("shade-attacks"), play.shades_attacks, Edit::ToggleShading) }
                }
                if is_author && work.is_plain_queens() {
                    { switch(id!("capture"), play.captures, Edit::ToggleCapture) }
                    { switch(id!("show-table"), play.shows_table, Edit::ToggleTable) }
                }
                if is_author && play.may_change_task() {
                    if work.topic.takes_numbers() && !work.rules.multiplies() {
                        { open(id!("scale"), Dialog::Scale) }
                    }
                    if work.cells.network().is_some() { { button(ui, "", id!("sketch-change"), sketching(SketchEdit::Use(Tool::Cells))) } }
                    if work.topic.takes_key(Key::Blocked) { { switch(id!("block-squares"), play.blocks, Edit::ToggleBlocking) } }
                    { open(id!("set-task"), Dialog::Task) }
                }
                if is_author {
                    if work.has_task() {
                        { edit(if play.may_change_task() { id!("change-task") } else { id!("copy-task") }, Edit::ChangeTask) }
                        { edit(id!("new-board"), Edit::NewBoard) }
                    }
                    { open(id!("import"), Dialog::Import(Import::of_text(work.topic, ""))) }
                }
                if is_in_activity {
                    { button(ui, "", id!("page-restart"), Action::Run(RunAction::Restart)) }
                } else if !has_header {
                    { open(id!("share"), Dialog::Share) }
                }
            </Popover>
            { switches }
        </section>
    }
}
