//! Holds one instance's state, and carries out what follows from each change to it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement, Node};
use yew::Callback;
use zongheng_core::choice::Choice;
use zongheng_core::text::message;

use super::address::Address;
use super::dom::{object, set_fullscreen};
use super::jobs::Jobs;
use super::root::Root;
use super::runner::Runner;
use super::storage::Shelf;
use super::ui::Ui;
use crate::state::{Action, Edit, State};
use crate::topic::Topic;

#[wasm_bindgen]
extern "C" {
    /// From `static/element/element.js`.
    #[wasm_bindgen(js_name = keepLink)]
    fn keep_link(host: &HtmlElement, link: &str);
}

/// The state lives here and not in a component, so that a script reads it right after changing it.
pub(super) struct Store {
    host: HtmlElement,
    shelf: Option<Shelf>,
    ui: RefCell<Ui>,
    mounted: RefCell<Option<Mounted>>,
}

/// All that exists only while the element is in a page.
struct Mounted {
    root: Root,
    address: Option<Rc<Address>>,
    tick: Option<Timeout>,
    search: Option<Rc<Runner<Jobs>>>,
    _other_tabs: Option<EventListener>,
}

impl Store {
    pub fn new(host: HtmlElement, page: &str, state: State, shelf: Option<Shelf>) -> Rc<Self> {
        Rc::new_cyclic(|store: &Weak<Self>| {
            let store = store.clone();
            let dispatch = Callback::from(move |action| {
                if let Some(store) = store.upgrade() {
                    store.dispatch(action);
                }
            });
            let ui = Ui::new(state, dispatch, page.into());
            keep_link(&host, &ui.link(&ui.state));
            Self { host, shelf, ui: RefCell::new(ui), mounted: RefCell::new(None) }
        })
    }

    pub const fn host(&self) -> &HtmlElement {
        &self.host
    }

    pub fn state(&self) -> Rc<State> {
        self.ui.borrow().state.clone()
    }

    pub fn mount(self: &Rc<Self>, parent: &Node) {
        self.unmount();
        let ui = self.ui.borrow().clone();
        let Some(root) = Root::attach(parent, ui.clone()) else { return };
        let address = ui.state.surroundings.is_page.then(|| Address::attach(&ui));
        self.mounted.replace(Some(Mounted {
            root,
            address,
            tick: next_tick(&ui),
            search: search(&ui),
            _other_tabs: self.hear_other_tabs(),
        }));
    }

    fn hear_other_tabs(self: &Rc<Self>) -> Option<EventListener> {
        let store = self.shelf.as_ref().map(|_| Rc::downgrade(self))?;
        Some(EventListener::new(&web_sys::window()?.into(), "storage", move |_| {
            let Some(store) = store.upgrade() else { return };
            let news = |&topic| store.shelf.as_ref()?.action_on_news(topic);
            Topic::ALL.iter().filter_map(news).for_each(|action| store.dispatch(action));
        }))
    }

    pub fn unmount(&self) {
        if let Some(mounted) = self.mounted.take() {
            mounted.root.release();
        }
    }

    pub fn dispatch(&self, action: Action) {
        let before = self.ui.borrow().clone();
        let is_tick = action == Action::Tick;
        // To store it again would be news to the tab that it came from.
        let is_from_storage = matches!(action, Action::Edit(Edit::Meet(_)));
        let mut state = State::clone(&before.state);
        state.apply(action);
        let has_new_work =
            !Rc::ptr_eq(state.desk().work(), before.state.play.desk(state.subject.topic).work());
        if let Some(shelf) = self.shelf.as_ref().filter(|_| has_new_work && !is_from_storage) {
            shelf.keep(&mut state);
        }
        let ui = Ui::new(state, before.dispatch.clone(), before.page.clone());
        self.ui.replace(ui.clone());
        keep_link(&self.host, &ui.link(&ui.state));

        let has_solved = ui.state.tasks_solved > before.state.tasks_solved;
        let has_stepped =
            (ui.state.subject, ui.state.step()) != (before.state.subject, before.state.step());
        if let Some(mounted) = self.mounted.borrow_mut().as_mut() {
            if is_tick || has_stepped || ui.state.tick_delay() != before.state.tick_delay() {
                mounted.tick = next_tick(&ui);
            }
            if ui.state.play.inquiry.as_ref().map(Rc::as_ptr)
                != before.state.play.inquiry.as_ref().map(Rc::as_ptr)
            {
                mounted.search = search(&ui);
            }
            if let Some(address) = &mounted.address {
                address.follow(&ui, &before.state);
            }
            mounted.root.show(ui.clone());
        }
        if ui.state.is_presenting != before.state.is_presenting {
            // At once, since browsers allow it only within the user's own click or key press.
            set_fullscreen(&self.host, ui.state.is_presenting);
        }
        // Last, with nothing borrowed: a listener may well call back in.
        if has_stepped {
            self.announce("zongheng-step");
        }
        if has_solved {
            self.announce("zongheng-solved");
        }
    }

    pub fn snapshot(&self) -> JsValue {
        let ui @ Ui { state, screen, .. } = &*self.ui.borrow();
        object(&[
            ("topic", state.subject.topic.id().into()),
            ("view", state.view.id().into()),
            ("method", state.subject.method.into()),
            ("n", state.size().into()),
            ("step", state.step().into()),
            ("steps", state.last_step().into()),
            ("caption", state.language().say_all(&screen.caption).to_string().into()),
            ("playing", state.tick_delay().is_some().into()),
            ("link", ui.link(state).into()),
        ])
    }

    fn announce(&self, name: &str) {
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        // The Share dialog's preview keeps its events to itself.
        init.set_composed(!self.host.has_attribute("data-preview"));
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

fn search(ui: &Ui) -> Option<Rc<Runner<Jobs>>> {
    let dispatch = ui.dispatch.clone();
    let job = ui.state.play.inquiry.as_ref()?.job.clone();
    let runner = Jobs::start(job, move |answer| dispatch.emit(Action::Edit(Edit::Found(answer))));
    runner
        .on_worker_lost
        .set(Some(ui.dispatch.reform(|()| Action::Notify(message!("worker-failed")))));
    Some(runner)
}
