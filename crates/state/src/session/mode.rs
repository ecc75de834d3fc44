//! [`Mode`] holds the state of whichever view is on show, and passes steps and input on to it.

use zongheng_core::Refusal;
use zongheng_core::puzzle::Topic;

use crate::link::own_table::OwnTable;
use crate::link::position::StepRange;
use crate::session::attempt::TryState;
use crate::session::replay::{Replay, Watch};
use crate::{Edit, Event, Help, LessonState, Play, SessionAction, Subject, View};

/// A `Mode` is one view of one puzzle, with all the state that belongs to that view.
#[derive(Clone, Debug)]
pub enum Mode {
    /// The reader watches a method's replay.
    Watch(Watch),
    /// The pupil makes a method's moves herself.
    Try(TryState),
    /// The pupil edits a board freely, or works on a task.
    Play(Play),
    /// The reader follows a lesson in Why or Explore.
    Lesson(LessonState),
}

impl Mode {
    /// Returns a view at its start. `lesson` is the id of the lesson to open, if the view has it.
    pub(crate) fn new(subject: Subject, view: View, lesson: &str) -> Self {
        match (view, LessonState::start(view, subject.clone(), lesson)) {
            (_, Some(lesson)) => Self::Lesson(lesson),
            (View::Watch, _) => Self::Watch(Watch::new(Replay::new(subject))),
            (View::Try, _) => Self::Try(TryState::new(Replay::new(subject))),
            _ => Self::Play(Play::new(subject)),
        }
    }

    /// Returns the view that this is the state of.
    pub const fn view(&self) -> View {
        match self {
            Self::Watch(_) => View::Watch,
            Self::Try(_) => View::Try,
            Self::Play(_) => View::Play,
            Self::Lesson(lesson) => lesson.view,
        }
    }

    /// Returns the subject that the view last showed. For Play, that is the subject of the other
    /// views when Play was last entered.
    pub(crate) const fn subject(&self) -> &Subject {
        match self {
            Self::Watch(Watch { replay, .. }) | Self::Try(TryState { replay, .. }) => {
                &replay.subject
            }
            Self::Play(play) => &play.subject,
            Self::Lesson(lesson) => &lesson.subject,
        }
    }

    /// Returns whether this is the given view of the given puzzle.
    pub(crate) fn is_of(&self, topic: Topic, view: View) -> bool {
        (self.subject().topic, self.view()) == (topic, view)
    }

    /// Starts a subject of the same puzzle from its beginning.
    pub(crate) fn restart(&mut self, subject: Subject, events: &mut Vec<Event>) {
        match self {
            Self::Watch(watch) => *watch = Watch::new(watch.replay.restarted(subject)),
            Self::Try(attempt) => {
                let table = OwnTable { is_open: attempt.table.is_open, ..OwnTable::default() };
                *attempt = TryState::new(attempt.replay.restarted(subject));
                attempt.set_table(table);
            }
            Self::Play(play) => play.follow(subject, events),
            Self::Lesson(lesson) => lesson.follow(subject),
        }
    }

    /// Returns the replay of Watch or Try.
    pub const fn replay(&self) -> Option<&Replay> {
        match self {
            Self::Watch(Watch { replay, .. }) | Self::Try(TryState { replay, .. }) => Some(replay),
            Self::Play(_) | Self::Lesson(_) => None,
        }
    }

    /// Returns the replay of Watch or Try, so that it can be changed.
    pub(crate) const fn replay_mut(&mut self) -> Option<&mut Replay> {
        match self {
            Self::Watch(Watch { replay, .. }) | Self::Try(TryState { replay, .. }) => Some(replay),
            Self::Play(_) | Self::Lesson(_) => None,
        }
    }

    /// Returns the index of the current step, which is always 0 in Play.
    pub(crate) fn step(&self) -> usize {
        match self {
            Self::Lesson(lesson) => lesson.step(),
            _ => self.replay().map_or(0, Replay::step),
        }
    }

    /// Returns the index of the final step, whatever the range is.
    pub(crate) fn last_step(&self) -> usize {
        match self {
            Self::Lesson(lesson) => lesson.last_step(),
            _ => self.replay().map_or(0, Replay::last_step),
        }
    }

    /// Returns the first and the last step that the reader can go to.
    pub(crate) fn range(&self) -> (usize, usize) {
        match self {
            Self::Lesson(lesson) => lesson.limits.within(lesson.last_step()),
            _ => self.replay().map_or((0, 0), Replay::range),
        }
    }

    /// Goes to a step, or as near as the range allows.
    pub(crate) fn seek(&mut self, step: usize) {
        match self {
            Self::Watch(watch) => watch.seek(step),
            Self::Try(attempt) => attempt.seek(step),
            Self::Play(_) => {}
            Self::Lesson(lesson) => lesson.seek(step),
        }
    }

    /// Takes a Try that is at its end back to its first step, so that there is something to do.
    pub(crate) fn rewind_finished_try(&mut self) {
        if self.view() == View::Try && self.step() == self.range().1 {
            self.seek(0);
        }
    }

    /// Keeps the replay or the lesson to a range of steps, and moves into that range.
    pub(crate) fn set_range(&mut self, limits: StepRange) {
        if let Self::Lesson(lesson) = self {
            lesson.limits = limits;
        } else if let Some(replay) = self.replay_mut() {
            replay.set_limits(limits);
        }
        self.seek(self.step());
    }

    /// Lets a search run on to the solution with this number, counted from 1.
    pub(crate) fn set_solution(&mut self, solution: usize) {
        self.change_replay(|replay| replay.set_solution(solution));
    }

    /// Shows a second method beside the first, or with `None` removes it.
    pub(crate) fn set_beside(&mut self, method: Option<&str>) -> Result<(), Refusal> {
        if let Self::Try(attempt) = self {
            // The steps made ahead may be the other method's.
            attempt.forget_moves();
        }
        self.change_replay(|replay| replay.set_beside(method)).unwrap_or(Ok(()))
    }

    /// Gives Try the table of values that a link holds.
    pub(crate) fn set_own_table(&mut self, table: &OwnTable) {
        if let Self::Try(attempt) = self {
            attempt.set_table(table.clone());
        }
    }

    fn change_replay<T>(&mut self, change: impl FnOnce(&mut Replay) -> T) -> Option<T> {
        let step = self.step();
        let result = change(self.replay_mut()?);
        self.seek(step);
        Some(result)
    }

    /// Applies a tap, a key or a drag on the board. Returns true if playback should stop for it.
    pub(crate) fn take_input(
        &mut self,
        input: SessionAction,
        help: Help,
        events: &mut Vec<Event>,
    ) -> bool {
        match (self, input) {
            (Self::Watch(watch), SessionAction::Choose(spot)) => watch.choose(spot),
            (Self::Try(attempt), input) => {
                let before = attempt.replay.step();
                attempt.help = help;
                match input {
                    SessionAction::Table(action) => attempt.update_table(action, help),
                    SessionAction::Choose(Some(spot)) if attempt.table.is_open => {
                        attempt.choose_column(spot);
                    }
                    _ if attempt.table.is_open => {}
                    SessionAction::Choose(spot) => attempt.choose(spot, events),
                    SessionAction::ChooseAgain(spot) => attempt.choose_again(spot, events),
                    SessionAction::Drag(from, Some(to)) => attempt.drag(from, to, events),
                    SessionAction::Reply(reply) => attempt.reply(reply, events),
                    _ => {}
                }
                attempt.replay.step() != before || attempt.table.is_open
            }
            (Self::Play(play), input) => {
                match input {
                    SessionAction::Choose(spot) => play.choose(spot, events),
                    SessionAction::Point(spot) => play.move_cursor(spot, events),
                    SessionAction::Drag(from, to) => play.drag(from, to, events),
                    SessionAction::Edit(Edit::Ask(query)) if !query.is_allowed_by(help) => {}
                    SessionAction::Edit(edit) => play.edit(edit, events),
                    _ => {}
                }
                false
            }
            (Self::Lesson(lesson), SessionAction::Choose(spot)) => lesson.tap(spot),
            (
                Self::Lesson(lesson),
                SessionAction::Point(spot) | SessionAction::Drag(_, Some(spot)),
            ) => lesson.pass_over(spot),
            _ => false,
        }
    }
}
