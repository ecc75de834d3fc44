//! One board, as the custom element in `static/element` sees it.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, Node};
use zongheng_core::choice::Choice;
use zongheng_core::text::Language;

use super::dom::is_framed;
use super::storage::Shelf;
use super::store::Store;
use crate::state::{Action, Keys, Play, State, Surroundings, known_keys, read_link};

/// Outlives an unmount, so that a board keeps its place when it is moved.
#[wasm_bindgen]
pub struct Instance(Rc<Store>);

#[wasm_bindgen]
impl Instance {
    /// `base` is the address of the app's page, for links. `link` is where an earlier instance left off.
    #[wasm_bindgen(constructor)]
    pub fn new(host: HtmlElement, base: String, link: Option<String>) -> Self {
        let is_page = host.has_attribute("page");
        // A downloaded copy opens at its `start` unless its address says otherwise.
        let start = || read_link(&host.get_attribute("start").unwrap_or_default());
        let keys = if let Some(link) = link {
            read_link(&link)
        } else if is_page {
            Some(read_link(&base)).filter(|keys| !keys.0.is_empty()).unwrap_or_else(start)
        } else {
            attributes(&host)
        };
        // An embed, in a frame or not, stores nothing unless it is given a name.
        let name = keys.storage_name().or_else(|| (is_page && !is_framed()).then(String::new));
        let (shelf, mut play) = (name.and_then(Shelf::open), Play::default());
        let warning = shelf.as_ref().and_then(|shelf| shelf.load(&mut play));
        let mut state = State::new(
            Surroundings { is_page, language: language_around(&host, is_page) },
            play,
            &keys,
        );
        state.notices.extend(warning.map(Into::into));
        Self(Store::new(host, base.split(['#', '?']).next().unwrap_or_default(), state, shelf))
    }

    /// The stylesheet for the shadow root.
    pub fn styles() -> String {
        include_str!(concat!(env!("OUT_DIR"), "/app.css")).into()
    }

    /// Draws at the end of `parent` and starts the timers.
    pub fn mount(&self, parent: &Node) {
        self.0.mount(parent);
        if !self.0.state().surroundings.is_page {
            self.0.dispatch(Action::SurroundWith(language_around(self.0.host(), false)));
        }
    }

    /// Frees the timers and listeners.
    pub fn unmount(&self) {
        self.0.unmount();
    }

    /// Applies an attribute that has changed.
    #[wasm_bindgen(js_name = attributeChanged)]
    pub fn attribute_changed(&self, name: &str) {
        if let Some(key) = known_keys().find(|&key| key == name) {
            // On the app's own page the address holds the keys that no attribute gives.
            let mut keys = attributes(self.0.host());
            if self.0.state().surroundings.is_page {
                keys.0.extend(
                    read_link(&self.0.state().fragment())
                        .0
                        .into_iter()
                        .filter(|(key, _)| *key != "step"),
                );
            }
            self.0.dispatch(Action::ChangeKey(key, keys));
        }
    }

    /// Applies a link, or the keys of one. The controls stay as they are unless it names others.
    pub fn open(&self, link: &str) {
        let mut keys = read_link(&format!("#{link}"));
        keys.0.push(("controls", self.0.state().controls.id().into()));
        self.0.dispatch(Action::Open(keys));
    }

    /// Starts an autoplay again, unless someone has taken over.
    #[wasm_bindgen(js_name = restartAutoplay)]
    pub fn restart_autoplay(&self) {
        self.0.dispatch(Action::RestartAutoplay);
    }

    /// Whether anyone can see the board.
    #[wasm_bindgen(js_name = setShown)]
    pub fn set_shown(&self, is_shown: bool) {
        self.0.dispatch(Action::SetShown(is_shown));
    }

    /// The element's `state`.
    pub fn state(&self) -> JsValue {
        self.0.snapshot()
    }

    /// Goes to a step, or as near as there is.
    pub fn seek(&self, step: f64) {
        self.0.dispatch(Action::Seek(step as usize));
    }

    /// Plays, from the start if it is at the end.
    pub fn play(&self) {
        self.0.dispatch(Action::Play);
    }

    /// Stops at the present step.
    pub fn pause(&self) {
        self.0.dispatch(Action::Pause);
    }
}

fn attributes(host: &Element) -> Keys {
    Keys::gather(&|key| host.get_attribute(key))
}

/// The host page's language for an embed, else the first of the browser's that we have.
fn language_around(host: &Element, is_page: bool) -> Language {
    let around = host
        .parent_element()
        .filter(|_| !is_page)
        .and_then(|parent| parent.closest("[lang]").ok()?);
    let browsers =
        web_sys::window().map(|window| window.navigator().languages()).unwrap_or_default();
    let mut tags = around
        .and_then(|element| element.get_attribute("lang"))
        .into_iter()
        .chain(browsers.iter().filter_map(|tag| tag.as_string()));
    tags.find_map(|tag| Language::for_tag(&tag)).unwrap_or(Language::ENGLISH)
}
