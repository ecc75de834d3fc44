//! Maps keyboard shortcuts, including the keys that a presentation clicker sends, to actions. A key
//! that types or erases works only while the focus is at the board, because a screen reader uses
//! such keys to move about the page. The others work wherever in the app the focus is.

use web_sys::KeyboardEvent;
use zongheng_core::notation::narrow;
use zongheng_state::activity::{Run, RunAction};
use zongheng_state::{Action, Edit, Move, Session, SessionAction, State, View};

use crate::web::dom::{is_framed, target_within};

/// Returns the action for a key, or `None` if the key has no action or the focused control has its
/// own use for it.
pub(super) fn action_for(event: &KeyboardEvent, state: &State) -> Option<Action> {
    if event.default_prevented()
        || event.alt_key()
        || event.is_composing()
        || state.dialog.is_some()
        || state.menu().is_some()
        || state.is_diagram()
    {
        return None;
    }
    let has_command = event.ctrl_key() || event.meta_key();
    let session = state.session();
    let page_turn = state.run.as_ref().and_then(|run| page_turn(event, run));
    match session.view() {
        // A clicker's start button sends F5. In someone else's page that key still reloads.
        _ if event.key() == "F5" && !has_command && state.printing.shown.is_none() => {
            let is_own_page = session.surroundings.is_page
                && !is_framed()
                && session.settings.controls.has_buttons();
            (is_own_page || session.settings.is_presenting)
                .then_some(Action::Session(SessionAction::Present(true)))
        }
        _ if event.key() == "Escape" && state.printing.shown.is_some() => {
            Some(Action::SetPrintout(None))
        }
        _ if state.printing.shown.is_some() => None,
        _ if page_turn.is_some() => page_turn,
        _ if !has_command && writes(event) && !is_at_board(event, session) => None,
        _ if event.key() == "Escape" && has_draft(session) => {
            Some(Action::Session(SessionAction::Edit(Edit::CancelDraft)))
        }
        _ if event.key() == "Escape" && session.settings.is_presenting => {
            Some(Action::Session(SessionAction::Present(false)))
        }
        // This arm comes before the shortcut F, because an f may be a letter for a cell.
        View::Play
            if (has_draft(session) || takes_letters(session))
                && event.key().chars().count() == 1 =>
        {
            editing(event, session).map(|value| Action::Session(SessionAction::Edit(value)))
        }
        _ if !has_command && !is_typing(event) && matches!(event.key().as_str(), "f" | "F") => {
            session
                .settings
                .controls
                .has_buttons()
                .then_some(Action::Session(SessionAction::Present(!session.settings.is_presenting)))
        }
        _ if event.key() == "Escape" => Some(Action::Session(SessionAction::Choose(None))),
        View::Play => {
            editing(event, session).map(|value| Action::Session(SessionAction::Edit(value)))
        }
        _ if has_command => None,
        _ => playing(event),
    }
}

/// Returns the action that turns an activity's page on Page Down or Page Up, once the board has no
/// step left in that direction.
fn page_turn(event: &KeyboardEvent, run: &Run) -> Option<Action> {
    let (step, (first, last)) = (run.session.step(), run.session.range());
    let page = match event.key().as_str() {
        "PageDown" if !run.has_board() || step == last => run.page + 1,
        "PageUp" if !run.has_board() || step == first => run.page.checked_sub(1)?,
        _ => return None,
    };
    Some(Action::Run(RunAction::Turn(page)))
}

/// Returns whether a key would type or erase a character in a text box.
fn writes(event: &KeyboardEvent) -> bool {
    let key = event.key();
    key.chars().count() == 1 || matches!(key.as_str(), "Backspace" | "Delete")
}

/// Returns whether the focus is on the board, on a control that works the board, or on no control.
fn is_at_board(event: &KeyboardEvent, session: &Session) -> bool {
    let is_in = |selector| target_within(event, selector).is_some();
    let steps_or_presents = session.play().is_none() || session.settings.is_presenting;
    !is_in("a, button, input, select, summary, textarea")
        || is_in(".tray, .pad")
        || steps_or_presents && is_in(".transport, .narration, .details")
}

/// Returns whether a number is partly typed in Play.
fn has_draft(session: &Session) -> bool {
    session.play().is_some_and(|play| !play.draft.is_empty())
}

/// Returns whether a typed letter would go into the chosen cell.
fn takes_letters(session: &Session) -> bool {
    session.play().is_some_and(|play| {
        let work = play.work();
        play.chosen.is_some() && (!work.has_task() || !work.cells.labels().is_empty())
    })
}

/// Returns whether the key was pressed in a text box or a drop-down list.
fn is_typing(event: &KeyboardEvent) -> bool {
    target_within(event, "select, textarea, input:not([type=range])").is_some()
}

/// Returns the edit that a key makes in Play.
fn editing(event: &KeyboardEvent, session: &Session) -> Option<Edit> {
    let (key, has_command) = (event.key(), event.ctrl_key() || event.meta_key());
    // Dropping the x of "2x" would leave a number that the pupil did not type.
    let is_for_cell = |character: char| match character {
        ' ' => has_draft(session) && target_within(event, "button, a").is_none(),
        _ if "0123456789-./,".contains(narrow(character)) => true,
        _ => session.play().is_some_and(|play| play.chosen.is_some()),
    };
    Some(match key.as_str() {
        _ if is_typing(event) => return None,
        "z" | "Z" if has_command && event.shift_key() => Edit::Redo,
        "z" | "Z" if has_command => Edit::Undo,
        "y" if has_command => Edit::Redo,
        _ if has_command => return None,
        "Backspace" => Edit::Backspace,
        "Delete" => Edit::Erase,
        _ => Edit::Type(key.parse().ok().filter(|&character| is_for_cell(character))?),
    })
}

/// Returns the action of a key that steps through a replay, or plays or pauses it.
fn playing(event: &KeyboardEvent) -> Option<Action> {
    let is_in = |selector| target_within(event, selector).is_some();
    Some(Action::Session(SessionAction::Go(match event.key().as_str() {
        // A clicker sends Page Down and Page Up, which must work wherever the focus is.
        "PageDown" if event.shift_key() => Move::NextPhase,
        "PageDown" => Move::Next,
        "PageUp" => Move::Back,
        // A drop-down list keeps Up and Down. Left and Right must step again once an option is
        // chosen.
        key if is_typing(event)
            && !(is_in("select") && matches!(key, "ArrowLeft" | "ArrowRight")) =>
        {
            return None;
        }
        "ArrowUp" | "ArrowDown" if is_in(".scrolls, .details[tabindex]") => return None,
        " " if is_in("button, a") => return None,
        " " => return Some(Action::Session(SessionAction::TogglePlay)),
        "ArrowRight" if event.shift_key() => Move::NextPhase,
        "ArrowUp" if is_in("input") => Move::Next,
        "ArrowDown" if is_in("input") => Move::Back,
        "ArrowRight" | "ArrowDown" => Move::Next,
        "ArrowLeft" | "ArrowUp" => Move::Back,
        "Home" => Move::First,
        "End" => Move::Last,
        _ => return None,
    })))
}
