//! The replay of a method, which Watch and Try both use, and the state of the Watch view.

pub(crate) mod screen;
mod search;
mod sequels;
#[cfg(test)]
mod tests;
mod watch;

use zongheng_core::method::Outline;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::trace::Player;

use crate::Subject;
use crate::link::position::StepRange;

pub use watch::Watch;

/// A `Replay` steps through a method, perhaps with a second method beside it at the same size and
/// step.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The puzzle, the first method and the size.
    pub subject: Subject,
    /// The first method's board, or the reason why that method does not run.
    first: Result<Track, Refusal>,
    second: Option<Track>,
    /// The solution that a search runs up to.
    solution: usize,
    limits: StepRange,
    /// Whether the replay has changed since its view was entered.
    pub(crate) has_moved: bool,
}

/// A `Track` is one method's board in a replay.
#[derive(Clone, Debug)]
pub struct Track {
    /// The puzzle, this track's method and the size.
    pub subject: Subject,
    /// The method's recorded steps, and the position among them.
    pub player: Player,
}

impl Track {
    fn new(subject: Subject, solution: usize) -> Result<Self, Refusal> {
        let methods = subject.topic.methods();
        let trace = methods.trace_with(subject.call(), subject.n, subject.numbers.clone())?;
        subject.check_numbers()?;
        Ok(Self { subject, player: Player::new(trace.until_solution(solution)) })
    }

    /// Returns the index of this method's final step.
    pub(crate) fn last_step(&self) -> usize {
        self.player.trace().last_step()
    }
}

impl Replay {
    /// Runs the subject's method, and returns its replay at the first step.
    pub(crate) fn new(subject: Subject) -> Self {
        let (first, limits) = (Track::new(subject.clone(), 1), StepRange::default());
        Self { subject, first, second: None, solution: 1, limits, has_moved: false }
    }

    /// Returns a replay of another subject from its start. The second method stays if it runs on
    /// the new size.
    pub(crate) fn restarted(&self, subject: Subject) -> Self {
        let method = self.second.as_ref().map(|second| second.subject.method);
        let second = method.filter(|&method| method != subject.method);
        let second = second.and_then(|method| Track::new(subject.with_method(method), 1).ok());
        Self { second, ..Self::new(subject) }
    }

    /// Returns the first method's board, or the reason why that method does not run.
    pub fn first(&self) -> Result<&Track, &Refusal> {
        self.first.as_ref()
    }

    /// Returns the second method's board, if there is one and the first method runs.
    pub fn second(&self) -> Option<&Track> {
        self.first.as_ref().ok().and(self.second.as_ref())
    }

    /// Returns whether the first method has finished, and the second has more steps than it.
    pub(crate) fn is_second_ahead(&self) -> bool {
        self.first.as_ref().ok().zip(self.second()).is_some_and(|(first, second)| {
            first.player.is_at_end() && second.last_step() > first.last_step()
        })
    }

    /// Returns the other methods that run on this size.
    pub fn comparable(&self) -> Vec<&'static Outline> {
        let mut outlines = self.subject.topic.methods().outlines();
        outlines.retain(|&outline| {
            outline.sizes.contains(self.subject.n)
                && Some(outline) != self.subject.outline()
                && self.subject.with_method(outline.id).check_numbers().is_ok()
        });
        outlines
    }

    fn tracks(&self) -> impl Iterator<Item = &Track> {
        self.first.iter().chain(self.second())
    }

    /// Returns the index of the current step. Of two methods, the shorter waits at its end.
    pub(crate) fn step(&self) -> usize {
        self.tracks().map(|track| track.player.position()).max().unwrap_or(0)
    }

    /// Returns the index of the final step of the longer method.
    pub(crate) fn last_step(&self) -> usize {
        self.tracks().map(Track::last_step).max().unwrap_or(0)
    }

    /// Returns the first and the last step that the reader can go to.
    pub(crate) fn range(&self) -> (usize, usize) {
        self.limits.within(self.last_step())
    }

    /// Returns the number of the solution that a search runs up to, counted from 1.
    pub(crate) const fn solution(&self) -> usize {
        self.solution
    }

    /// Returns the first step of each phase, of both methods if there are two.
    pub fn phase_starts(&self) -> impl Iterator<Item = usize> {
        self.tracks().flat_map(|track| track.player.trace().phases()).map(|phase| phase.first_step)
    }

    /// Returns whether two replays have the same methods, size, solution, range and step.
    pub(crate) fn shows_same_as(&self, other: &Self) -> bool {
        let shown = |replay: &Self| {
            let second = replay.second().map(|track| track.subject.clone());
            (replay.subject.clone(), second, replay.solution, replay.limits, replay.step())
        };
        shown(self) == shown(other)
    }

    /// Goes to a step, or as near as the range allows. Returns true if the step changed.
    pub(crate) fn seek(&mut self, step: usize) -> bool {
        let ((first, last), before) = (self.range(), self.step());
        for track in self.first.iter_mut().chain(&mut self.second) {
            track.player.seek(step.clamp(first, last));
        }
        self.has_moved |= self.step() != before;
        self.step() != before
    }

    /// Sets the range of steps. The caller must then seek into that range.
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

    /// Shows a second method beside the first, or with `None` removes it.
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
