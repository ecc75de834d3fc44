//! The keys that drive the player.

use web_sys::KeyboardEvent;

use super::dom::target_within;
use crate::state::{Action, Move};

/// What a key does, unless the focused control has its own use for it.
pub(super) fn action_for(event: &KeyboardEvent) -> Option<Action> {
    if event.default_prevented()
        || event.alt_key()
        || event.ctrl_key()
        || event.meta_key()
        || event.is_composing()
    {
        return None;
    }
    let is_in = |selector| target_within(event, selector).is_some();
    Some(match event.key().as_str() {
        // A clicker sends these, and must work wherever the focus is.
        "PageDown" if event.shift_key() => Action::Go(Move::NextPhase),
        "PageDown" => Action::Go(Move::Next),
        "PageUp" => Action::Go(Move::Back),
        "Escape" => Action::Choose(None),
        _ if is_in("select, textarea, input:not([type=range])") => return None,
        "ArrowUp" | "ArrowDown" if is_in(".scrolls") => return None,
        " " if is_in("button, a") => return None,
        " " => Action::TogglePlay,
        "ArrowRight" if event.shift_key() => Action::Go(Move::NextPhase),
        "ArrowUp" if is_in("input") => Action::Go(Move::Next),
        "ArrowDown" if is_in("input") => Action::Go(Move::Back),
        "ArrowRight" | "ArrowDown" => Action::Go(Move::Next),
        "ArrowLeft" | "ArrowUp" => Action::Go(Move::Back),
        "Home" => Action::Go(Move::First),
        "End" => Action::Go(Move::Last),
        _ => return None,
    })
}
