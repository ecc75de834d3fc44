//! Ties the app's own page to its address bar, title and history.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::Window;
use zongheng_core::choice::Choice;
use zongheng_core::text::{Argument, message};

use super::board::is_dense;
use super::dom::is_framed;
use super::ui::Ui;
use crate::state::{Action, State, Subject, View, foreign_query, read_link};

/// How often the history may be written: a burst at once, and after that once in each interval.
/// Safari stops a page that writes it 100 times in 30 seconds, and counts its frames' writes too.
#[derive(Clone, Copy)]
struct Allowance {
    burst: f64,
    interval_millis: f64,
}

const PAGE_ALLOWANCE: Allowance = Allowance { burst: 30.0, interval_millis: 450.0 };
/// The rest is left to the host, and to its other frames.
const FRAME_ALLOWANCE: Allowance = Allowance { burst: 0.0, interval_millis: 5000.0 };
/// A write costs the browser as much as a whole step, so on a dense board the step is shown first.
const DENSE_STEP_MILLIS: f64 = 60.0;

#[derive(Default)]
pub(super) struct Address {
    /// The time by which the writes so far are paid off.
    busy_until: Cell<f64>,
    late_write: Cell<Option<Timeout>>,
    /// The fragment that the present history entry should hold.
    wanted: RefCell<String>,
    /// Whether the next write makes a new entry.
    is_new_place: Cell<bool>,
    /// Set while a change that came from the address is being applied.
    is_reading: Cell<bool>,
    listener: Cell<Option<EventListener>>,
}

fn allowance() -> Allowance {
    if is_framed() { FRAME_ALLOWANCE } else { PAGE_ALLOWANCE }
}

impl Address {
    pub fn attach(ui: &Ui) -> Rc<Self> {
        let address = Rc::new(Self { wanted: ui.state.fragment().into(), ..Self::default() });
        let (weak, dispatch) = (Rc::downgrade(&address), ui.dispatch.clone());
        address.listener.set(web_sys::window().map(|window| {
            EventListener::new(&window.clone(), "hashchange", move |_| {
                if let (Some(address), Ok(href)) = (weak.upgrade(), window.location().href()) {
                    address.late_write.take();
                    address.is_new_place.set(false);
                    address.is_reading.set(true);
                    dispatch.emit(Action::Open(read_link(&href)));
                }
            })
        }));
        describe_page(ui);
        address
    }

    /// Another subject, view or lesson is a new entry, so that Back returns to the last. Steps replace the entry.
    pub fn follow(self: &Rc<Self>, ui: &Ui, before: &State) {
        if ui.state.revision != before.revision {
            describe_page(ui);
        }
        // Many frames may play at once, with nobody's work in them.
        if is_framed() && ui.state.playback.is_playing() {
            self.is_reading.set(false);
            return;
        }
        let fragment = ui.state.fragment();
        let left = self.wanted.replace(fragment.clone());
        if self.is_reading.take() || left == fragment {
            return;
        }
        let Some(window) = web_sys::window() else { return };
        let is_new_place = place(&ui.state) != place(before) && !is_framed();
        // The entry that is being left gets its last step.
        if self.late_write.take().is_some() && is_new_place && !self.is_new_place.get() {
            self.write(&window, &left);
        }
        self.is_new_place.set(self.is_new_place.get() || is_new_place);
        let Allowance { burst, interval_millis } = allowance();
        let mut wait = self.busy_until.get() - js_sys::Date::now() - burst * interval_millis;
        if is_dense(ui.screen.picture.n) && ui.state.revision == before.revision {
            wait = wait.max(DENSE_STEP_MILLIS);
        }
        if wait <= 0.0 {
            self.write(&window, &fragment);
        } else {
            self.write_late(window, fragment, wait);
        }
    }

    fn write_late(self: &Rc<Self>, window: Window, fragment: String, millis: f64) {
        let (weak, href) = (Rc::downgrade(self), window.location().href().ok());
        self.late_write.set(Some(Timeout::new(millis as u32, move || {
            // The timer can come between a new address and the event that tells of it.
            let is_unchanged = window.location().href().ok() == href;
            if let Some(address) = weak.upgrade() {
                let _fired = address.late_write.take();
                if is_unchanged {
                    address.write(&window, &fragment);
                }
            }
        })));
    }

    fn write(&self, window: &Window, fragment: &str) {
        let start = self.busy_until.get().max(js_sys::Date::now());
        self.busy_until.set(start + allowance().interval_millis);
        let (Ok(history), Ok(href)) = (window.history(), window.location().href()) else { return };
        let page = href.split('#').next().unwrap_or_default();
        let (path, query) = page.split_once('?').unwrap_or((page, ""));
        let url = format!("{path}{}{fragment}", foreign_query(query));
        // A sandbox may forbid this, and the app carries on without.
        let _ = if self.is_new_place.take() {
            history.push_state_with_url(&JsValue::NULL, "", Some(&url))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&url))
        };
    }
}

fn place(state: &State) -> (Subject, View, Option<&'static str>) {
    (state.subject, state.view, state.course.as_ref().map(|course| course.lesson.id))
}

fn describe_page(ui: &Ui) {
    let Some(document) = web_sys::window().and_then(|window| window.document()) else { return };
    let subject = ui.state.subject;
    let outline = subject.outline().filter(|_| ui.state.view.has_replay());
    let lesson = ui.state.course.as_ref().map(|course| course.lesson.name);
    let name = lesson.or(outline.map(|outline| outline.name));
    let method = Argument::Name(name.unwrap_or(subject.topic.label()));
    let title = ui.text(&message!("page-title", method, n = ui.state.size()));
    if document.title() != title.as_str() {
        document.set_title(&title);
        if let Some(root) = document.document_element() {
            let _ = root.set_attribute("lang", ui.state.language().tag());
        }
    }
}
