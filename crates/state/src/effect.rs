//! What the reducer asks of its holder, which is `web::store` in the browser.
//!
//! An [`Effect`] is something to do once. Whatever lasts, such as a timer or a job in the worker,
//! is not an effect. The state says what it wants to have running in its [`Subscriptions`], and the
//! holder starts and stops things to match. No action can therefore forget to cancel one.

use crate::{Action, Job, Keys, SessionAction, Subject, SurveyRequest};

/// Something that the holder of the state must do once, after an action.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Some records have changed. [`State::after`](crate::State::after) writes them.
    Save,
    /// Turn to the storage that these keys name, and reply with [`Action::Restore`](crate::Action::Restore).
    OpenStorage(Keys),
    /// Enter or leave full screen.
    Fullscreen(bool),
    /// Give the next address a history entry of its own, although the [`Place`](crate::Place) is the same.
    PushHistory,
    /// Tell the host page that the pupil has finished a task, mostly unaided.
    Solved,
    /// Tell the host page that a page of the activity has another outcome, or more hints or misses.
    Reported,
}

/// What a state wants to have running. The holder restarts each part whenever its value changes,
/// and also when it has delivered its result and is still wanted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Subscriptions {
    /// The timer whose reply is [`SessionAction::Tick`](crate::SessionAction::Tick).
    pub timer: Option<Timer>,
    /// The job whose reply is [`Action::Found`](crate::Action::Found).
    pub job: Option<Job>,
    /// The survey whose reply is [`SessionAction::Surveyed`](crate::SessionAction::Surveyed).
    pub survey: Option<SurveyRequest>,
}

impl Subscriptions {
    /// Forgets the part that `action` is the reply of, since that part is no longer running.
    pub fn note_reply(&mut self, action: &Action) {
        match action {
            Action::Session(SessionAction::Tick) => self.timer = None,
            Action::Session(SessionAction::Surveyed(_)) => self.survey = None,
            Action::Found(_) => self.job = None,
            _ => {}
        }
    }
}

/// The time for which playback stays at one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Timer {
    /// The delay in milliseconds.
    pub millis: u32,
    /// The subject and the step that are being timed. Another step gets its full time.
    pub(crate) step: (Subject, usize),
}
