//! Holds one board's state, passes actions to the reducer, and carries out the effects that the
//! reducer returns: timers, jobs, history, full screen and DOM events.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement, Node};
use yew::Callback;
use zongheng_core::choice::Choice;
use zongheng_core::text::message;
use zongheng_state::activity::{PageRecord, Run};
use zongheng_state::storage::Backend;
use zongheng_state::{
    Action, Effect, Job, Keys, Records, SessionAction, State, Subscriptions, SurveyRequest, Timer,
    read_link,
};

use super::address::Address;
use super::api::to_js;
use super::course_system::{CourseSystem, CourseWatch};
use super::dom::{object, set_fullscreen, today};
use super::jobs::Jobs;
use super::root::Root;
use super::runner::Runner;
use super::snapshot::Snapshot;
use super::storage::Storage;
use super::surveys::Surveys;

#[wasm_bindgen]
extern "C" {
    /// Tells the element its current link, from which it can restart after a crash. It is defined
    /// in `static/element/element.js`.
    #[wasm_bindgen(js_name = keepLink)]
    fn keep_link(host: &HtmlElement, link: &str);
}

/// A `Store` owns the state of one board. The state lives here and not in a component, so that a
/// script can read it right after changing it, without waiting for a render.
pub(super) struct Store {
    /// The `<zongheng-board>` element.
    host: HtmlElement,
    storage: RefCell<Option<Storage>>,
    course_system: Option<CourseSystem>,
    current: RefCell<Rc<Snapshot>>,
    /// A callback that dispatches to this store, without keeping the store alive.
    on_action: Callback<Action>,
    mounted: RefCell<Option<Mounted>>,
}

/// `Mounted` holds everything that exists only while the element is in a page. Dropping a field
/// stops its timer, worker or listeners.
struct Mounted {
    root: Root,
    address: Option<Rc<Address>>,
    /// The subscriptions for which the timer, the job and the survey below were started.
    running: Subscriptions,
    /// The timer for the next tick of the playback.
    timer: Option<Timeout>,
    job: Option<Rc<Runner<Jobs>>>,
    survey: Option<Rc<Runner<Surveys>>>,
    _other_tabs: Vec<EventListener>,
    course_watch: Option<CourseWatch>,
}

impl Store {
    /// Returns an unmounted store. `page` is the URL of the app's page, from which links are made.
    pub fn new(
        host: HtmlElement,
        page: &str,
        state: State,
        storage: Option<Storage>,
        course_system: Option<CourseSystem>,
    ) -> Rc<Self> {
        let current = Snapshot::new(state, page.into());
        keep_link(&host, &current.link());
        Rc::new_cyclic(|store: &Weak<Self>| {
            let store = store.clone();
            let on_action = Callback::from(move |action| {
                if let Some(store) = store.upgrade() {
                    store.dispatch(action);
                }
            });
            Self {
                host,
                storage: storage.into(),
                course_system,
                current: current.into(),
                on_action,
                mounted: None.into(),
            }
        })
    }

    /// Returns the element that the board belongs to.
    pub const fn host(&self) -> &HtmlElement {
        &self.host
    }

    /// Returns the course system that opened the app, if there is one.
    pub const fn course_system(&self) -> Option<&CourseSystem> {
        self.course_system.as_ref()
    }

    /// Returns the snapshot after the latest action.
    pub fn current(&self) -> Rc<Snapshot> {
        self.current.borrow().clone()
    }

    /// Draws the app in `parent`, and starts the timer, the jobs and the listeners that the state
    /// needs.
    pub fn mount(self: &Rc<Self>, parent: &Node) {
        self.unmount();
        let current = self.current();
        let Some(root) = Root::attach(parent, current.clone(), self.on_action.clone()) else {
            return;
        };
        let state = &current.state;
        let attach_address =
            || Address::attach(state, start_keys(&self.host), self.on_action.clone());
        let mut mounted = Mounted {
            root,
            address: state.session().surroundings.is_page.then(attach_address),
            running: Subscriptions::default(),
            timer: None,
            job: None,
            survey: None,
            _other_tabs: self.listen_to_other_tabs(),
            course_watch: None,
        };
        self.subscribe(&mut mounted, state.subscriptions());
        self.mounted.replace(Some(mounted));
        let course_watch = CourseSystem::watch(self);
        if let Some(mounted) = self.mounted.borrow_mut().as_mut() {
            mounted.course_watch = course_watch;
        }
    }

    /// Reads storage again when another tab writes to it. A tab that was asleep or in the
    /// browser's cache has missed those events, so it also looks when it comes back.
    fn listen_to_other_tabs(self: &Rc<Self>) -> Vec<EventListener> {
        let Some(window) = web_sys::window() else { return Vec::new() };
        let listen = |name| {
            let store = Rc::downgrade(self);
            EventListener::new(&window, name, move |_| {
                let Some(store) = store.upgrade() else { return };
                store.note_date();
                let records = store.storage.borrow().as_ref().map(|storage| Records::read(storage));
                if let Some(records) =
                    records.filter(|records| *records != store.current().state.records)
                {
                    store.dispatch(Action::Reread(records));
                }
            })
        };
        ["storage", "pageshow", "visibilitychange"].map(listen).into()
    }

    /// Tells the state if midnight has passed, so that the puzzle of the day is today's.
    fn note_date(&self) {
        let today = today();
        if today != self.current().state.today {
            self.dispatch(Action::SetToday(today));
        }
    }

    /// Removes the app from the page and stops all its work. The state is kept.
    pub fn unmount(&self) {
        if let Some(mounted) = self.mounted.take() {
            mounted.root.release();
        }
    }

    /// Applies an action, schedules a render, and carries out the action's effects.
    pub fn dispatch(&self, action: impl Into<Action>) {
        let action = action.into();
        if matches!(action, Action::Follow(_)) {
            self.note_date();
        }
        let before = self.current();
        if let Some(mounted) = self.mounted.borrow_mut().as_mut() {
            mounted.running.note_reply(&action);
        }
        let (mut state, mut effects) = self.after(&before.state, action);
        // Another storage name brings other saved work, which must appear in the same render.
        for effect in effects.clone() {
            if let Effect::OpenStorage(keys) = effect {
                let (storage, records) = Storage::open(&keys, state.session().surroundings.is_page);
                self.storage.replace(storage);
                let (restored, more) = self.after(&state, Action::Restore(records, keys));
                state = restored;
                effects.extend(more);
            }
        }
        let is_new_place =
            effects.contains(&Effect::PushHistory) || state.place() != before.state.place();
        let has_stepped = state.session().position() != before.state.session().position();
        let current = Snapshot::new(state, before.page.clone());
        self.current.replace(current.clone());
        keep_link(&self.host, &current.link());

        if let Some(mounted) = self.mounted.borrow_mut().as_mut() {
            self.subscribe(mounted, current.state.subscriptions());
            if let Some(address) = &mounted.address {
                address.follow(&current.state, &before.state, is_new_place);
            }
            mounted.root.show(current, self.on_action.clone());
        }
        for effect in &effects {
            // This happens at once, since browsers allow it only within the user's click or key
            // press.
            if let &Effect::Fullscreen(is_on) = effect {
                set_fullscreen(&self.host, is_on);
            }
        }
        if let Some(system) = &self.course_system
            && (is_new_place || effects.contains(&Effect::Save))
        {
            let is_at_end =
                self.current().state.run.as_ref().is_some_and(|run| run.current().is_none());
            system.report(self, is_at_end || effects.contains(&Effect::Reported));
        }
        // Events are fired last, with nothing borrowed, because a listener may call back into the
        // store.
        for (is_due, name) in
            [(has_stepped, "zongheng-step"), (effects.contains(&Effect::Solved), "zongheng-solved")]
        {
            if is_due {
                self.announce(name, &self.describe());
            }
        }
        if effects.contains(&Effect::Reported)
            && let Some(run) = &self.current().state.run
        {
            self.announce("zongheng-result", &describe_result(run));
        }
    }

    /// Applies an action to a state, and writes its changes to storage.
    fn after(&self, state: &State, action: Action) -> (State, Vec<Effect>) {
        state.after(action, self.storage.borrow().as_ref().map(|storage| storage as &dyn Backend))
    }

    /// Starts and stops the timer, the job and the survey, so that they are the `wanted` ones.
    fn subscribe(&self, mounted: &mut Mounted, wanted: Subscriptions) {
        if wanted.timer.is_none() || wanted.timer != mounted.running.timer {
            let on_action = self.on_action.clone();
            let start = |timer: &Timer| {
                Timeout::new(timer.millis, move || on_action.emit(SessionAction::Tick.into()))
            };
            mounted.timer = wanted.timer.as_ref().map(start);
        }
        if wanted.job.is_none() || wanted.job != mounted.running.job {
            mounted.job = wanted.job.clone().map(|job| self.start_job(job));
        }
        if wanted.survey.is_none() || wanted.survey != mounted.running.survey {
            mounted.survey = wanted.survey.clone().map(|request| self.start_survey(request));
        }
        mounted.running = wanted;
    }

    fn start_job(&self, job: Job) -> Rc<Runner<Jobs>> {
        let on_action = self.on_action.clone();
        let runner = Jobs::start(job, move |answer| on_action.emit(Action::Found(answer)));
        let notify = self.on_action.reform(|()| Action::Notify(message!("worker-failed")));
        runner.on_worker_lost.set(Some(notify));
        runner
    }

    /// Starts a survey of sizes in a worker, and dispatches its outcomes when it ends.
    fn start_survey(&self, request: SurveyRequest) -> Rc<Runner<Surveys>> {
        let on_action = self.on_action.clone();
        let runner = Runner::in_worker(move |outcomes| {
            on_action.emit(Action::Session(SessionAction::Surveyed(outcomes)))
        });
        runner.send(request);
        runner
    }

    /// Returns the value of the element's `state` property.
    pub fn describe(&self) -> JsValue {
        let current @ Snapshot { state, screen, .. } = &*self.current();
        let session = state.session();
        object(&[
            ("topic", session.subject.topic.id().into()),
            ("view", session.view().id().into()),
            ("method", session.subject.method.into()),
            ("n", session.size().into()),
            ("step", session.step().into()),
            ("steps", session.last_step().into()),
            ("caption", session.language().say_all(&screen.caption).to_string().into()),
            ("playing", session.tick_delay().is_some().into()),
            ("link", current.link().into()),
        ])
    }

    /// Fires a custom event from the element.
    fn announce(&self, name: &str, detail: &JsValue) {
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        // The Share dialog's preview keeps its events to itself.
        init.set_composed(!self.host.has_attribute("data-preview"));
        init.set_detail(detail);
        if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
            let _ = self.host.dispatch_event(&event);
        }
    }
}

/// Returns the `detail` of the `zongheng-result` event.
fn describe_result(run: &Run) -> JsValue {
    let page = |page: &PageRecord| json!({ "outcome": page.outcome().id(), "hints": page.hints, "misses": page.misses });
    let ((score, scored), pages) =
        (run.score(), run.record.pages.iter().map(page).collect::<Vec<_>>());
    to_js(
        &json!({ "activity": run.record.activity, "name": run.record.name, "page": run.page + 1, "pages": pages, "score": score, "scored": scored }),
    )
}

/// Returns the keys in the `start` attribute, with which a saved copy of the app opens when its URL
/// has no keys.
pub(super) fn start_keys(host: &HtmlElement) -> Keys {
    read_link(&host.get_attribute("start").unwrap_or_default())
}
