//! Long work that is done away from the page: what is asked, the doing of it, and the answer.

use super::generate::Generator;
use super::rescue::Rescue;
use super::solve::Solver;
use super::{Recipe, Work};
use crate::choice::Choice;
use crate::search::{Count, PATIENCE};
use crate::topic::Topic;

/// Any seed will do, and a fixed one makes the same board give the same answer.
pub(super) const SEED: u64 = 1275;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Job {
    Solve(Work),
    /// If the board cannot be finished, also looks for a solution that keeps most of it.
    Rescue(Work),
    Generate(Recipe),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    /// For the board as it stands.
    pub count: Count,
    /// For the task without the pupil's entries, if a rescue found no solution even to that.
    pub task_count: Option<Count>,
    /// A solution or a puzzle.
    pub work: Option<Work>,
}

pub(crate) struct Running(Stage);

enum Stage {
    Solving { solver: Solver, rescue: Option<Work> },
    Rescuing(Box<Rescue>),
    Generating(Generator),
}

impl Running {
    pub fn new(job: Job) -> Self {
        Self(match job {
            Job::Solve(work) => {
                Stage::Solving { solver: Solver::new(&work, SEED, PATIENCE), rescue: None }
            }
            Job::Rescue(work) => {
                Stage::Solving { solver: Solver::new(&work, SEED, PATIENCE), rescue: Some(work) }
            }
            Job::Generate(recipe) => Stage::Generating(Generator::new(recipe)),
        })
    }

    /// Does a little work. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<Answer> {
        match &mut self.0 {
            Stage::Generating(generator) => Some(Answer {
                count: Count::One,
                task_count: None,
                work: Some(generator.advance()?),
            }),
            Stage::Rescuing(rescue) => rescue.advance(),
            Stage::Solving { solver, rescue } => {
                let (count, solution) = solver.advance()?;
                let Some(work) = rescue.take().filter(|_| count == Count::None) else {
                    return Some(Answer { count, task_count: None, work: solution });
                };
                self.0 = Stage::Rescuing(Box::new(Rescue::new(work)));
                None
            }
        }
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn finish(mut self) -> Answer {
        loop {
            if let Some(answer) = self.advance() {
                return answer;
            }
        }
    }
}

// Jobs and answers cross to and from a worker as words with spaces between.

fn work_to_text(work: &Work) -> String {
    format!("{} {}", work.topic.id(), work.to_keys())
}

fn work_from_text(text: &str) -> Option<Work> {
    let (topic, keys) = text.split_once(' ')?;
    Work::from_keys(Topic::read(topic).ok()?, keys).ok()
}

impl Job {
    pub fn to_text(&self) -> String {
        match self {
            Self::Solve(work) => format!("solve {}", work_to_text(work)),
            Self::Rescue(work) => format!("rescue {}", work_to_text(work)),
            Self::Generate(recipe) => format!("generate {}", recipe.to_text()),
        }
    }

    pub fn from_text(text: &str) -> Option<Self> {
        match text.split_once(' ')? {
            ("solve", work) => work_from_text(work).map(Self::Solve),
            ("rescue", work) => work_from_text(work).map(Self::Rescue),
            (_, recipe) => Recipe::from_text(recipe).map(Self::Generate),
        }
    }
}

impl Answer {
    pub const GAVE_UP: Self = Self { count: Count::GaveUp, task_count: None, work: None };

    pub fn to_text(&self) -> String {
        let work = self.work.as_ref().map(work_to_text).unwrap_or_default();
        format!("{} {} {work}", self.count.id(), self.task_count.map_or("-", Count::id))
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let count = |id| Count::ALL.into_iter().find(|count| count.id() == id);
        let (first, rest) = text.split_once(' ')?;
        let (second, work) = rest.split_once(' ')?;
        Some(Self { count: count(first)?, task_count: count(second), work: work_from_text(work) })
    }
}
