//! Runs the export of slides. Its state is kept outside the dialog, so that the export goes on when
//! the user changes tab or closes the dialog. A page makes one such file at a time.

use std::cell::RefCell;
use std::ops::ControlFlow;

use yew::prelude::*;
use zongheng_core::Refusal;
use zongheng_core::notation::Format;
use zongheng_core::text::{Message, message};
use zongheng_state::Slideshow;

use crate::web::export::{save_blob, slides_blob};

/// A `Stage` says how far the export has come.
#[derive(Clone, Default, PartialEq)]
pub(super) enum Stage {
    #[default]
    Idle,
    Making {
        percent: u32,
    },
    /// The export finished or was cancelled, and the message says which.
    Ended(Message),
    Failed(Message),
}

impl Stage {
    /// Returns whether a file is being made.
    pub const fn is_making(&self) -> bool {
        matches!(self, Self::Making { .. })
    }
}

/// A `Job` is the state of the page's one export.
#[derive(Default)]
struct Job {
    stage: Stage,
    /// The number of cancellations so far. An export stops once this differs from its value at the
    /// start.
    generation: u32,
    /// The handle that redraws the Share dialog, while that dialog is open.
    redraw: Option<UseForceUpdateHandle>,
}

thread_local! {
    static JOB: RefCell<Job> = RefCell::default();
}

fn set_stage(stage: Stage) {
    let redraw = JOB.with_borrow_mut(|job| {
        let is_new = job.stage != stage;
        job.stage = stage;
        job.redraw.clone().filter(|_| is_new)
    });
    redraw.inspect(|redraw| redraw.force_update());
}

/// Returns the export's stage, and redraws the calling component whenever that changes.
#[hook]
pub(super) fn use_stage() -> Stage {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        JOB.with_borrow_mut(|job| job.redraw = Some(redraw));
        || {
            JOB.with_borrow_mut(|job| {
                job.redraw = None;
                // The user has seen how the export ended, so the next dialog does not repeat it.
                if !job.stage.is_making() {
                    job.stage = Stage::Idle;
                }
            });
        }
    });
    JOB.with_borrow(|job| job.stage.clone())
}

/// Makes the file and saves it, or shows why the slideshow was refused.
pub(super) fn start(show: Result<Slideshow, Refusal>, format: Format, has_captions: bool) {
    let show = match show {
        Ok(show) => show,
        Err(refusal) => return set_stage(Stage::Failed(refusal.message())),
    };
    let generation = JOB.with_borrow(|job| job.generation);
    let is_wanted = move || JOB.with_borrow(|job| job.generation == generation);
    set_stage(Stage::Making { percent: 0 });
    yew::platform::spawn_local(async move {
        let report = |share: f64| {
            if !is_wanted() {
                return ControlFlow::Break(());
            }
            set_stage(Stage::Making { percent: (100.0 * share) as u32 });
            ControlFlow::Continue(())
        };
        let name = format!("{}.{}", show.name, format.extension());
        let made = slides_blob(show, format, has_captions, &report).await;
        if is_wanted() {
            let saved = made.and_then(|blob| blob.map(|blob| save_blob(&name, &blob)).transpose());
            set_stage(match saved {
                Ok(_) => Stage::Ended(message!("slides-ready", name)),
                Err(_) => Stage::Failed(message!("save-failed")),
            });
        }
    });
}

/// Cancels the export, which stops before its next frame.
pub(super) fn cancel() {
    JOB.with_borrow_mut(|job| job.generation += 1);
    set_stage(Stage::Ended(message!("slides-cancelled")));
}
