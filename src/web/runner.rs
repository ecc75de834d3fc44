//! Runs long work in a worker, with one policy for every kind of it.
//!
//! A worker that cannot start, throws, or falls silent is ended, and the page answers what was
//! still asked of it, in time slices. Dropping the runner cancels the work at once.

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

/// Short enough that the page stays smooth between two slices.
const SLICE_MILLIS: f64 = 10.0;
/// A browser that kills a worker tells nobody, so a busy worker reports this often,
const HEARTBEAT_MILLIS: f64 = 500.0;
/// and is taken for dead after this long a silence.
const SILENCE_MILLIS: u32 = 10_000;

/// One kind of work. A request holds all that its reply depends on, so a new instance can take over.
pub(super) trait Service: Default + 'static {
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    /// The module's export that calls [`serve_in_worker`] for this service.
    const EXPORT: &'static str;

    /// `None` if time ran out. The next call then has the same request, and carries on.
    fn serve(
        &mut self,
        request: &Self::Request,
        has_time: &dyn Fn() -> bool,
    ) -> Option<Self::Reply>;

    /// How long the page gets to show that it is busy, before a request that will block it.
    fn delay_millis(_request: &Self::Request) -> u32 {
        0
    }
}

/// The worker's side. `undefined` is a heartbeat, after which the worker calls again.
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

fn deadline(millis: f64) -> impl Fn() -> bool {
    let end = Date::now() + millis;
    move || Date::now() < end
}

pub(super) struct Runner<S: Service> {
    /// Told if a worker that had started stops.
    pub on_worker_lost: Cell<Option<Callback<()>>>,
    on_reply: Box<dyn Fn(S::Reply)>,
    /// The requests that have no reply yet, oldest first.
    pending: RefCell<VecDeque<S::Request>>,
    worker: RefCell<Option<Worker>>,
    has_worker_started: Cell<bool>,
    in_page: RefCell<S>,
    /// The end of the wait for the worker, or the next slice.
    timer: Cell<Option<Timeout>>,
}

impl<S: Service> Runner<S> {
    /// Replies come in the order of their requests, and never during [`send`](Self::send).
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

    pub fn has_worker(&self) -> bool {
        self.worker.borrow().is_some()
    }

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

    fn lose_worker(self: &Rc<Self>) {
        self.worker.take();
        self.reset_timer();
        if self.has_worker_started.get()
            && let Some(on_worker_lost) = self.on_worker_lost.take()
        {
            on_worker_lost.emit(());
        }
    }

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
