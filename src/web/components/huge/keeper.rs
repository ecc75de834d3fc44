//! Keeps a huge board in a worker or, where workers are forbidden, in the page.
//!
//! The page asks only for the samples that it draws, so the board is in memory once.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::{Array, Date, Int32Array};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::Refusal;
use crate::choice::Choice;
use crate::huge::{Board, Camera, Window};
use crate::refusal::Reason;
use crate::topic::Topic;
use crate::web::dom::{field, object, text_of};
use crate::web::worker::Worker;

#[derive(Clone, Copy)]
pub(super) enum Request {
    /// Answered with `{ millis }`.
    Construct(Topic, &'static str, i32),
    /// Answered with `{ valid, millis }`.
    Verify,
    /// Answered with the samples.
    Look(Topic, Camera),
    /// Answered with that part of the text, as a blob.
    Write(usize),
}

impl Request {
    fn to_message(self) -> JsValue {
        match self {
            Self::Construct(topic, method, n) => {
                object(&[("topic", topic.id().into()), ("method", method.into()), ("n", n.into())])
            }
            Self::Verify => object(&[]),
            Self::Look(topic, camera) => {
                let Window { top, left, rows, columns, stride } = Window::of(topic, camera);
                object(&[(
                    "window",
                    Int32Array::from(&[top, left, rows, columns, stride][..]).into(),
                )])
            }
            Self::Write(part) => object(&[("part", part.into())]),
        }
    }
}

pub(super) fn number(message: &JsValue, name: &str) -> Option<f64> {
    field(message, name)?.as_f64()
}

fn answer(kept: &mut Option<Board>, message: &JsValue) -> Result<JsValue, Refusal> {
    let start = Date::now();
    let text = |name| field(message, name).as_ref().map(text_of).unwrap_or_default();
    let Some(board) = kept else {
        let topic = Topic::read(&text("topic"))?;
        let n = number(message, "n").unwrap_or(0.0) as u32;
        *kept = Some(Board::construct(topic, &text("method"), n)?);
        return Ok(object(&[("millis", (Date::now() - start).into())]));
    };
    if let Some(window) = field(message, "window").map(Int32Array::unchecked_from_js) {
        let [top, left, rows, columns, stride] =
            [0, 1, 2, 3, 4].map(|place| window.get_index(place));
        Ok(Int32Array::from(&board.sample(Window { top, left, rows, columns, stride })[..]).into())
    } else if let Some(part) = number(message, "part") {
        let blob = Blob::new_with_str_sequence(&Array::of1(&board.text(part as usize).into()));
        Ok(blob.map_err(|_| Reason::NoMemory)?.into())
    } else {
        Ok(object(&[("valid", board.is_valid().into()), ("millis", (Date::now() - start).into())]))
    }
}

/// The worker's side. A refusal is answered with whether it was for want of memory.
#[wasm_bindgen(js_name = keepHuge)]
pub fn keep_huge(message: &JsValue) -> JsValue {
    thread_local!(static KEPT: RefCell<Option<Board>> = const { RefCell::new(None) });
    let reply = KEPT.with_borrow_mut(|kept| answer(kept, message));
    reply.unwrap_or_else(|refusal| (refusal.0 == Reason::NoMemory).into())
}

type OnReply = Box<dyn Fn(Request, Result<JsValue, Refusal>)>;

/// Dropping it stops the work and frees the board.
pub(super) struct Keeper {
    worker: RefCell<Option<Worker>>,
    kept: RefCell<Option<Board>>,
    timer: Cell<Option<Timeout>>,
    /// The first is under way.
    requests: RefCell<Vec<Request>>,
    on_reply: OnReply,
}

impl Keeper {
    pub fn new(on_reply: OnReply) -> Rc<Self> {
        Rc::new_cyclic(|keeper: &std::rc::Weak<Self>| {
            let keeper = keeper.clone();
            let worker = Worker::start(move |reply| {
                if let Some(keeper) = keeper.upgrade() {
                    keeper.hear(reply);
                }
            });
            let (kept, timer, requests) = Default::default();
            Self { worker: worker.ok().into(), kept, timer, requests, on_reply }
        })
    }

    /// The reply comes later. A look that has not begun gives way to a newer one.
    pub fn ask(self: &Rc<Self>, request: Request) {
        let mut requests = self.requests.borrow_mut();
        let is_look = |request: &Request| matches!(request, Request::Look(..));
        match requests.iter_mut().skip(1).find(|waiting| is_look(waiting) && is_look(&request)) {
            Some(waiting) => *waiting = request,
            None => requests.push(request),
        }
        if requests.len() == 1 {
            self.begin(request);
        }
    }

    fn begin(self: &Rc<Self>, request: Request) {
        /// Long enough for the page to show what it is about to be busy with.
        const NOTICE_MILLIS: u32 = 40;
        if let Some(worker) = &*self.worker.borrow() {
            return drop(worker.call("keepHuge", request.to_message()));
        }
        let is_long = matches!(request, Request::Construct(..) | Request::Verify);
        let keeper = Rc::downgrade(self);
        self.timer.set(Some(Timeout::new(if is_long { NOTICE_MILLIS } else { 0 }, move || {
            if let Some(keeper) = keeper.upgrade() {
                let reply = answer(&mut keeper.kept.borrow_mut(), &request.to_message());
                keeper.finish(reply);
            }
        })));
    }

    fn hear(self: &Rc<Self>, reply: Option<JsValue>) {
        let is_out_of_memory = reply.as_ref().is_some_and(JsValue::is_truthy);
        if let Some(reply) = reply.filter(JsValue::is_object) {
            return self.finish(Ok(reply));
        }
        self.worker.take();
        let request = self.requests.borrow().first().copied();
        match request {
            // The worker could not start, or has a refusal that the page must put into words.
            Some(request @ Request::Construct(..)) if !is_out_of_memory => self.begin(request),
            Some(_) => self.finish(Err(Reason::NoMemory.into())),
            None => {}
        }
    }

    fn finish(self: &Rc<Self>, reply: Result<JsValue, Refusal>) {
        let mut requests = self.requests.borrow_mut();
        let request = requests.remove(0);
        if reply.is_err() {
            requests.clear();
            self.kept.take();
        } else if let Some(&next) = requests.first() {
            self.begin(next);
        }
        drop(requests);
        (self.on_reply)(request, reply);
    }
}
