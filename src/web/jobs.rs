//! Runs the reducer's jobs, such as solving, analysing, generating and marking, as a [`Service`]
//! that a runner can move into a worker.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use zongheng_state::{Job, JobResult, RunningJob};

use super::runner::{Runner, Service, serve_in_worker};

/// `Jobs` holds the current job between two time slices. A job counts its effort in operations and
/// not in time, so its result is the same on every device.
#[derive(Default)]
pub(super) struct Jobs(Option<RunningJob>);

impl Jobs {
    /// Starts a job in a worker, and calls `on_answer` when it ends. Dropping the runner cancels
    /// the job.
    pub fn start(job: Job, on_answer: impl Fn(JobResult) + 'static) -> Rc<Runner<Self>> {
        let runner = Runner::in_worker(on_answer);
        runner.send(job);
        runner
    }
}

impl Service for Jobs {
    type Request = Job;
    type Reply = JobResult;

    const EXPORT: &'static str = "serveJob";

    fn serve(&mut self, job: &Job, has_time: &dyn Fn() -> bool) -> Option<JobResult> {
        let mut running = self.0.take().unwrap_or_else(|| RunningJob::new(job.clone()));
        while has_time() {
            if let Some(answer) = running.advance() {
                return Some(answer);
            }
        }
        self.0 = Some(running);
        None
    }
}

/// Serves one request inside a worker. `static/element/worker.js` calls this export by name.
#[wasm_bindgen(js_name = serveJob)]
pub fn serve_job(request: JsValue) -> Result<JsValue, JsValue> {
    thread_local!(static SERVICE: RefCell<Jobs> = RefCell::default());
    Ok(SERVICE.with_borrow_mut(|service| serve_in_worker(service, request))?)
}
