//! Keeps the address bar, the title and the history of the app's own page in step with the state.
//!
//! The state is written into the URL fragment after each action, and a fragment that the user
//! changes is opened as a link. Browsers limit how often a page may write its history, so writes
//! are throttled. An embedded element has no `Address`, and leaves its host's URL alone.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::Window;
use yew::Callback;
use zongheng_core::text::{Argument, message};
use zongheng_draw::Density;
use zongheng_state::{Action, Keys, Menu, Origin, State, foreign_query, keys_at};

use super::dom::{field, is_framed, random_seed};

/// An `Allowance` is a rate limit on history writes: a burst at once, and after that one write in
/// each interval. Safari stops a page that writes 100 times in 30 seconds, and it counts the writes
/// of the page's frames too.
#[derive(Clone, Copy)]
struct Allowance {
    burst: f64,
    interval_millis: f64,
}

const PAGE_ALLOWANCE: Allowance = Allowance { burst: 30.0, interval_millis: 450.0 };
/// A frame writes seldom, which leaves most of the shared limit to the host page and its other
/// frames.
const FRAME_ALLOWANCE: Allowance = Allowance { burst: 0.0, interval_millis: 5000.0 };
/// The delay before a step of a dense board is written. A write costs the browser as much as
/// drawing the step, so the step is drawn first.
const DENSE_STEP_MILLIS: f64 = 60.0;
/// The key in `sessionStorage` of a write that had not been made when the page was left. The value
/// is the page's URL, a newline, and the fragment that it was about to be given.
const UNWRITTEN: &str = "zongheng:unwritten";

/// An `Address` is the two-way connection between the state and the page's URL.
#[derive(Default)]
pub(super) struct Address {
    /// The time, in milliseconds since the epoch, until which the writes so far use up the
    /// allowance.
    busy_until: Cell<f64>,
    /// The timer of a write that is waiting for the allowance.
    late_write: RefCell<Option<Timeout>>,
    /// The fragment that the present history entry should hold.
    wanted: RefCell<String>,
    /// Whether the next write adds a history entry instead of replacing the current entry.
    is_new_place: Cell<bool>,
    /// The origin of a change that came from the URL, while that change is being applied.
    reading: Cell<Option<Origin>>,
    /// A random number that identifies this visit. It is stored with each history entry that the
    /// app has made since a link was last followed, so that Back can be told from a new link.
    visit: Cell<f64>,
    listeners: RefCell<Vec<EventListener>>,
}

fn allowance() -> Allowance {
    if is_framed() { FRAME_ALLOWANCE } else { PAGE_ALLOWANCE }
}

/// Makes the write that was still waiting when the page was reloaded, and returns the new URL.
/// Returns `None` if there was no such write.
pub(super) fn catch_up(href: &str) -> Option<String> {
    let window = web_sys::window()?;
    let storage = window.session_storage().ok()??;
    let kept = storage.get_item(UNWRITTEN).ok()??;
    storage.remove_item(UNWRITTEN).ok()?;
    let (left, fragment) = kept.split_once('\n')?;
    // After a reload the URL may differ, because the old page can write once the reload has begun.
    if left != href && !is_reload(&window) {
        return None;
    }
    let (history, url) = (window.history().ok()?, with_fragment(href, fragment));
    history.replace_state_with_url(&history.state().ok()?, "", Some(&url)).ok()?;
    Some(url)
}

fn is_reload(window: &Window) -> bool {
    let entry = window.performance().map(|clock| clock.get_entries_by_type("navigation").get(0));
    entry.and_then(|entry| field(&entry, "type")).is_some_and(|kind| kind == "reload")
}

/// Returns `href` with a new fragment, and with only those query parameters that are not the app's.
fn with_fragment(href: &str, fragment: &str) -> String {
    let page = href.split('#').next().unwrap_or_default();
    let (path, query) = page.split_once('?').unwrap_or((page, ""));
    format!("{path}{}{fragment}", foreign_query(query))
}

/// Returns the visit number stored in the current history entry, if the app made that entry.
fn visit_of_entry(window: &Window) -> Option<f64> {
    window.history().ok()?.state().ok()?.as_f64()
}

impl Address {
    /// Starts listening for changes of the URL, and sets the page's title. `start` holds the keys
    /// to open when the URL has none.
    pub fn attach(state: &State, start: Keys, dispatch: Callback<Action>) -> Rc<Self> {
        let address = Rc::new(Self { wanted: state.fragment().into(), ..Self::default() });
        if let Some(window) = web_sys::window() {
            address.join_visit(&window);
            address.listen(&window, "hashchange", move |address, window| {
                let Ok(href) = window.location().href() else { return };
                let origin = address.join_visit(window);
                address.late_write.take();
                address.is_new_place.set(false);
                address.reading.set(Some(origin));
                let (keys, by_address) = keys_at(&href, &start);
                dispatch.emit(Action::Open(
                    keys,
                    if origin == Origin::History { origin } else { by_address },
                ));
            });
            address.listen(&window, "pagehide", |address, window| {
                address.keep_unwritten(window);
            });
        }
        describe_page(state);
        address
    }

    /// Adds a listener to the window, which lives as long as this `Address`.
    fn listen(
        self: &Rc<Self>,
        window: &Window,
        name: &'static str,
        handle: impl Fn(&Self, &Window) + 'static,
    ) {
        let (weak, own_window) = (Rc::downgrade(self), window.clone());
        self.listeners.borrow_mut().push(EventListener::new(window, name, move |_| {
            if let Some(address) = weak.upgrade() {
                handle(&address, &own_window);
            }
        }));
    }

    /// Adopts the visit number of the current history entry. Returns [`Origin::History`] if that
    /// visit was already under way, and [`Origin::Visit`] otherwise.
    fn join_visit(&self, window: &Window) -> Origin {
        let visit = visit_of_entry(window).unwrap_or_else(|| f64::from(random_seed()) + 1.0);
        if self.visit.replace(visit) == visit { Origin::History } else { Origin::Visit }
    }

    /// Saves a waiting or very recent write for [`catch_up`] as the page is left. A reload has
    /// already chosen its URL by then, so writing the history would be too late.
    fn keep_unwritten(&self, window: &Window) -> Option<()> {
        let has_just_written = self.busy_until.get() > js_sys::Date::now();
        if (self.late_write.borrow().is_none() && !has_just_written) || is_framed() {
            return None;
        }
        let text = format!("{}\n{}", window.location().href().ok()?, self.wanted.borrow());
        window.session_storage().ok()??.set_item(UNWRITTEN, &text).ok()
    }

    /// Brings the URL and the title up to date after an action. With `is_new_place` the write adds
    /// a history entry, so that Back returns to the previous place. Otherwise it replaces the
    /// entry.
    pub fn follow(self: &Rc<Self>, state: &State, before: &State, is_new_place: bool) {
        let is_only_a_step = state.revision == before.revision;
        if !is_only_a_step {
            describe_page(state);
        }
        let reading = self.reading.take();
        // A playing frame writes nothing: many frames may play at once, and a replay holds nobody's
        // work.
        if is_framed() && state.session().playback.is_playing() {
            return;
        }
        let Some(window) = web_sys::window() else { return };
        let fragment = state.fragment();
        let left = self.wanted.replace(fragment.clone());
        let is_in_address = || window.location().hash().is_ok_and(|hash| hash == fragment);
        let is_up_to_date = match reading {
            // The link that opened an activity does not name the attempt, which a reload needs.
            None if state.run.is_some() && self.late_write.borrow().is_none() => is_in_address(),
            None => left == fragment,
            // The history entry may hold an older board than the board that stays on screen.
            Some(Origin::History) => is_in_address(),
            Some(_) => true,
        };
        if is_up_to_date {
            return;
        }
        let is_new_place = is_new_place && reading.is_none() && !is_framed();
        // The entry that is being left first gets the write that was waiting for it.
        if self.late_write.take().is_some() && is_new_place && !self.is_new_place.get() {
            self.write(&window, &left);
        }
        self.is_new_place.set(self.is_new_place.get() || is_new_place);
        let Allowance { burst, interval_millis } = allowance();
        let mut wait = self.busy_until.get() - js_sys::Date::now() - burst * interval_millis;
        if is_only_a_step && Density::of(state.session().size()) == Density::Dense {
            wait = wait.max(DENSE_STEP_MILLIS);
        }
        if wait <= 0.0 {
            self.write(&window, &fragment);
        } else {
            self.write_late(window, fragment, wait);
        }
    }

    /// Writes `fragment` after a delay, unless the URL has changed in the meantime.
    fn write_late(self: &Rc<Self>, window: Window, fragment: String, millis: f64) {
        let (weak, href) = (Rc::downgrade(self), window.location().href().ok());
        self.late_write.replace(Some(Timeout::new(millis as u32, move || {
            // The timer can fire between a change of the URL and its `hashchange` event.
            let is_unchanged = window.location().href().ok() == href;
            if let Some(address) = weak.upgrade() {
                let _fired = address.late_write.take();
                if is_unchanged {
                    address.write(&window, &fragment);
                }
            }
        })));
    }

    /// Writes `fragment` to the history now, and charges the write to the allowance.
    fn write(&self, window: &Window, fragment: &str) {
        let start = self.busy_until.get().max(js_sys::Date::now());
        self.busy_until.set(start + allowance().interval_millis);
        let (Ok(history), Ok(href)) = (window.history(), window.location().href()) else { return };
        let (url, visit) = (with_fragment(&href, fragment), JsValue::from(self.visit.get()));
        // A sandbox may forbid history writes, and the app works without them.
        if self.is_new_place.take() {
            if visit_of_entry(window).is_none() {
                let _ = history.replace_state(&visit, "");
            }
            let _ = history.push_state_with_url(&visit, "", Some(&url));
        } else {
            let _ = history.replace_state_with_url(&visit, "", Some(&url));
        }
    }
}

/// Sets the document's title and language to those of what is on screen.
fn describe_page(state: &State) {
    let Some(document) = web_sys::window().and_then(|window| window.document()) else { return };
    let session = state.session();
    let method =
        session.replay().and_then(|replay| replay.subject.outline()).map(|outline| outline.name);
    let lesson = session.lesson().map(|lesson| lesson.definition.name);
    let method = Argument::Name(lesson.or(method).unwrap_or(session.subject.topic.profile().name));
    let say = |message| session.language().say(&message).to_string();
    let level = state.level.as_ref().map(|level| level.challenge.title());
    let place = level.or(state.menu().map(Menu::title));
    let title = match (&state.run, place) {
        (Some(run), _) => run.activity.name(session.language()),
        _ if state.menu() == Some(Menu::Home) => say(message!("home-name")),
        (None, Some(place)) => say(message!("place-title", place)),
        (None, None) => say(message!("page-title", method, n = session.size())),
    };
    if document.title() != title {
        document.set_title(&title);
        if let Some(root) = document.document_element() {
            let _ = root.set_attribute("lang", session.language().tag());
        }
    }
}
