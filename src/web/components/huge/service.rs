//! Holds a huge board and answers queries about it, as a [`Service`] that a runner can move into a
//! worker.
//!
//! The page asks only for the samples that it draws, so there is only one copy of the board in
//! memory.

use std::cell::RefCell;

use js_sys::{Array, Date, Int32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;
use web_sys::Blob;
use zongheng_core::huge::{Board, Window};
use zongheng_core::method::MethodCall;
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::{Language, Message};

use crate::web::runner::{Service, serve_in_worker};

/// A `Request` is a query, with all that is needed to construct the board if the service lacks it.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    #[serde(with = "zongheng_state::topic_by_id")]
    pub topic: Topic,
    pub method: String,
    pub rule: String,
    pub n: u32,
    pub query: Query,
}

/// A `Query` is something that the page asks about the board.
#[derive(Serialize, Deserialize)]
pub(super) enum Query {
    Construct,
    Verify,
    /// Asks for samples of the cells within a window.
    Sample(Window),
    /// Asks for the part of the board's text file with this index.
    Write(usize),
}

/// A `Reply` is the answer to a [`Query`], or the reason for refusing it.
#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    Constructed { millis: f64 },
    Verified { is_valid: bool, millis: f64 },
    Samples(#[serde(with = "preserve")] Int32Array),
    Text(#[serde(with = "preserve")] Blob),
    Refused(Translations),
}

/// `Translations` holds a message in every language. A `Message` cannot be sent from a worker, and
/// the user may change language after the reply has come.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Translations(Vec<String>);

impl Translations {
    /// Translates a message into every language.
    pub fn of(message: &Message) -> Self {
        Self(Language::all().map(|language| language.say(message).to_string()).collect())
    }

    /// Returns the message in one language.
    pub fn text(&self, language: Language) -> &str {
        Language::all()
            .zip(&self.0)
            .find(|&(listed, _)| listed == language)
            .map_or("", |(_, text)| text)
    }
}

/// A `HugeBoard` serves one board, which the first request constructs.
#[derive(Default)]
pub(super) struct HugeBoard(Option<Board>);

impl HugeBoard {
    fn reply(
        &mut self,
        Request { topic, method, rule, n, query }: &Request,
    ) -> Result<Reply, Refusal> {
        let start = Date::now();
        let board = match &mut self.0 {
            Some(board) => board,
            empty => empty.insert(topic.construct(MethodCall { id: method, rule }, *n)?),
        };
        Ok(match *query {
            Query::Construct => Reply::Constructed { millis: Date::now() - start },
            Query::Verify => {
                Reply::Verified { is_valid: board.is_valid(), millis: Date::now() - start }
            }
            Query::Sample(window) => Reply::Samples(board.sample(window).as_slice().into()),
            Query::Write(part) => Reply::Text(
                Blob::new_with_str_sequence(&Array::of1(&board.text(part).into()))
                    .map_err(|_| Reason::NoMemory)?,
            ),
        })
    }
}

impl Service for HugeBoard {
    type Request = Request;
    type Reply = Reply;

    const EXPORT: &'static str = "serveHugeBoard";

    fn serve(&mut self, request: &Request, _has_time: &dyn Fn() -> bool) -> Option<Reply> {
        Some(
            self.reply(request)
                .unwrap_or_else(|refusal| Reply::Refused(Translations::of(&refusal.message()))),
        )
    }

    fn delay_millis(request: &Request) -> u32 {
        if matches!(request.query, Query::Construct | Query::Verify) { 40 } else { 0 }
    }
}

/// Serves one request inside a worker. `static/element/worker.js` calls this export by name.
#[wasm_bindgen(js_name = serveHugeBoard)]
pub fn serve_huge_board(request: JsValue) -> Result<JsValue, JsValue> {
    thread_local!(static SERVICE: RefCell<HugeBoard> = RefCell::default());
    Ok(SERVICE.with_borrow_mut(|service| serve_in_worker(service, request))?)
}
