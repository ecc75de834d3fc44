//! One huge board, from its construction to its download.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use js_sys::{Array, Int32Array};
use wasm_bindgen::prelude::*;
use web_sys::Blob;
use yew::functional::UseForceUpdateHandle;

use super::keeper::{Keeper, Request, number};
use crate::Refusal;
use crate::choice::Choice;
use crate::huge::{Camera, Patch, Touches, text_parts};
use crate::refusal::Reason;
use crate::topic::Topic;
use crate::web::dom::field;
use crate::web::export::save_blob;

#[derive(Clone)]
pub(super) enum Stage {
    Constructing,
    Verifying,
    Done { is_valid: bool },
    Refused(Refusal),
}

pub(super) struct Session {
    pub topic: Topic,
    pub n: i32,
    pub stage: RefCell<Stage>,
    /// The time that constructing and verifying took.
    pub millis: Cell<f64>,
    /// Where the reader wants to look. The patch follows.
    pub camera: Cell<Camera>,
    pub patch: RefCell<Option<Rc<Patch>>>,
    pub touches: RefCell<Touches>,
    /// The parts of the file so far, while it is being written.
    file: RefCell<Option<Array>>,
    keeper: Rc<Keeper>,
    redraw: UseForceUpdateHandle,
}

impl Session {
    pub fn start(
        topic: Topic,
        method: &'static str,
        n: i32,
        redraw: UseForceUpdateHandle,
    ) -> Rc<Self> {
        Rc::new_cyclic(|session: &Weak<Self>| {
            let session = session.clone();
            let keeper = Keeper::new(Box::new(move |request, reply| {
                let Some(session) = session.upgrade() else { return };
                if let Err(refusal) = reply.and_then(|reply| session.take_in(request, reply)) {
                    session.stage.replace(Stage::Refused(refusal));
                    session.patch.take();
                    session.file.take();
                }
                session.redraw.force_update();
            }));
            keeper.ask(Request::Construct(topic, method, n));
            let (millis, patch, touches, file) = Default::default();
            let (stage, camera) = (Stage::Constructing.into(), Camera::new(n).into());
            Self { topic, n, stage, millis, camera, patch, touches, file, keeper, redraw }
        })
    }

    pub fn is_ready(&self) -> bool {
        matches!(*self.stage.borrow(), Stage::Done { .. })
    }

    pub fn look(&self, camera: Camera) {
        self.camera.set(camera);
        // The scale is 0 until the canvas has been measured.
        if self.is_ready() && camera.scale > 0.0 {
            self.keeper.ask(Request::Look(self.topic, camera));
        }
    }

    pub fn download(&self) {
        if self.is_ready() && self.percent_written().is_none() {
            self.file.replace(Some(Array::new()));
            self.keeper.ask(Request::Write(0));
            self.redraw.force_update();
        }
    }

    pub fn percent_written(&self) -> Option<usize> {
        Some(100 * self.file.borrow().as_ref()?.length() as usize / text_parts(self.topic, self.n))
    }

    fn take_in(&self, request: Request, reply: JsValue) -> Result<(), Refusal> {
        self.millis.set(self.millis.get() + number(&reply, "millis").unwrap_or(0.0));
        match request {
            Request::Construct(..) => {
                self.stage.replace(Stage::Verifying);
                self.keeper.ask(Request::Verify);
            }
            Request::Verify => {
                let is_valid = field(&reply, "valid").is_some_and(|valid| valid.is_truthy());
                self.stage.replace(Stage::Done { is_valid });
                self.look(self.camera.get());
            }
            Request::Look(topic, camera) => {
                let samples = reply.unchecked_into::<Int32Array>().to_vec();
                self.patch.replace(Some(Rc::new(Patch { topic, camera, samples })));
            }
            Request::Write(part) => {
                let file = self.file.take().unwrap_or_default();
                file.push(&reply);
                if part + 1 < text_parts(self.topic, self.n) {
                    self.file.replace(Some(file));
                    self.keeper.ask(Request::Write(part + 1));
                } else {
                    let name = format!("{}-{}.txt", self.topic.id(), self.n);
                    let blob = Blob::new_with_blob_sequence(&file);
                    blob.and_then(|blob| save_blob(&name, &blob)).map_err(|_| Reason::NoMemory)?;
                }
            }
        }
        Ok(())
    }
}
