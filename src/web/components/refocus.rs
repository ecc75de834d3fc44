//! Decides where the keyboard focus goes after a press, or when a render removes the focused
//! element. Keyboard shortcuts work only while the focus is inside the app.

use web_sys::Element;
use yew::prelude::*;
use zongheng_state::View;

use crate::web::dom::{find, focus, target_within};

/// A CSS selector for the buttons that may disappear when they are pressed.
const PASSING: &str = ".offers button, .controls > button, .tiles [data-sign=''], .tray button, .menu button, \
    .header > .button, .shelf button, .own-table, .stop-presenting";

/// Moves the focus after a click. After a press by pointer it goes back to the app, so that Space
/// still means play, or to a board or a table that the pupil is filling. A button that may disappear hands the
/// focus on too, however it was pressed.
pub(super) fn refocus(root: &Element, event: &MouseEvent, view: View, is_presenting: bool) {
    let is_in = |selector| target_within(event, selector).is_some();
    let is_by_pointer = event.detail() > 0;
    let is_press = is_by_pointer && is_in("button:not(.keeps-focus), .board");
    if is_in("dialog") || !(is_in(PASSING) || is_press) {
        return;
    }
    if let Some(table) = find(root, ".blanks") {
        return focus(&table);
    }
    let is_for_board = match view {
        View::Play => true,
        // Some clickers send arrow keys, which the board would keep.
        View::Try => !is_by_pointer || is_in(".board") && !is_presenting,
        View::Watch | View::Why | View::Explore => !is_by_pointer && is_in(".tiles"),
    };
    let board = if is_for_board { find(root, ".cells") } else { None };
    focus(board.as_ref().unwrap_or(root));
}

/// Focuses the app if nothing in it has the focus after a dialog has closed. A dialog gives the
/// focus back to the control that opened it, but that control may have gone.
pub(super) fn focus_app_if_lost(dialog: &Element) {
    let root = dialog.closest(".app").ok().flatten();
    root.filter(|root| find(root, ":focus:not(dialog, dialog *)").is_none()).inspect(focus);
}

/// Returns whether the focus is on or inside `part`. It avoids `:focus-within`, which Chromium
/// stops at a modal dialog.
fn holds_focus(part: &Element) -> bool {
    part.matches(":focus").unwrap_or(false) || find(part, ":focus").is_some()
}

/// A `PendingCheck` is what [`use_kept_focus`] noted before a render, for its check afterwards.
#[derive(Default)]
struct PendingCheck {
    /// The part, if it held the focus before the render.
    held: Option<Element>,
    /// Whether a control may have been hidden. A mere step hides nothing, and so needs no
    /// measuring.
    is_restyled: bool,
}

/// Rescues the focus when a render removes the focused control in `part`, or hides that control as
/// `layout_key` changes. The focus then goes to the app's open dialog, or else to the app.
#[hook]
pub(super) fn use_kept_focus<L: PartialEq + 'static>(part: &NodeRef, layout_key: L) {
    // Yew drops an effect if another render comes first, so what it must do is kept until it runs.
    let pending = use_mut_ref(PendingCheck::default);
    use_memo(layout_key, |_| pending.borrow_mut().is_restyled = true);
    if let Some(part) = part.cast().filter(holds_focus) {
        pending.borrow_mut().held = Some(part);
    }
    use_effect(move || {
        let PendingCheck { held, is_restyled } = pending.take();
        // A control that a style has just hidden keeps the focus until the next frame.
        let is_hidden = |control: Element| control.get_bounding_client_rect().width() == 0.0;
        let is_lost = |part: &_| {
            !holds_focus(part) || is_restyled && find(part, ":focus").is_some_and(is_hidden)
        };
        if let Some(root) = held.filter(is_lost).and_then(|part| part.closest(".app").ok()?) {
            focus(&find(&root, "dialog[open]").unwrap_or(root));
        }
    });
}
