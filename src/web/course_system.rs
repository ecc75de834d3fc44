//! Reports a pupil's work to the course system (a SCORM learning management system) that opened the
//! app. It reports after actions, when the page is left or comes back, and repeatedly while results
//! are undelivered. `lms` makes the calls, and `zongheng_state` decides what is sent.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use zongheng_state::activity::RunAction;
use zongheng_state::activity::scorm::{Connection, Delivery, Held};
use zongheng_state::{Action, Records};

use super::dom::field;
use super::lms::Lms;
use super::store::Store;

/// The time between two tries to deliver results.
const RETRY_MILLIS: u32 = 5000;

/// A `CourseSystem` is the connection to the course system that has opened the app.
pub(super) struct CourseSystem(RefCell<Connection<Lms>>);

/// A `CourseWatch` keeps alive the listeners and the timer that serve a [`CourseSystem`].
pub(super) struct CourseWatch {
    _listeners: Vec<EventListener>,
    _retry: Interval,
}

impl CourseSystem {
    /// Finds the system, and returns it with the pupil's records. If it refuses to connect, the
    /// records are empty, and the app tries again later.
    pub fn find() -> Option<(Self, Records)> {
        let mut connection = Connection::new(Lms::find()?);
        let records = connection.open().map(Held::into_records).unwrap_or_default();
        Some((Self(connection.into()), records))
    }

    /// Sends the running activity to the system, and tells the store if the delivery status
    /// changes. `is_result` marks the report as a result, as opposed to work in progress.
    pub fn report(&self, store: &Store, is_result: bool) {
        let state = &store.current().state;
        let Some(run) = &state.run else { return };
        let delivery = self.0.borrow_mut().report(run, is_result);
        if state.delivery != Some(delivery) {
            store.dispatch(Action::SetDelivery(delivery));
        }
    }

    /// Connects if there is no connection, and reports the run as a result.
    fn retry(&self, store: &Store) {
        let held = self.0.borrow_mut().open();
        if let Some(Held { name, record }) = held {
            store.dispatch(Action::Run(RunAction::Resume(name, record)));
        }
        self.report(store, true);
    }

    /// Starts watching the page on behalf of a store's course system, if it has one.
    pub fn watch(store: &Rc<Store>) -> Option<CourseWatch> {
        store.course_system()?.report(store, true);
        let (window, weak) = (web_sys::window()?, Rc::downgrade(store));
        let with_system = move |act: &dyn Fn(&Self, &Store)| {
            if let Some(store) = weak.upgrade() {
                store.course_system().into_iter().for_each(|system| act(system, &store));
            }
        };
        let listen = |name: &'static str| {
            let with_system = with_system.clone();
            EventListener::new(&window, name, move |event| {
                let keeps_page = field(event, "persisted").is_some_and(|value| value.is_truthy());
                with_system(&|system, store| match name {
                    "pagehide" => {
                        system.0.borrow_mut().leave(store.current().state.run.as_ref(), keeps_page)
                    }
                    _ => system.retry(store),
                });
            })
        };
        let listeners = ["pagehide", "pageshow", "online"].map(listen).into();
        let retry = Interval::new(RETRY_MILLIS, move || {
            with_system(&|system, store| {
                if store.current().state.delivery == Some(Delivery::Failed) {
                    system.retry(store);
                }
            });
        });
        Some(CourseWatch { _listeners: listeners, _retry: retry })
    }
}
