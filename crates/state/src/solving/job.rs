//! Long work that is done away from the page: what is asked, the doing of it, and the answer.

use serde::{Deserialize, Serialize};
use zongheng_core::search::{Count, PATIENCE};
use zongheng_core::task::{Analyser, Analysis, SEED, Solver, Work};

use super::Recipe;
use super::generate::Generator;
use super::rescue::Rescue;
use super::wire::{optional_work, work_by_keys};
use crate::activity::Marks;
use crate::activity::marking::{MarkRequest, Marking};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Solve(#[serde(with = "work_by_keys")] Work),
    /// If the board cannot be finished, also looks for a solution that keeps most of it.
    Rescue(#[serde(with = "work_by_keys")] Work),
    /// Goes through all the solutions.
    Analyse(#[serde(with = "work_by_keys")] Work),
    /// On this empty board, or else on the one of the recipe's size.
    Generate(Recipe, #[serde(with = "optional_work")] Option<Work>),
    Mark(MarkRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobResult {
    /// For the board as it stands.
    pub count: Count,
    /// For the task without the pupil's entries, if a rescue found no solution even to that.
    pub task_count: Option<Count>,
    /// A solution or a puzzle.
    #[serde(with = "optional_work")]
    pub work: Option<Work>,
    /// Whether it is only for its assumed numbers that the board, or else its task, has no solution.
    pub other_numbers_would_do: bool,
    pub analysis: Option<Analysis>,
    pub marks: Option<Marks>,
}

impl JobResult {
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

pub struct RunningJob {
    state: JobState,
    /// The board that is asked about.
    work: Option<Work>,
}

enum JobState {
    Solving { solver: Solver, then_rescue: bool },
    Rescuing(Box<Rescue>),
    Analysing(Box<Analyser>),
    Generating(Box<Generator>),
    Marking(Box<Marking>),
}

impl RunningJob {
    pub fn new(job: Job) -> Self {
        let then_rescue = matches!(job, Job::Rescue(_));
        match job {
            Job::Solve(work) | Job::Rescue(work) => {
                let solver = Solver::new(&work, SEED, PATIENCE);
                Self { state: JobState::Solving { solver, then_rescue }, work: Some(work) }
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

    /// Does a little work. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<JobResult> {
        let mut answer = match &mut self.state {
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
        if let (Some(work), Count::None) = (&self.work, answer.count) {
            let is_task_impossible = answer.task_count == Some(Count::None);
            let stuck = if is_task_impossible { work.as_set() } else { work.clone() };
            answer.other_numbers_would_do = stuck.other_numbers_would_do();
        }
        Some(answer)
    }

    #[cfg(test)]
    pub fn finish(mut self) -> JobResult {
        loop {
            if let Some(answer) = self.advance() {
                return answer;
            }
        }
    }
}
