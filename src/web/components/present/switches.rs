//! Draws the controls that join the bar under the board while presenting.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::id;
use zongheng_puzzles::TOPICS;
use zongheng_state::projector::{InkTool, ProjectorAction, ProjectorPanel};
use zongheng_state::{Session, SessionAction, View};

use super::Comparison;
use super::fullscreen::Fullscreen;
use crate::web::components::icons::Icon;
use crate::web::components::picker::picker;
use crate::web::components::popover::Popover;
use crate::web::components::widgets::{flag, icon_button, new_tab_link, segments, toggle};
use crate::web::links::Links;
use crate::web::ui::Ui;

/// `Switches` is what the presenter's controls show, besides the session.
pub(in crate::web::components) struct Switches<'a> {
    pub links: &'a Links,
    pub has_board: bool,
    /// Whether two methods are being shown one at a time.
    pub is_one_of_two: bool,
    pub is_drawing: bool,
    pub fullscreen: Fullscreen,
    pub has_notes_window: bool,
    /// Opens the window with her notes, or closes it if it is open.
    pub toggle_notes_window: Callback<MouseEvent>,
}

/// Returns the presenter's controls.
pub(in crate::web::components) fn switches(ui: &Ui, session: &Session, values: Switches) -> Html {
    let Switches { links, has_board, is_one_of_two, is_drawing, fullscreen, .. } = values;
    let (topic, view) = (session.subject.topic, session.view());
    let can_ask = has_board && view.has_replay() && View::Try.is_offered_by(topic);
    let pen = ProjectorAction::UseTool((!is_drawing).then_some(InkTool::Pen));
    let qr_code = ProjectorAction::Show(Some(ProjectorPanel::QrCode));
    let notes = ui.word(id!("notes-window"));
    html! {
        <div class="switches">
            if can_ask { { toggle(ui, Some(Icon::Ask), id!("ask-class"), view == View::Try, SessionAction::ToggleAsking.into()) } }
            if has_board && topic.takes_numbers() { { toggle(ui, Some(Icon::Many), id!("show-sums"), session.settings.shows_sums, SessionAction::ToggleSums.into()) } }
            if is_one_of_two { { icon_button(ui, Icon::Swap, id!("other-of-two"), (view != View::Try).then(|| ProjectorAction::SwapPair.into())) } }
            { toggle(ui, Some(Icon::Pen), id!("pen"), is_drawing, pen.into()) }
            if has_board { { icon_button(ui, Icon::QrCode, id!("show-qr-code"), Some(qr_code.into())) } }
            <button type="button" class="button square notes-window" aria-label={&notes} title={&notes}
                aria-pressed={flag(values.has_notes_window)} onclick={values.toggle_notes_window}>{ Icon::Notes.view() }</button>
            if has_board { { menu(ui, session) } }
            if fullscreen == Fullscreen::Off { { icon_button(ui, Icon::Fullscreen, id!("fullscreen"), Some(SessionAction::Present(true).into())) } }
            if fullscreen == Fullscreen::Forbidden { { new_tab_link(ui, links.shared()) } }
            { icon_button(ui, Icon::Close, id!("stop-presenting"), Some(SessionAction::Present(false).into())) }
        </div>
    }
}

/// Returns the panel that changes the topic, the view, the method and the size.
fn menu(ui: &Ui, session: &Session) -> Html {
    let (topic, view) = (session.subject.topic, session.view());
    let topics = TOPICS.iter().map(|&option| {
        (ui.word(option.profile().name), option == topic, ui.on(SessionAction::SetTopic(option)))
    });
    let views = View::ALL.iter().filter(|option| option.is_offered_by(topic)).map(|&option| {
        (ui.word(option.label()), option == view, ui.on(SessionAction::SetView(option)))
    });
    html! {
        <Popover icon={Icon::Menu} label={ui.word(id!("method-and-size"))} closes_at={session.step()}>
            { segments(ui.word(id!("topic")), topics.collect()) }
            { segments(ui.word(id!("view")), views.collect()) }
            { picker(ui, session) }
            { Comparison::of(session).map(|comparison| comparison.list(ui)) }
        </Popover>
    }
}
