//! One view of one puzzle, with all the session that belongs to it.

use zongheng_core::Refusal;
use zongheng_core::puzzle::Topic;

use crate::link::position::StepRange;
use crate::session::attempt::Attempt;
use crate::session::replay::{Replay, Watch};
use crate::{Edit, Event, Help, LessonState, Play, SessionAction, Subject, View};

#[derive(Clone, Debug)]
pub enum Mode {
    Watch(Watch),
    Try(Attempt),
    Play(Play),
    /// Why or Explore.
    Lesson(LessonState),
}

impl Mode {
    /// A view at its start. `lesson` is the one to open, if the view has it.
    pub(crate) fn new(subject: Subject, view: View, lesson: &str) -> Self {
        match (view, LessonState::start(view, subject.clone(), lesson)) {
            (_, Some(lesson)) => Self::Lesson(lesson),
            (View::Watch, _) => Self::Watch(Watch::new(Replay::new(subject))),
            (View::Try, _) => Self::Try(Attempt::new(Replay::new(subject))),
            _ => Self::Play(Play::new(subject)),
        }
    }

    pub const fn view(&self) -> View {
        match self {
            Self::Watch(_) => View::Watch,
            Self::Try(_) => View::Try,
            Self::Play(_) => View::Play,
            Self::Lesson(lesson) => lesson.view,
        }
    }

    /// The subject that it last showed, or in Play was last told of.
    pub(crate) const fn subject(&self) -> &Subject {
        match self {
            Self::Watch(Watch { replay, .. }) | Self::Try(Attempt { replay, .. }) => {
                &replay.subject
            }
            Self::Play(play) => &play.subject,
            Self::Lesson(lesson) => &lesson.subject,
        }
    }

    pub(crate) fn is_of(&self, topic: Topic, view: View) -> bool {
        (self.subject().topic, self.view()) == (topic, view)
    }

    /// Starts a subject of the same puzzle from its beginning.
    pub(crate) fn restart(&mut self, subject: Subject, events: &mut Vec<Event>) {
        match self {
            Self::Watch(watch) => *watch = Watch::new(watch.replay.restarted(subject)),
            Self::Try(attempt) => *attempt = Attempt::new(attempt.replay.restarted(subject)),
            Self::Play(play) => play.follow(subject, events),
            Self::Lesson(lesson) => lesson.follow(subject),
        }
    }

    pub const fn replay(&self) -> Option<&Replay> {
        match self {
            Self::Watch(Watch { replay, .. }) | Self::Try(Attempt { replay, .. }) => Some(replay),
            Self::Play(_) | Self::Lesson(_) => None,
        }
    }

    pub(crate) const fn replay_mut(&mut self) -> Option<&mut Replay> {
        match self {
            Self::Watch(Watch { replay, .. }) | Self::Try(Attempt { replay, .. }) => Some(replay),
            Self::Play(_) | Self::Lesson(_) => None,
        }
    }

    pub(crate) fn step(&self) -> usize {
        match self {
            Self::Lesson(lesson) => lesson.step(),
            _ => self.replay().map_or(0, Replay::step),
        }
    }

    pub(crate) fn last_step(&self) -> usize {
        match self {
            Self::Lesson(lesson) => lesson.last_step(),
            _ => self.replay().map_or(0, Replay::last_step),
        }
    }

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

    pub(crate) fn set_range(&mut self, limits: StepRange) {
        if let Self::Lesson(lesson) = self {
            lesson.limits = limits;
        } else if let Some(replay) = self.replay_mut() {
            replay.set_limits(limits);
        }
        self.seek(self.step());
    }

    pub(crate) fn set_solution(&mut self, solution: usize) {
        self.change_replay(|replay| replay.set_solution(solution));
    }

    pub(crate) fn set_beside(&mut self, method: Option<&str>) -> Result<(), Refusal> {
        if let Self::Try(attempt) = self {
            // The steps made ahead may be the other method's.
            attempt.forget_moves();
        }
        self.change_replay(|replay| replay.set_beside(method)).unwrap_or(Ok(()))
    }

    fn change_replay<T>(&mut self, change: impl FnOnce(&mut Replay) -> T) -> Option<T> {
        let step = self.step();
        let result = change(self.replay_mut()?);
        self.seek(step);
        Some(result)
    }

    /// Applies a tap, a key or a drag on the board. True if playback should stop for it.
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
                    SessionAction::Choose(spot) => attempt.choose(spot, events),
                    SessionAction::ChooseAgain(spot) => attempt.choose_again(spot, events),
                    SessionAction::Drag(from, Some(to)) => attempt.drag(from, to, events),
                    SessionAction::Reply(reply) => attempt.reply(reply, events),
                    _ => {}
                }
                attempt.replay.step() != before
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
