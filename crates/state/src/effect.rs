//! What the reducer asks of whoever holds the state.

use zongheng_core::puzzle::Topic;

use crate::activity::PupilEvent;
use crate::{Job, Keys};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// In place of any other job. The reply is [`Action::Found`](crate::Action::Found).
    RunJob(Job),
    CancelJob,
    /// A topic's board in Play has changed. The reducer turns this into [`Effect::Save`].
    BoardChanged(Topic),
    /// Some records have changed. [`State::after`](crate::State::after) writes them.
    Save,
    /// Turn to the storage that these keys name, and reply with [`Action::Restore`](crate::Action::Restore).
    OpenStorage(Keys),
    /// Set the timer to [`State::tick_delay`](crate::State::tick_delay), or stop it.
    ResetTimer,
    /// Start [`State::awaited_survey`](crate::State::awaited_survey) in place of any other, or stop.
    ResetSurvey,
    Fullscreen(bool),
    /// This is another place than before, to which Back should be able to return.
    PushHistory,
    /// Another step or subject is on show.
    Stepped,
    /// The pupil has finished a task, mostly unaided.
    Solved,
    /// For an activity's record, which takes it. Outside one, nobody need listen.
    PupilDid(PupilEvent),
    /// A page of the activity has another outcome, or more hints or misses.
    Reported,
}
