//! Sends a press on the number pad or the tray to the answer box, when that is where the pupil is
//! writing. On a phone the pad lies directly under that box.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::web::dom::{find, target_within};

/// An `AnswerKey` is what a key of the pad does in the answer box.
#[derive(Clone)]
pub(super) enum AnswerKey {
    Text(String),
    Backspace,
    /// Presses the box's Check button.
    Enter,
}

/// Returns a click handler that presses `key` in the answer box, if that box has the focus or if it
/// exists and `is_default` is true. Otherwise the handler calls `on_board`.
pub(super) fn on_press(
    key: AnswerKey,
    is_default: bool,
    on_board: Callback<MouseEvent>,
) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| match answer_box(&event, is_default) {
        Some(input) => {
            // The app would otherwise hand the focus to the board.
            event.stop_propagation();
            press(&input, &key);
        }
        None => on_board.emit(event),
    })
}

/// Keeps the focus in the answer box when a key is pressed, as a `mousedown` handler.
pub(super) fn keep_focus(event: MouseEvent) {
    if answer_box(&event, false).is_some() && target_within(&event, "button").is_some() {
        event.prevent_default();
    }
}

/// Returns the answer box if it has the focus, or with `is_default` whenever it exists.
fn answer_box(event: &MouseEvent, is_default: bool) -> Option<HtmlInputElement> {
    let app = target_within(event, ".app")?;
    let any = || find(&app, ".answer input").filter(|_| is_default);
    find(&app, ".answer:focus-within input").or_else(any).map(JsCast::unchecked_into)
}

/// Applies a key at the box's selection, or at the end of its text if the box lacks the focus.
fn press(input: &HtmlInputElement, key: &AnswerKey) -> Option<()> {
    let length = input.value().encode_utf16().count() as u32;
    let selection = input.selection_start().ok()?.zip(input.selection_end().ok()?);
    let (start, end) =
        selection.filter(|_| input.matches(":focus").unwrap_or(false)).unwrap_or((length, length));
    let (text, start) = match key {
        AnswerKey::Text(text) => (text.as_str(), start),
        AnswerKey::Backspace => ("", if start == end { start.saturating_sub(1) } else { start }),
        AnswerKey::Enter => {
            input.next_element_sibling()?.unchecked_into::<HtmlElement>().click();
            return Some(());
        }
    };
    input.set_range_text_with_start_and_end(text, start, end).ok()?;
    let cursor = start + text.encode_utf16().count() as u32;
    input.set_selection_range(cursor, cursor).ok()
}
