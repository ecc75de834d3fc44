//! Holds the page's side of one huge board, from its construction to its download.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use js_sys::Array;
use web_sys::Blob;
use yew::functional::UseForceUpdateHandle;
use zongheng_core::huge::{Camera, Patch, Touches, Window, text_parts};
use zongheng_core::puzzle::Topic;
use zongheng_core::text::message;
use zongheng_state::Subject;

use super::service::{HugeBoard, Query, Reply, Request, Translations};
use crate::web::export::save_blob;
use crate::web::runner::Runner;

/// A `Phase` says how far the construction and the verification have come.
#[derive(Clone)]
pub(super) enum Phase {
    Constructing,
    Verifying,
    Done { is_valid: bool },
    Failed(Translations),
}

/// A `Viewer` sends queries about one huge board to its worker, and keeps the replies that the
/// component draws.
pub(super) struct Viewer {
    pub topic: Topic,
    method: &'static str,
    rule: Rc<str>,
    pub n: i32,
    pub phase: RefCell<Phase>,
    /// The time that constructing and verifying took.
    pub millis: Cell<f64>,
    /// The view that the user has asked for. The patch catches up when its samples arrive.
    pub camera: Cell<Camera>,
    /// The view whose samples are on their way. Only one view is requested at a time.
    sampling: Cell<Option<Camera>>,
    /// The latest samples, which the canvas shows.
    pub patch: RefCell<Option<Rc<Patch>>>,
    /// The pointers that are down on the canvas.
    pub touches: RefCell<Touches>,
    /// The parts of the file so far, while it is being written.
    file: RefCell<Option<Array>>,
    /// The runner that holds the board. It is dropped on a failure, which frees the board's memory.
    runner: RefCell<Option<Rc<Runner<HugeBoard>>>>,
    redraw: UseForceUpdateHandle,
}

impl Viewer {
    /// Starts constructing the board in a worker. `redraw` is triggered after each reply.
    pub fn start(
        Subject { topic, method, rule, n, .. }: Subject,
        redraw: UseForceUpdateHandle,
    ) -> Rc<Self> {
        let viewer = Rc::new_cyclic(|viewer: &Weak<Self>| {
            let viewer = viewer.clone();
            let runner = Runner::in_worker(move |reply| {
                if let Some(viewer) = viewer.upgrade() {
                    viewer.receive(reply);
                    viewer.redraw.force_update();
                }
            });
            let (millis, sampling, patch, touches, file) = Default::default();
            let (phase, camera) = (Phase::Constructing.into(), Camera::new(n).into());
            let runner = Some(runner).into();
            Self {
                topic,
                method,
                rule,
                n,
                phase,
                millis,
                camera,
                sampling,
                patch,
                touches,
                file,
                runner,
                redraw,
            }
        });
        viewer.ask(Query::Construct);
        viewer
    }

    /// Returns whether the board has been constructed and verified.
    pub fn is_ready(&self) -> bool {
        matches!(*self.phase.borrow(), Phase::Done { .. })
    }

    /// Moves the camera, and asks for the new view's samples unless a request is already under way.
    pub fn look(&self, camera: Camera) {
        self.camera.set(camera);
        // The scale is 0 until the canvas has been measured.
        if self.is_ready() && camera.scale > 0.0 && self.sampling.get().is_none() {
            self.sampling.set(Some(camera));
            self.ask(Query::Sample(Window::of(self.topic.occupancy(), camera)));
        }
    }

    /// Starts writing the board as a text file, which is saved when its last part arrives.
    pub fn download(&self) {
        if self.is_ready() && self.percent_written().is_none() {
            self.file.replace(Some(Array::new()));
            self.ask(Query::Write(0));
            self.redraw.force_update();
        }
    }

    /// Returns the progress of the download, or `None` if no file is being written.
    pub fn percent_written(&self) -> Option<usize> {
        Some(
            100 * self.file.borrow().as_ref()?.length() as usize
                / text_parts(self.topic.occupancy(), self.n),
        )
    }

    fn ask(&self, query: Query) {
        if let Some(runner) = &*self.runner.borrow() {
            let n = self.n.unsigned_abs();
            runner.send(Request {
                topic: self.topic,
                method: self.method.into(),
                rule: self.rule.to_string(),
                n,
                query,
            });
        }
    }

    fn receive(&self, reply: Reply) {
        match reply {
            Reply::Constructed { millis } => {
                self.millis.set(millis);
                self.phase.replace(Phase::Verifying);
                self.ask(Query::Verify);
            }
            Reply::Verified { is_valid, millis } => {
                self.millis.set(self.millis.get() + millis);
                self.phase.replace(Phase::Done { is_valid });
                self.look(self.camera.get());
            }
            Reply::Samples(samples) => self.show(samples.to_vec()),
            Reply::Text(part) => self.add_to_file(&part),

            Reply::Refused(cause) => self.fail(cause),
        }
    }

    /// Stores samples that have arrived, and asks again if the camera has moved in the meantime.
    fn show(&self, samples: Vec<i32>) {
        let Some(camera) = self.sampling.take() else { return };
        self.patch.replace(Some(Rc::new(Patch {
            paper: self.topic.paper(),
            occupancy: self.topic.occupancy(),
            camera,
            samples,
        })));
        if camera != self.camera.get() {
            self.look(self.camera.get());
        }
    }

    /// Appends a part to the file, and then asks for the next part or saves the finished file.
    fn add_to_file(&self, part: &Blob) {
        let file = self.file.take().unwrap_or_default();
        let parts = file.push(part) as usize;
        if parts < text_parts(self.topic.occupancy(), self.n) {
            self.file.replace(Some(file));
            self.ask(Query::Write(parts));
        } else {
            let name = format!("{}-{}.txt", self.topic.id(), self.n);
            if Blob::new_with_blob_sequence(&file).and_then(|blob| save_blob(&name, &blob)).is_err()
            {
                self.fail(Translations::of(&message!("save-failed")));
            }
        }
    }

    fn fail(&self, cause: Translations) {
        self.phase.replace(Phase::Failed(cause));
        self.runner.take();
        self.patch.take();
        self.file.take();
    }
}
