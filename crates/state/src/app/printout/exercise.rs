//! A task with its answer key, as a worksheet holds it.

use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::search::Count;
use zongheng_core::task::Solver;
use zongheng_core::text::message;

use super::Work;
use crate::solving::mend;

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    /// Solved, with its givens marked, unless it is a mistake to find or no solution is known.
    pub work: Work,
    pub count: Count,
}

impl Exercise {
    pub fn new(work: &Work, count: Count) -> Self {
        Self { work: work.with_stated_numbers(), count }
    }

    pub fn question(&self) -> Work {
        self.work.as_set()
    }

    pub fn answer(&self) -> Option<Work> {
        if self.work.is_solved() {
            Some(self.work.clone())
        } else if self.work.cells.is_mending() {
            mend(&self.work).map(|(_, mended)| mended)
        } else {
            None
        }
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
            cells += work.cells.layout().cell_count();
            if cells > most_cells || all.len() == most {
                let cause = message!("too-many-puzzles", limit = most, cells = most_cells);
                return Err(Reason::PastLimit(cause).into());
            }
            all.push((
                work,
                keys.rsplit_once("&solutions=").and_then(|(_, id)| Count::from_id(id)),
            ));
        }
        Ok(all.into_iter().map(|(work, count)| Self::counted(work, count)).collect())
    }

    /// Older links do not say how many solutions a puzzle has.
    fn counted(work: Work, count: Option<Count>) -> Self {
        if let Some(count) = count.or(work.cells.is_mending().then_some(Count::One)) {
            return Self { work, count };
        }
        match Solver::quickly(&work.as_set()) {
            (count, _) if work.is_solved() => Self { work, count },
            (count, solution) => Self { work: solution.unwrap_or(work), count },
        }
    }
}
