//! Opens and closes the second window, in which the presenter sees her notes.
//!
//! The window loads nothing. It is a blank page into which this app draws through a Yew portal, so
//! it works offline and from a file, and has no state of its own to lose when it is closed.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Window};
use yew::prelude::*;
use zongheng_core::text::{id, message};
use zongheng_state::Action;

use crate::web::instance::Instance;
use crate::web::ui::Ui;

#[wasm_bindgen]
extern "C" {
    /// Opens a blank window with a stylesheet, and returns an element in it. Returns `None` if the
    /// browser forbids the window. It is defined in `static/element/element.js`.
    #[wasm_bindgen(js_name = openBlankWindow, catch)]
    fn open_blank_window(css: &str) -> Result<Option<Element>, JsValue>;
}

/// An `OpenWindow` is the second window. Dropping it closes the window.
struct OpenWindow {
    window: Window,
    /// The element in the window that the app draws into.
    host: Element,
    listeners: Vec<EventListener>,
}

impl OpenWindow {
    /// Opens the window. `on_key` gets its keys, since a clicker sends them to whichever window has
    /// the focus. `on_gone` is called when it is closed or reloaded.
    fn new(on_key: Callback<KeyboardEvent>, on_gone: Callback<()>) -> Option<Self> {
        let host = open_blank_window(&Instance::styles()).ok()??;
        let window = host.owner_document()?.default_view()?;
        let gone = EventListener::new(&window, "pagehide", move |_| on_gone.emit(()));
        let options = EventListenerOptions::enable_prevent_default();
        // The event belongs to the other window, so `instanceof` would not recognise it.
        let keys = EventListener::new_with_options(&window, "keydown", options, move |event| {
            on_key.emit(event.clone().unchecked_into());
        });
        // No render follows the end of the main page, so this window is closed at once.
        let follower = window.clone();
        let with_main = EventListener::new(&web_sys::window()?.into(), "pagehide", move |_| {
            drop(follower.close())
        });
        let listeners = vec![keys, gone, with_main];
        Some(Self { window, host, listeners })
    }
}

impl Drop for OpenWindow {
    fn drop(&mut self) {
        self.listeners.clear();
        let _ = self.window.close();
    }
}

/// Returns the element to draw the notes into while their window is open, and the click handler
/// that opens or closes the window. The window closes when presenting ends.
#[hook]
pub(in crate::web::components) fn use_notes_window(
    ui: &Ui,
    is_presenting: bool,
    on_key: Callback<KeyboardEvent>,
) -> (Option<Element>, Callback<MouseEvent>) {
    let open = use_state(|| None::<Rc<OpenWindow>>);
    let latest_on_key = use_mut_ref(Callback::noop);
    latest_on_key.replace(on_key);
    let setter = open.setter();
    use_effect_with(!is_presenting && open.is_some(), move |&is_left_over| {
        if is_left_over {
            setter.set(None);
        }
    });
    let host = open.as_ref().map(|open| open.host.clone());
    if let Some(document) = host.as_ref().and_then(|host| host.owner_document()) {
        document.set_title(&ui.word(id!("notes-title")));
    }

    let (is_open, setter, dispatch) = (open.is_some(), open.setter(), ui.dispatch.clone());
    // Browsers allow a new window only during a click, so this is not left to an effect.
    let toggle = Callback::from(move |_| {
        if is_open {
            return setter.set(None);
        }
        let (latest, closer) = (latest_on_key.clone(), setter.clone());
        let on_key = Callback::from(move |event| {
            let on_key: Callback<KeyboardEvent> = latest.borrow().clone();
            on_key.emit(event);
        });
        match OpenWindow::new(on_key, Callback::from(move |()| closer.set(None))) {
            Some(window) => setter.set(Some(window.into())),
            None => dispatch.emit(Action::Notify(message!("notes-window-blocked"))),
        }
    });
    (host, toggle)
}
