//! Draws the editor's card for one page: the page as the pupil will see it, beside its fields.

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{Language, id, message};
use zongheng_draw::lo_shu;
use zongheng_state::activity::{
    ActivityPage, DraftEdit, LONGEST_TEXT, PageEdit, PageRole, Run, StudioAction,
};
use zongheng_state::{Action, Help, Screen, Session, View};

use super::board_editor::BoardEditor;
use super::editor::edit;
use super::feedback::feedback;
use super::question::question;
use crate::web::board::{drawn, still_board};
use crate::web::components::activity::question::inputs;
use crate::web::components::dialogs::form::{choice_list, text_area, text_box};
use crate::web::components::icons::Icon;
use crate::web::components::widgets::{flag, icon_button, toggle};
use crate::web::dom::{find, focus, reveal};
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct PageProps {
    pub ui: Ui,
    pub page: ActivityPage,
    /// The language whose words are being edited.
    pub language: Language,
    pub index: usize,
    pub is_last: bool,
    /// Whether the page has just been added, and so is to be brought into view.
    pub is_new: bool,
    /// Whether the last edit changed this page's board.
    pub can_undo: bool,
}

/// Draws the card of one page.
#[component]
pub(super) fn PageEditor(
    &PageProps { ref ui, ref page, language, index, is_last, is_new, can_undo }: &PageProps,
) -> Html {
    let card = use_node_ref();
    use_effect_with((card.clone(), is_new), |(card, is_new)| {
        let card = card.cast::<Element>().filter(|_| *is_new);
        // The dialog may be opening in this very render, and cannot be scrolled until it has.
        let timer = card.map(|card| {
            Timeout::new(0, move || {
                card.closest(".dialog-body")
                    .ok()
                    .flatten()
                    .inspect(|pane| reveal(pane, &card, 0.0));
                find(&card, ".page-fields textarea").inspect(focus);
            })
        });
        move || drop(timer)
    });
    // The words of a page do not change its board, so typing them opens no board anew.
    let skeleton = ActivityPage {
        link: page.link.clone(),
        question: page.question.clone(),
        ..ActivityPage::default()
    };
    let run = use_memo(skeleton, Run::of_page);
    let is_changing_board = use_state_eq(|| false);
    let switch = {
        let is_on = is_changing_board.clone();
        move |_| is_on.set(!*is_on)
    };
    let switch_label = match (*is_changing_board, page.has_board()) {
        (true, _) => id!("board-edit-done"),
        (false, true) => id!("board-edit"),
        (false, false) => id!("board-add"),
    };
    let words = page.text.get(language);
    let text = text_area(
        ui.word(id!("studio-text")),
        words,
        ui.dispatch.reform(move |text| edit(DraftEdit::Text(index, text))),
    );
    let name = ui.text(&message!("studio-page", page = index + 1));
    html! {
        <li ref={card} class={classes!("card", is_new.then_some("new"))}><div class="stack" role="group" aria-label={&name}>
            <div class="page-head">
                <b>{ name.clone() }</b>
                { icon_button(ui, Icon::Play, id!("studio-preview-page"), Some(Action::Studio(StudioAction::Preview(index)))) }
                { icon_button(ui, Icon::Up, id!("studio-up"), index.checked_sub(1).map(|before| edit(DraftEdit::Swap(before)))) }
                { icon_button(ui, Icon::Down, id!("studio-down"), (!is_last).then(|| edit(DraftEdit::Swap(index)))) }
                { icon_button(ui, Icon::Bin, id!("studio-remove"), Some(edit(DraftEdit::Remove(index)))) }
            </div>
            <div class="page-body">
                <div class="stack">
                    <div class="stack">
                        if *is_changing_board {
                            <BoardEditor ui={ui.clone()} link={page.link.clone()} {index} {can_undo} />
                        } else {
                            { glimpse(page, &run, language) }
                        }
                    </div>
                    <button type="button" class="button" aria-expanded={flag(*is_changing_board)} onclick={switch}>{ ui.word(switch_label) }</button>
                </div>
                <div class="stack page-fields">
                    { text }
                    { excess(ui, words) }
                    <div class="fields">{ page.has_board().then(|| help(ui, &run.session, index)) }</div>
                    <div class="fields">{ question(ui, page, language, index) }</div>
                    <div class="stack">{ feedback(ui, page, language, index) }</div>
                    { notes(ui, page, language, index) }
                </div>
            </div>
        </div></li>
    }
}

/// Returns the page as the pupil first sees it, in `language`. It takes no input.
fn glimpse(page: &ActivityPage, run: &Run, language: Language) -> Html {
    let ui = &Ui { language, dispatch: Callback::noop() };
    let screen = page.has_board().then(|| Screen::of(&run.session));
    html! {
        <div class="glimpse stack" inert=true aria-hidden="true">
            <p class="glimpse-text">{ page.text.get(language) }</p>
            <div class="stack">{ inputs(ui, run) }</div>
            if let Some(screen) = screen {
                { still_board(&screen.picture) }
                <p class="note">{ ui.prose(&screen.caption) }</p>
            } else if page.has_turtle {
                { drawn(lo_shu()) }
            }
        </div>
    }
}

/// Returns the warning that a text is too long, which is empty while it is not.
fn excess(ui: &Ui, words: &str) -> Html {
    let length = words.trim().chars().count();
    let excess = (length > LONGEST_TEXT)
        .then(|| ui.text(&message!("studio-too-long", length, limit = LONGEST_TEXT)));
    html! { <p class="error" role="alert">{ excess }</p> }
}

/// Returns the settings for how much help a board in Play or Try gives.
fn help(ui: &Ui, session: &Session, index: usize) -> Html {
    let (view, settings) = (session.view(), session.settings);
    let on_help = ui.dispatch.reform(move |id: String| {
        edit(DraftEdit::Help(index, Help::read(&id).unwrap_or(Help::All)))
    });
    let levels = Help::ALL.iter().map(|help| (help.id().into(), ui.word(help.label())));
    html! {
        if matches!(view, View::Play | View::Try) {
            { choice_list(ui.word(id!("help")), levels.collect(), settings.help.id(), on_help) }
            if view == View::Play && session.subject.topic.takes_numbers() {
                { toggle(ui, None, id!("lacks"), settings.shows_lacks, edit(DraftEdit::Lacks(index, !settings.shows_lacks))) }
            }
        }
    }
}

/// Returns the fields that are for the teacher alone: the notes, the time and the role.
fn notes(ui: &Ui, page: &ActivityPage, language: Language, index: usize) -> Html {
    let on = |change: fn(String) -> PageEdit| {
        ui.dispatch.reform(move |text| edit(DraftEdit::Page(index, change(text))))
    };
    let roles = PageRole::ALL.iter().map(|role| (role.id().into(), ui.word(role.label())));
    let roles = [(String::new(), ui.word(id!("role-none")))].into_iter().chain(roles);
    let minutes = page.minutes.map(|minutes| minutes.to_string()).unwrap_or_default();
    let length = page
        .minutes
        .map(|minutes| ui.text(&message!("plan-minutes", minutes = i64::from(minutes))));
    html! {
        <details class="more">
            <summary>{ ui.word(id!("page-notes-title")) }{ " " }<span class="note">{ length }</span></summary>
            <div class="stack">
                { text_area(ui.word(id!("notes-box")), page.notes.get(language), on(PageEdit::Notes)) }
                { excess(ui, page.notes.get(language)) }
                <div class="fields">
                    { text_box(ui.word(id!("notes-minutes")), &minutes, on(PageEdit::Minutes)) }
                    { choice_list(ui.word(id!("role")), roles.collect(), page.role.map_or("", Choice::id), on(|id| PageEdit::Role(PageRole::read(&id).ok()))) }
                </div>
            </div>
        </details>
    }
}
