//! Holds one instance's state, and carries out what follows from each change to it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Element, HtmlElement};
use yew::{AppHandle, Callback, Renderer};

use super::address::Address;
use super::components::App;
use super::dom::object;
use super::ui::Ui;
use crate::state::{Action, Choice, State};

/// The state lives here and not in a component, so that a script reads it right after changing it.
pub(super) struct Store {
    host: HtmlElement,
    base: String,
    ui: RefCell<Ui>,
    mounted: RefCell<Option<Mounted>>,
}

/// All that exists only while the element is in a page.
struct Mounted {
    app: AppHandle<App>,
    address: Option<Rc<Address>>,
    tick: Option<Timeout>,
}

impl Store {
    pub fn new(host: HtmlElement, base: String, state: State) -> Rc<Self> {
        Rc::new_cyclic(|store: &Weak<Self>| {
            let store = store.clone();
            let dispatch = Callback::from(move |action| {
                if let Some(store) = store.upgrade() {
                    store.dispatch(action);
                }
            });
            Self {
                host,
                base,
                ui: RefCell::new(Ui::new(state, dispatch)),
                mounted: RefCell::new(None),
            }
        })
    }

    pub const fn host(&self) -> &HtmlElement {
        &self.host
    }

    pub fn state(&self) -> Rc<State> {
        self.ui.borrow().state.clone()
    }

    pub fn mount(&self, container: Element) {
        self.unmount();
        let ui = self.ui.borrow().clone();
        let address = ui.state.surroundings.is_page.then(|| Address::attach(&ui));
        let app = Renderer::<App>::with_root_and_props(container, ui.clone().into()).render();
        self.mounted.replace(Some(Mounted { app, address, tick: next_tick(&ui) }));
    }

    pub fn unmount(&self) {
        if let Some(mounted) = self.mounted.take() {
            mounted.app.destroy();
        }
    }

    pub fn dispatch(&self, action: Action) {
        let before = self.ui.borrow().clone();
        let is_tick = action == Action::Tick;
        let mut state = State::clone(&before.state);
        state.apply(action);
        let ui = Ui::new(state, before.dispatch.clone());
        self.ui.replace(ui.clone());

        let has_stepped =
            (ui.state.subject, ui.state.step()) != (before.state.subject, before.state.step());
        if let Some(mounted) = self.mounted.borrow_mut().as_mut() {
            if is_tick || has_stepped || ui.state.tick_delay() != before.state.tick_delay() {
                mounted.tick = next_tick(&ui);
            }
            if let Some(address) = &mounted.address {
                address.follow(&ui, ui.state.subject != before.state.subject);
            }
            mounted.app.update(ui.into());
        }
        // Last, with nothing borrowed: a listener may well call back in.
        if has_stepped {
            self.announce("zongheng-step");
        }
    }

    pub fn snapshot(&self) -> JsValue {
        let Ui { state, screen, .. } = &*self.ui.borrow();
        let page = self.base.split(['#', '?']).next().unwrap_or_default();
        object(&[
            ("topic", state.subject.topic.id().into()),
            ("view", state.view.id().into()),
            ("method", state.subject.method.into()),
            ("n", state.subject.n.into()),
            ("step", state.step().into()),
            ("steps", state.last_step().into()),
            ("caption", state.language().say_all(&screen.caption).to_string().into()),
            ("playing", state.playback.is_playing().into()),
            ("link", format!("{page}{}", state.fragment()).into()),
        ])
    }

    fn announce(&self, name: &str) {
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        init.set_composed(true);
        init.set_detail(&self.snapshot());
        if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
            let _ = self.host.dispatch_event(&event);
        }
    }
}

fn next_tick(ui: &Ui) -> Option<Timeout> {
    let dispatch = ui.dispatch.clone();
    Some(Timeout::new(ui.state.tick_delay()?, move || dispatch.emit(Action::Tick)))
}
