//! Jobs, which are computations too long for the page's thread. The worker runs a [`Job`] as a
//! [`RunningJob`], and sends back a [`JobResult`].

use serde::{Deserialize, Serialize};
use zongheng_core::search::{Count, PATIENCE};
use zongheng_core::task::{Analyser, Analysis, SEED, Solver, Work};

use super::Recipe;
use super::generate::Generator;
use super::rescue::Rescue;
use super::wire::{optional_work, work_by_keys};
use crate::activity::Marks;
use crate::activity::marking::{MarkRequest, Marking};

/// A `Job` is a request for a long computation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Looks for a solution of the board, and for whether there is more than one.
    Solve(#[serde(with = "work_by_keys")] Work),
    /// Works like `Solve`. If the board cannot be finished, also looks for a solution that keeps
    /// most of the pupil's entries.
    Rescue(#[serde(with = "work_by_keys")] Work),
    /// Looks for a board with a better number of pieces than this one has.
    Improve(#[serde(with = "work_by_keys")] Work),
    /// Goes through all the solutions, to count them and to answer the task's question.
    Analyse(#[serde(with = "work_by_keys")] Work),
    /// Makes a puzzle on this empty board, or else on the plain board of the recipe's size.
    Generate(Recipe, #[serde(with = "optional_work")] Option<Work>),
    /// Marks the hand-ins of one activity.
    Mark(MarkRequest),
}

/// A `JobResult` is what a [`Job`] found. Each kind of job fills only the fields that concern it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobResult {
    /// How many solutions the board has as it stands.
    pub count: Count,
    /// What a rescue learnt about the task without the pupil's entries, if it found no solution
    /// even to that.
    pub task_count: Option<Count>,
    /// The solution that was found, or the puzzle that was generated.
    #[serde(with = "optional_work")]
    pub work: Option<Work>,
    /// Whether the board, or else its task, has no solution only because of the numbers that were
    /// assumed for it.
    pub other_numbers_would_do: bool,
    /// The result of [`Job::Analyse`].
    pub analysis: Option<Analysis>,
    /// The result of [`Job::Mark`].
    pub marks: Option<Marks>,
}

impl JobResult {
    /// Returns a result that has only a count and a board.
    pub const fn new(count: Count, work: Option<Work>) -> Self {
        Self {
            count,
            task_count: None,
            work,
            other_numbers_would_do: false,
            analysis: None,
            marks: None,
        }
    }
}

/// A `RunningJob` does a job in small pieces, so that its caller can stop between them.
pub struct RunningJob {
    state: JobState,
    /// The board that is asked about.
    work: Option<Work>,
}

/// The computation that a running job is in the middle of.
enum JobState {
    Solving { solver: Box<Solver>, then_rescue: bool },
    Rescuing(Box<Rescue>),
    Analysing(Box<Analyser>),
    Generating(Box<Generator>),
    Marking(Box<Marking>),
}

impl RunningJob {
    /// Prepares a job. [`RunningJob::advance`] then does the work.
    pub fn new(job: Job) -> Self {
        let then_rescue = matches!(job, Job::Rescue(_));
        match job {
            Job::Solve(work) | Job::Rescue(work) => {
                let solver = Solver::new(&work, SEED, PATIENCE).into();
                Self { state: JobState::Solving { solver, then_rescue }, work: Some(work) }
            }
            Job::Improve(work) => {
                let solver = Solver::improving(&work).into();
                Self { state: JobState::Solving { solver, then_rescue }, work: None }
            }
            Job::Mark(request) => {
                Self { state: JobState::Marking(Marking::new(request).into()), work: None }
            }
            Job::Analyse(work) => Self {
                state: JobState::Analysing(Analyser::new(&work, PATIENCE).into()),
                work: Some(work),
            },
            Job::Generate(recipe, pattern) => Self {
                state: JobState::Generating(Generator::new(recipe, pattern).into()),
                work: None,
            },
        }
    }

    /// Does a little work. Returns the result, or `None` while there is more to do.
    pub fn advance(&mut self) -> Option<JobResult> {
        let mut result = match &mut self.state {
            JobState::Generating(generator) => JobResult::new(Count::One, generator.advance()?),
            JobState::Analysing(analyser) => {
                let (analysis, count, example) = analyser.advance()?;
                JobResult { analysis: Some(analysis), ..JobResult::new(count, example) }
            }
            JobState::Marking(marking) => {
                JobResult { marks: Some(marking.advance()?), ..JobResult::new(Count::One, None) }
            }
            JobState::Rescuing(rescue) => rescue.advance()?,
            JobState::Solving { solver, then_rescue } => {
                let (count, solution) = solver.advance()?;
                if *then_rescue && count == Count::None {
                    self.state = JobState::Rescuing(Box::new(Rescue::new(self.work.clone()?)));
                    return None;
                }
                JobResult::new(count, solution)
            }
        };
        if let (Some(work), Count::None) = (&self.work, result.count) {
            let is_task_impossible = result.task_count == Some(Count::None);
            let stuck = if is_task_impossible { work.as_set() } else { work.clone() };
            result.other_numbers_would_do = stuck.other_numbers_would_do();
        }
        Some(result)
    }

    /// Runs the job to its end.
    #[cfg(test)]
    pub fn finish(mut self) -> JobResult {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}
