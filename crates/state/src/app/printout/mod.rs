//! Printouts: a strip of a replay's phases, a worksheet, or an activity.
//!
//! A [`Printout`] says what is to be printed, and collects its exercises from the worker.
//! [`pages()`] then lays it out as plain values.

mod exercise;
mod keys;
mod page;
mod pages;
mod printing;
mod strip;
#[cfg(test)]
mod tests;

use zongheng_core::choice_enum;
use zongheng_core::puzzle::Topic;
use zongheng_core::search::Count;
use zongheng_core::task::{Analysis, Values, Work};

use crate::{Job, JobResult, Recipe};
use exercise::Exercise;

pub(crate) use page::SMALL_BOARD;
pub use page::{Page, PageFigure, PagePanel};
pub use pages::pages;
pub use printing::Printing;

choice_enum!(
    /// The size of the paper.
    PaperSize, "paper", { A4 = "a4", Letter = "letter" }
);
choice_enum!(
    /// What is printed: a strip of a replay's phases, a worksheet of tasks, an activity, a whole
    /// proof, the report of a pupil's research, a lesson plan, or just the board on show.
    PrintoutKind, "print", {
        Strip = "strip", Worksheet = "worksheet", Activity = "activity", Proof = "proof", Report = "report",
        Plan = "plan", Board = "board"
    }
);

impl PrintoutKind {
    /// Returns whether the printout is a flowing [`Document`](crate::Document), and not pages of
    /// numbered panels.
    pub const fn is_document(self) -> bool {
        matches!(self, Self::Proof | Self::Report)
    }
}

/// The number of exercises that one version of a worksheet may have.
pub const MOST_EXERCISES: usize = 12;
/// The number of versions that a worksheet may have.
pub const MOST_VERSIONS: usize = 4;
/// The number of characters that a title or a question's choice may have.
pub const LONGEST_TITLE: usize = 200;
/// The number of repeats after which no new puzzle is expected. Small boards have few puzzles.
const MOST_RETRIES: u32 = 40;

/// A `Printout` describes what is to be printed, and holds the exercises that have been made for
/// it.
#[derive(Clone, Debug, PartialEq)]
pub struct Printout {
    /// What is printed.
    pub kind: PrintoutKind,
    /// The puzzle of the exercises. The printout has its own topic, so that the board under it
    /// stays as it is.
    pub topic: Topic,
    /// The size of the paper.
    pub paper: PaperSize,
    /// The teacher's title, which may be empty.
    pub title: String,
    /// The number of versions of a worksheet, from 1 to [`MOST_VERSIONS`].
    pub versions: usize,
    /// The exercises of all the versions, in order.
    pub exercises: Vec<Exercise>,
    /// The exercises that are still to be generated. A worksheet with neither exercises nor an
    /// order prints the task in Play.
    pub order: Option<PendingExercises>,
    /// The figure that the order's exercises are made on.
    pub pattern: Option<Work>,
    /// The tasks whose answers are still to be found, in order.
    pub unsolved: Vec<Work>,
    /// The number of different puzzles that were made, if that is fewer than were ordered.
    pub only_found: Option<usize>,
}

/// The exercises that are still to be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PendingExercises {
    /// The recipe of the next exercise.
    pub recipe: Recipe,
    /// The number of exercises wanted. A worksheet counts those already made, but the teacher's
    /// dialog counts only those that remain.
    pub total: usize,
    /// The number of repeated puzzles that have been thrown away.
    pub retries: u32,
}

impl PendingExercises {
    /// Moves on to the next seed, and says whether the exercise that was just made is to be kept.
    pub(crate) const fn accepts(&mut self, is_repeat: bool) -> bool {
        self.recipe.seed = self.recipe.seed.wrapping_add(1);
        let is_retried = is_repeat && self.retries < MOST_RETRIES;
        self.retries += is_retried as u32;
        !is_retried
    }
}

impl Printout {
    /// Returns an untitled printout with one version and no exercises.
    pub fn new(kind: PrintoutKind, topic: Topic, paper: PaperSize) -> Self {
        let (title, exercises) = (String::new(), Vec::new());
        Self {
            kind,
            topic,
            paper,
            title,
            versions: 1,
            exercises,
            order: None,
            pattern: None,
            unsolved: Vec::new(),
            only_found: None,
        }
    }

    /// Returns whether any exercise has yet to be generated or solved.
    pub const fn is_being_made(&self) -> bool {
        self.order.is_some() || !self.unsolved.is_empty()
    }

    /// Returns the job that generates or solves the next exercise.
    pub(crate) fn job(&self) -> Option<Job> {
        let generate = self.order.map(|order| Job::Generate(order.recipe, self.pattern.clone()));
        let solve = |task: Work| {
            if task.question.is_some() { Job::Analyse(task) } else { Job::Solve(task) }
        };
        generate.or_else(|| self.unsolved.first().cloned().map(solve))
    }

    /// Returns the exercises of each version.
    fn by_version(&self) -> impl Iterator<Item = &[Exercise]> {
        self.exercises.chunks(self.exercises.len().div_ceil(self.versions).max(1))
    }

    fn take_task(&mut self, task: &Work) {
        self.topic = task.topic;
        self.unsolved.push(task.clone());
    }

    /// Adds the exercise that the job from [`Printout::job`] has generated or solved.
    pub(crate) fn take_job_result(&mut self, result: &JobResult) {
        let task = (!self.unsolved.is_empty()).then(|| self.unsolved.remove(0));
        if let Some(mistake) = task.as_ref().filter(|task| task.cells.is_mending()) {
            self.exercises.push(Exercise::new(mistake, Count::One));
            return;
        }
        let mut work = result.work.clone().or(task.clone());
        if let (Some(work), Some(Analysis { answers: Values::These(all), .. })) =
            (&mut work, &result.analysis)
        {
            work.answer = all.iter().copied().collect();
        }
        let exercise = work.map(|work| Exercise::new(&work, result.count));
        if task.is_some() {
            self.exercises.extend(exercise);
        } else {
            self.take_generated(exercise);
        }
    }

    /// Adds a generated exercise unless it is a repeat, and ends the order when it is complete or
    /// no new puzzle can be had.
    fn take_generated(&mut self, exercise: Option<Exercise>) {
        let Some(order) = &mut self.order else { return };
        let mut is_exhausted = true;
        if let Some(new) = exercise {
            let question = new.question();
            let is_repeat = self.exercises.iter().any(|own| own.question() == question);
            is_exhausted = order.accepts(is_repeat) && is_repeat;
            if !is_repeat {
                order.retries = 0;
                self.exercises.push(new);
            }
        }
        let total = order.total;
        if is_exhausted {
            self.share_out(total.div_ceil(self.versions));
        }
        self.order.take_if(|_| is_exhausted || self.exercises.len() >= total);
    }

    /// Fills the versions from too few puzzles. Versions then share puzzles, and are shorter than
    /// `wanted` if they must be, but none holds a puzzle twice.
    fn share_out(&mut self, wanted: usize) {
        let found = std::mem::take(&mut self.exercises);
        let length = wanted.min(found.len());
        for version in 0..self.versions {
            // Versions that hold the same puzzles at least begin with different ones.
            let start = if length < found.len() { version * length } else { version };
            self.exercises.extend(found.iter().cycle().skip(start).take(length).cloned());
        }
        self.only_found = Some(found.len());
    }
}
