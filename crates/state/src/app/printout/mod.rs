//! What is laid out for printing: a replay's phases, a worksheet, or an activity.

mod exercise;
mod keys;
mod page;
mod pages;
mod printing;
mod strip;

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

choice_enum!(PaperSize, "paper", { A4 = "a4", Letter = "letter" });
choice_enum!(PrintoutKind, "print", { Strip = "strip", Worksheet = "worksheet", Activity = "activity" });

/// In one version.
pub const MOST_EXERCISES: usize = 12;
pub const MOST_VERSIONS: usize = 4;
pub const LONGEST_TITLE: usize = 200;
/// Small boards have few puzzles, so after this many repeats no new one is expected.
const MOST_RETRIES: u32 = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Printout {
    pub kind: PrintoutKind,
    /// Its own, so that the board under it stays as it is.
    pub topic: Topic,
    pub paper: PaperSize,
    pub title: String,
    pub versions: usize,
    /// Those of all versions, in order.
    pub exercises: Vec<Exercise>,
    /// A worksheet with neither exercises nor an order is of the task in Play.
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
    /// For the next one.
    pub recipe: Recipe,
    pub total: usize,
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

    pub const fn is_being_made(&self) -> bool {
        self.order.is_some() || !self.unsolved.is_empty()
    }

    pub(crate) fn job(&self) -> Option<Job> {
        let generate = self.order.map(|order| Job::Generate(order.recipe, self.pattern.clone()));
        let solve = |task: Work| {
            if task.question.is_some() { Job::Analyse(task) } else { Job::Solve(task) }
        };
        generate.or_else(|| self.unsolved.first().cloned().map(solve))
    }

    /// The exercises of each version.
    fn by_version(&self) -> impl Iterator<Item = &[Exercise]> {
        self.exercises.chunks(self.exercises.len().div_ceil(self.versions).max(1))
    }

    fn take_task(&mut self, task: &Work) {
        self.topic = task.topic;
        self.unsolved.push(task.clone());
    }

    pub(crate) fn take_answer(&mut self, answer: &JobResult) {
        let task = (!self.unsolved.is_empty()).then(|| self.unsolved.remove(0));
        if let Some(mistake) = task.as_ref().filter(|task| task.cells.is_mending()) {
            self.exercises.push(Exercise::new(mistake, Count::One));
            return;
        }
        let mut work = answer.work.clone().or(task.clone());
        if let (Some(work), Some(Analysis { answers: Values::These(all), .. })) =
            (&mut work, &answer.analysis)
        {
            work.answer = all.iter().copied().collect();
        }
        let exercise = work.map(|work| Exercise::new(&work, answer.count));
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
