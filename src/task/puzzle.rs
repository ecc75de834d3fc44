//! A task with its answer key, as a worksheet holds it.

use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::search::Count;
use zongheng_core::text::message;

use super::solve::Solver;
use super::wire::key_value;
use super::{Answer, Work, mend};
use crate::topic::Topic;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// Solved, with its givens marked, unless it is a mistake to find or no solution is known.
    pub work: Work,
    pub count: Count,
}

impl Puzzle {
    /// From the answer to a job that solved the task of `work`, or made a puzzle.
    pub fn of(work: &Work, answer: &Answer) -> Self {
        let work = answer.work.clone().unwrap_or_else(|| work.as_set());
        Self { work: work.with_stated_numbers(), count: answer.count }
    }

    pub fn question(&self) -> Work {
        self.work.as_set()
    }

    pub fn answer(&self) -> Option<Work> {
        let solved = self.work.is_solved().then(|| self.work.clone());
        solved.or_else(|| mend(&self.work).filter(|_| self.work.is_mending).map(|(_, work)| work))
    }

    /// Its link keys, with `~` for `&`.
    pub fn to_text(&self) -> String {
        let keys = format!("{}&solutions={}", self.work.to_keys(), self.count.id());
        keys.replace("board=", "").replace('&', "~")
    }

    /// A list parted by `;`. Drawing takes time for each cell, so together they may have as many
    /// as the largest board.
    pub fn read_all(topic: Topic, list: &str, most: usize) -> Result<Vec<Self>, Refusal> {
        let most_cells = topic.methods().step_limit().pow(2) as usize;
        let (mut all, mut cells) = (Vec::new(), 0);
        for text in list.split(';') {
            let keys = format!("board={}", text.replace('~', "&"));
            let work = Work::from_keys(topic, &keys)?;
            cells += work.cells.len();
            if cells > most_cells || all.len() == most {
                let cause = message!("too-many-puzzles", limit = most, cells = most_cells);
                return Err(Reason::PastLimit(cause).into());
            }
            all.push((work, key_value(&keys, "solutions").and_then(Count::from_id)));
        }
        Ok(all.into_iter().map(|(work, count)| Self::counted(work, count)).collect())
    }

    /// Older links do not say how many solutions a puzzle has.
    fn counted(work: Work, count: Option<Count>) -> Self {
        if let Some(count) = count.or(work.is_mending.then_some(Count::One)) {
            return Self { work, count };
        }
        match Solver::quickly(&work.as_set()) {
            (count, _) if work.is_solved() => Self { work, count },
            (count, solution) => Self { work: solution.unwrap_or(work), count },
        }
    }
}
