//! The interface between the custom element in `static/element` and the Rust app. Each
//! `<zongheng-board>` owns one [`Instance`], and forwards its life cycle and its methods to it.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, Node};
use zongheng_core::Key;
use zongheng_core::text::Language;
use zongheng_state::{
    Action, Keys, Launch, Origin, SessionAction, State, Surroundings, keys_at, read_link,
};

use super::course_system::CourseSystem;
use super::dom::{is_framed, random_seed, today};
use super::store::Store;
use crate::web::address::catch_up;
use crate::web::storage::Storage;
use crate::web::store::start_keys;

/// An `Instance` is one board with its state. It outlives an unmount, so that a board keeps its
/// state when its element is moved within the page.
#[wasm_bindgen]
pub struct Instance(Rc<Store>);

#[wasm_bindgen]
impl Instance {
    /// Creates the board for the element `host`. `base` is the URL of the app's page, from which
    /// links are made. `link` is where an earlier instance of the same element left off, if any.
    #[wasm_bindgen(constructor)]
    pub fn new(host: HtmlElement, base: String, link: Option<String>) -> Self {
        let is_page = host.has_attribute("page");
        let (keys, origin) = match link {
            Some(link) => (read_link(&link), Origin::Visit),
            None if is_page => {
                keys_at(&catch_up(&base).unwrap_or_else(|| base.clone()), &start_keys(&host))
            }
            None => (attributes(&host), Origin::Visit),
        };
        // A course system replaces the browser's storage: it keeps each pupil's work, whereas many
        // pupils may share a browser.
        let (course_system, held) =
            host.has_attribute("scorm").then(CourseSystem::find).flatten().unzip();
        let (storage, records) =
            held.map_or_else(|| Storage::open(&keys, is_page), |held| (None, held));
        let launch = Launch {
            surroundings: Surroundings { is_page, language: language_around(&host, is_page) },
            records,
            origin,
            seed: u64::from(random_seed()) << 32 | u64::from(random_seed()),
            is_in_course_system: course_system.is_some(),
            has_home: is_page && !is_framed() && start_keys(&host).0.is_empty(),
            today: today(),
        };
        let mut state = State::launch(launch, &keys);
        storage.iter().for_each(|storage| state.write_changes(storage));
        let page = base.split(['#', '?']).next().unwrap_or_default();
        Self(Store::new(host, page, state, storage, course_system))
    }

    /// Returns the stylesheet for the element's shadow root.
    pub fn styles() -> String {
        super::board::stylesheet() + include_str!(concat!(env!("OUT_DIR"), "/app.css"))
    }

    /// Draws the app as the last child of `parent`, and starts its timers.
    pub fn mount(&self, parent: &Node) {
        self.0.mount(parent);
        if !self.0.current().state.session().surroundings.is_page {
            self.0.dispatch(SessionAction::SurroundWith(language_around(self.0.host(), false)));
        }
    }

    /// Removes the app from the page, and frees its timers, workers and listeners.
    pub fn unmount(&self) {
        self.0.unmount();
    }

    /// Applies the new value of an attribute. An attribute that is not a link key is ignored.
    #[wasm_bindgen(js_name = attributeChanged)]
    pub fn attribute_changed(&self, name: &str) {
        if let Ok(key) = name.parse::<Key>() {
            // On the app's own page the address holds the keys that no attribute gives.
            let mut keys = attributes(self.0.host());
            if self.0.current().state.session().surroundings.is_page {
                keys.0.extend(read_link(&self.0.current().state.fragment()).0.into_iter().filter(
                    |(key, _)| !matches!(key, Key::Step | Key::Menu | Key::Level | Key::Day),
                ));
            }
            self.0.dispatch(Action::ChangeKey(key, keys));
        }
    }

    /// Opens a link, or just the keys of a link. The controls stay as they are unless the link
    /// names others.
    pub fn open(&self, link: &str) {
        self.0.dispatch(Action::Open(read_link(&format!("#{link}")), Origin::Script));
    }

    /// Starts an autoplay again, unless the user has taken over the playback.
    #[wasm_bindgen(js_name = restartAutoplay)]
    pub fn restart_autoplay(&self) {
        self.0.dispatch(SessionAction::RestartAutoplay);
    }

    /// Tells the board whether anyone can see it, so that it does not play while hidden.
    #[wasm_bindgen(js_name = setShown)]
    pub fn set_shown(&self, is_shown: bool) {
        self.0.dispatch(SessionAction::SetShown(is_shown));
    }

    /// Returns the value of the element's `state` property.
    pub fn state(&self) -> JsValue {
        self.0.describe()
    }

    /// Goes to a step, or to the nearest step that exists.
    pub fn seek(&self, step: f64) {
        self.0.dispatch(SessionAction::Seek(step as usize));
    }

    /// Starts the replay, from the beginning if it is at its end.
    pub fn play(&self) {
        self.0.dispatch(SessionAction::Play);
    }

    /// Pauses the replay at the current step.
    pub fn pause(&self) {
        self.0.dispatch(SessionAction::Pause);
    }
}

/// Returns the link keys that the element's attributes give.
fn attributes(host: &Element) -> Keys {
    Keys::gather(&|key| host.get_attribute(key))
}

/// Returns the language to use when no key names one. An embedded element prefers its host page's
/// language. Then come the browser's languages that the app has, and finally English.
fn language_around(host: &Element, is_page: bool) -> Language {
    let parent = if is_page { None } else { host.parent_element() };
    let around = parent.and_then(|parent| parent.closest("[lang]").ok()?);
    let browsers =
        web_sys::window().map(|window| window.navigator().languages()).unwrap_or_default();
    let mut tags = around
        .and_then(|element| element.get_attribute("lang"))
        .into_iter()
        .chain(browsers.iter().filter_map(|tag| tag.as_string()));
    tags.find_map(|tag| Language::for_tag(&tag)).unwrap_or(Language::ENGLISH)
}
