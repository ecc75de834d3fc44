//! Runs a survey, which tries a method at many sizes or proves it for all, as a [`Service`] that a
//! runner can move into a worker.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use zongheng_state::{RunningSurvey, SurveyReply, SurveyRequest};

use super::runner::{Service, serve_in_worker};

/// `Surveys` holds the current survey between two time slices.
#[derive(Default)]
pub(super) struct Surveys(Option<RunningSurvey>);

impl Service for Surveys {
    type Request = SurveyRequest;
    type Reply = SurveyReply;

    const EXPORT: &'static str = "serveSurvey";

    fn serve(
        &mut self,
        request: &SurveyRequest,
        has_time: &dyn Fn() -> bool,
    ) -> Option<SurveyReply> {
        let mut running = self.0.take().unwrap_or_else(|| RunningSurvey::new(request.clone()));
        while has_time() {
            if let Some(reply) = running.advance() {
                return Some(reply);
            }
        }
        self.0 = Some(running);
        None
    }
}

/// Serves one request inside a worker. `static/element/worker.js` calls this export by name.
#[wasm_bindgen(js_name = serveSurvey)]
pub fn serve_survey(request: JsValue) -> Result<JsValue, JsValue> {
    thread_local!(static SERVICE: RefCell<Surveys> = RefCell::default());
    Ok(SERVICE.with_borrow_mut(|service| serve_in_worker(service, request))?)
}
