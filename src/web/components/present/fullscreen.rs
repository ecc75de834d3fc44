//! Follows the browser's full-screen mode while presenting.

use gloo::events::EventListener;
use yew::prelude::*;
use zongheng_state::SessionAction;

use crate::web::dom::field;
use crate::web::ui::Ui;

/// `Fullscreen` says how the app stands with the browser's full-screen mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::web::components) enum Fullscreen {
    On,
    Off,
    /// The frame that holds the app may not fill the screen.
    Forbidden,
    /// The browser has no such mode, as on an iPhone.
    Absent,
}

/// Returns how the app stands with full screen, and ends presenting when the browser leaves it.
/// Browsers also leave it whenever a window opens, so presenting goes on if `has_second_window`.
#[hook]
pub(in crate::web::components) fn use_fullscreen(
    ui: &Ui,
    is_presenting: bool,
    has_second_window: bool,
) -> Fullscreen {
    let (dispatch, redraw) = (ui.dispatch.clone(), use_force_update());
    use_effect_with((is_presenting, has_second_window), move |&(is_presenting, goes_on)| {
        // The browser keeps Escape for itself, and reports only that full screen has ended.
        let listener = is_presenting.then(|| {
            let document = web_sys::window()?.document()?;
            Some(EventListener::new(&document.clone(), "fullscreenchange", move |_| {
                if document.fullscreen_element().is_none() && !goes_on {
                    dispatch.emit(SessionAction::Present(false).into());
                }
                redraw.force_update();
            }))
        });
        move || drop(listener)
    });
    let Some(document) = web_sys::window().and_then(|window| window.document()) else {
        return Fullscreen::Absent;
    };
    match field(&document, "fullscreenEnabled") {
        None => Fullscreen::Absent,
        Some(enabled) if enabled.is_falsy() => Fullscreen::Forbidden,
        Some(_) if document.fullscreen_element().is_some() => Fullscreen::On,
        Some(_) => Fullscreen::Off,
    }
}
