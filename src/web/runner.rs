//! Runs long computations in a web worker, with one policy for all of them.
//!
//! If a worker cannot start, throws or falls silent, it is terminated. The page then answers the
//! outstanding requests itself, in short time slices. Dropping a runner cancels its work at once.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use js_sys::Date;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{Error, Serializer, from_value};
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::worker::Worker;

/// The length of a time slice in the page, which is short enough to keep the page responsive.
const SLICE_MILLIS: f64 = 10.0;
/// The interval at which a busy worker reports that it is alive. A browser that kills a worker
/// tells nobody.
const HEARTBEAT_MILLIS: f64 = 500.0;
/// The silence after which a busy worker is taken for dead.
const SILENCE_MILLIS: u32 = 10_000;

/// A `Service` is one kind of long computation. A request holds everything that its reply depends
/// on, so a new instance of the service can take over from a lost worker.
pub(super) trait Service: Default + 'static {
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    /// The name of the module's export that calls [`serve_in_worker`] for this service.
    const EXPORT: &'static str;

    /// Works on a request while `has_time` returns true. Returns `None` if the time ran out, and
    /// the next call then carries on with the same request.
    fn serve(
        &mut self,
        request: &Self::Request,
        has_time: &dyn Fn() -> bool,
    ) -> Option<Self::Reply>;

    /// Returns how long to wait before serving a request in the page. A request that blocks the
    /// page needs a delay, in which the page can show that it is busy.
    fn delay_millis(_request: &Self::Request) -> u32 {
        0
    }
}

/// Serves a request inside a worker for up to one heartbeat. Returns the reply, or `undefined` as a
/// heartbeat, after which the worker calls again with the same request.
pub(super) fn serve_in_worker<S: Service>(
    service: &mut S,
    request: JsValue,
) -> Result<JsValue, Error> {
    let reply = service.serve(&from_value(request)?, &deadline(HEARTBEAT_MILLIS));
    reply.as_ref().map_or(Ok(JsValue::UNDEFINED), to_message)
}

fn to_message(value: &impl Serialize) -> Result<JsValue, Error> {
    value.serialize(&Serializer::new().serialize_large_number_types_as_bigints(true))
}

/// Returns a function that is true until `millis` have passed.
fn deadline(millis: f64) -> impl Fn() -> bool {
    let end = Date::now() + millis;
    move || Date::now() < end
}

/// A `Runner` sends requests to a service, in a worker or in the page. Replies come in the order of
/// their requests, and never during [`send`](Self::send).
pub(super) struct Runner<S: Service> {
    /// A callback for when a worker fails after it has started.
    pub on_worker_lost: Cell<Option<Callback<()>>>,
    on_reply: Box<dyn Fn(S::Reply)>,
    /// The requests that have no reply yet, oldest first.
    pending: RefCell<VecDeque<S::Request>>,
    worker: RefCell<Option<Worker>>,
    has_worker_started: Cell<bool>,
    /// The instance of the service that answers when there is no worker.
    in_page: RefCell<S>,
    /// The timer that gives up on a silent worker, or that starts the next time slice.
    timer: Cell<Option<Timeout>>,
}

impl<S: Service> Runner<S> {
    /// Returns a runner that serves its requests in the page, in time slices.
    pub fn in_page(on_reply: impl Fn(S::Reply) + 'static) -> Rc<Self> {
        Rc::new(Self {
            on_worker_lost: Cell::new(None),
            on_reply: Box::new(on_reply),
            pending: RefCell::default(),
            worker: RefCell::new(None),
            has_worker_started: Cell::new(false),
            in_page: RefCell::default(),
            timer: Cell::new(None),
        })
    }

    /// Returns a runner with a new worker, or a runner in the page if no worker can start.
    pub fn in_worker(on_reply: impl Fn(S::Reply) + 'static) -> Rc<Self> {
        let runner = Self::in_page(on_reply);
        let weak = Rc::downgrade(&runner);
        let worker = Worker::start(move |message| {
            if let Some(runner) = weak.upgrade() {
                runner.receive(message);
            }
        });
        runner.worker.replace(worker.ok());
        runner
    }

    /// Returns whether requests still go to a worker.
    pub fn has_worker(&self) -> bool {
        self.worker.borrow().is_some()
    }

    /// Queues a request. Its reply arrives later, through the runner's callback.
    pub fn send(self: &Rc<Self>, request: S::Request) {
        let posted = self
            .worker
            .borrow()
            .as_ref()
            .map(|worker| worker.call(S::EXPORT, to_message(&request)?));
        self.pending.borrow_mut().push_back(request);
        if matches!(posted, Some(Err(_))) {
            self.lose_worker();
        } else if self.pending.borrow().len() == 1 {
            self.reset_timer();
        }
    }

    /// Handles a reply or a heartbeat from the worker. `None` means that the worker has failed.
    fn receive(self: &Rc<Self>, message: Option<JsValue>) {
        let Some(Ok(reply)) = message.map(from_value::<Option<S::Reply>>) else {
            self.lose_worker();
            return;
        };
        self.has_worker_started.set(true);
        match reply {
            Some(reply) => self.deliver(reply),
            None => self.reset_timer(),
        }
    }

    fn deliver(self: &Rc<Self>, reply: S::Reply) {
        self.pending.borrow_mut().pop_front();
        self.reset_timer();
        (self.on_reply)(reply);
    }

    /// Terminates the worker, and leaves the pending requests to the page.
    fn lose_worker(self: &Rc<Self>) {
        self.worker.take();
        self.reset_timer();
        if self.has_worker_started.get()
            && let Some(on_worker_lost) = self.on_worker_lost.take()
        {
            on_worker_lost.emit(());
        }
    }

    /// Serves pending requests in the page for one time slice.
    fn run_slice(self: &Rc<Self>) {
        let has_time = deadline(SLICE_MILLIS);
        // The reply callback may drop the owner's handle to this runner.
        while Rc::strong_count(self) > 1 && has_time() {
            let reply = match self.pending.borrow().front() {
                Some(request) => self.in_page.borrow_mut().serve(request, &has_time),
                None => return,
            };
            if let Some(reply) = reply {
                self.deliver(reply);
            }
        }
        self.reset_timer();
    }

    /// Restarts the timer for the oldest pending request, or stops it if there is none.
    fn reset_timer(self: &Rc<Self>) {
        let timer = self.pending.borrow().front().map(|request| {
            if self.has_worker() {
                Self::after(Rc::downgrade(self), SILENCE_MILLIS, Self::lose_worker)
            } else {
                Self::after(Rc::downgrade(self), S::delay_millis(request), Self::run_slice)
            }
        });
        self.timer.set(timer);
    }

    fn after(runner: Weak<Self>, millis: u32, next: fn(&Rc<Self>)) -> Timeout {
        Timeout::new(millis, move || runner.upgrade().iter().for_each(next))
    }
}
