//! A method's replay, perhaps with a second method beside it at the same size and step.

pub(crate) mod screen;
mod search;
mod watch;

use zongheng_core::method::Outline;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::trace::Player;

use crate::Subject;
use crate::link::position::StepRange;

pub use watch::Watch;

#[derive(Clone, Debug)]
pub struct Replay {
    pub subject: Subject,
    /// Or why the method does not run.
    first: Result<Track, Refusal>,
    second: Option<Track>,
    /// The solution that a search runs up to.
    solution: usize,
    limits: StepRange,
    /// Whether anything has changed since its view was entered.
    pub(crate) has_moved: bool,
}

/// One method's board in a replay.
#[derive(Clone, Debug)]
pub struct Track {
    pub subject: Subject,
    pub player: Player,
}

impl Track {
    fn new(subject: Subject, solution: usize) -> Result<Self, Refusal> {
        let trace = subject.topic.methods().trace(subject.call(), subject.n)?;
        Ok(Self { subject, player: Player::new(trace.until_solution(solution)) })
    }

    pub(crate) fn last_step(&self) -> usize {
        self.player.trace().last_step()
    }
}

impl Replay {
    pub(crate) fn new(subject: Subject) -> Self {
        let (first, limits) = (Track::new(subject.clone(), 1), StepRange::default());
        Self { subject, first, second: None, solution: 1, limits, has_moved: false }
    }

    /// Another subject from its start. The second method stays for as long as it runs on the size.
    pub(crate) fn restarted(&self, subject: Subject) -> Self {
        let method = self.second.as_ref().map(|second| second.subject.method);
        let second = method.filter(|&method| method != subject.method);
        let second = second.and_then(|method| Track::new(subject.with_method(method), 1).ok());
        Self { second, ..Self::new(subject) }
    }

    pub fn first(&self) -> Result<&Track, &Refusal> {
        self.first.as_ref()
    }

    /// Only beside a first that runs.
    pub fn second(&self) -> Option<&Track> {
        self.first.as_ref().ok().and(self.second.as_ref())
    }

    /// The other methods that run on this size.
    pub fn comparable(&self) -> Vec<&'static Outline> {
        let mut outlines = self.subject.topic.methods().outlines();
        outlines.retain(|&outline| {
            outline.sizes.contains(self.subject.n) && Some(outline) != self.subject.outline()
        });
        outlines
    }

    fn tracks(&self) -> impl Iterator<Item = &Track> {
        self.first.iter().chain(self.second())
    }

    /// Of two methods, the shorter waits at its end.
    pub(crate) fn step(&self) -> usize {
        self.tracks().map(|track| track.player.position()).max().unwrap_or(0)
    }

    pub(crate) fn last_step(&self) -> usize {
        self.tracks().map(Track::last_step).max().unwrap_or(0)
    }

    pub(crate) fn range(&self) -> (usize, usize) {
        self.limits.within(self.last_step())
    }

    pub(crate) const fn solution(&self) -> usize {
        self.solution
    }

    /// The first step of each phase, of both methods if there are two.
    pub fn phase_starts(&self) -> impl Iterator<Item = usize> {
        self.tracks().flat_map(|track| track.player.trace().phases()).map(|phase| phase.first_step)
    }

    pub(crate) fn shows_same_as(&self, other: &Self) -> bool {
        let shown = |replay: &Self| {
            let second = replay.second().map(|track| track.subject.clone());
            (replay.subject.clone(), second, replay.solution, replay.limits, replay.step())
        };
        shown(self) == shown(other)
    }

    /// Goes to a step, or as near as the range allows. True if that is another than before.
    pub(crate) fn seek(&mut self, step: usize) -> bool {
        let ((first, last), before) = (self.range(), self.step());
        for track in self.first.iter_mut().chain(&mut self.second) {
            track.player.seek(step.clamp(first, last));
        }
        self.has_moved |= self.step() != before;
        self.step() != before
    }

    pub(crate) const fn set_limits(&mut self, limits: StepRange) {
        (self.limits, self.has_moved) = (limits, true);
    }

    /// Lets a search run on to a later solution.
    pub(crate) fn set_solution(&mut self, solution: usize) {
        let is_search = self.first().is_ok_and(|track| track.player.trace().tree.is_some());
        if is_search && solution != self.solution {
            self.first = Track::new(self.subject.clone(), solution);
            (self.solution, self.has_moved) = (solution, true);
        }
    }

    pub(crate) fn set_beside(&mut self, method: Option<&str>) -> Result<(), Refusal> {
        (self.second, self.has_moved) = (None, true);
        if let Some(method) = method {
            let outline = self.subject.topic.methods().resolve(method, self.subject.n);
            let method = outline.ok_or_else(|| Reason::UnknownMethod(method.into()))?.id;
            self.second = Some(Track::new(self.subject.with_method(method), 1)?);
        }
        Ok(())
    }
}
