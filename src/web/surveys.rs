//! Runs a survey, which tries a method at one size after another, as a [`Service`] that a runner
//! can move into a worker.

use std::cell::RefCell;
use std::mem::take;

use wasm_bindgen::prelude::*;
use zongheng_core::survey::Outcome;
use zongheng_state::SurveyRequest;

use super::runner::{Service, serve_in_worker};

/// `Surveys` holds the outcomes of the current survey between two time slices.
#[derive(Default)]
pub(super) struct Surveys(Vec<Outcome>);

impl Service for Surveys {
    type Request = SurveyRequest;
    type Reply = Vec<Outcome>;

    const EXPORT: &'static str = "serveSurvey";

    fn serve(
        &mut self,
        request: &SurveyRequest,
        has_time: &dyn Fn() -> bool,
    ) -> Option<Self::Reply> {
        while has_time() {
            match request.next_outcome(&self.0) {
                Some(outcome) => self.0.push(outcome),
                None => return Some(take(&mut self.0)),
            }
        }
        None
    }
}

/// Serves one request inside a worker. `static/element/worker.js` calls this export by name.
#[wasm_bindgen(js_name = serveSurvey)]
pub fn serve_survey(request: JsValue) -> Result<JsValue, JsValue> {
    thread_local!(static SERVICE: RefCell<Surveys> = RefCell::default());
    Ok(SERVICE.with_borrow_mut(|service| serve_in_worker(service, request))?)
}
