//! Whether a finished task was the pupil's own work.

use crate::Effect;
use crate::activity::Progress;

/// The moves since a task was begun.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contribution {
    pub by_pupil: usize,
    /// By "Show me", a hint's "Do it", or "Finish it".
    pub by_app: usize,
    pub is_answer_shown: bool,
}

impl Contribution {
    pub const fn is_pupils_own(self) -> bool {
        self.by_pupil > 0 && self.by_pupil >= self.by_app
    }

    /// What an activity is told when the task is done.
    pub fn finish(self) -> impl Iterator<Item = Effect> {
        let shown = (self.by_app > self.by_pupil).then_some(Progress::Shown);
        shown.into_iter().chain([Progress::Finished]).map(Effect::Progressed)
    }
}
