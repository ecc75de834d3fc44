//! The rescue search, which finds a solution close to a board that cannot be finished.
//!
//! A hint for a stuck pupil should take back as little of her work as possible. One wrong entry is
//! the likeliest cause, so the search first leaves out each of her entries in turn, and stops at
//! the first solution. If that fails, it solves the task with none of her entries. If the task has
//! a solution, it then puts her entries back one by one, and keeps each entry with which a solution
//! is still found. This is greedy, and each trial has a small limit on its effort, so the result
//! keeps much of her work but not always the most.

use zongheng_core::board::Spot;
use zongheng_core::search::{Count, PATIENCE};
use zongheng_core::task::{SEED, Solver, Work};

use super::JobResult;

/// A `Rescue` is a rescue search that is under way.
pub(super) struct Rescue {
    /// The pupil's board, which has no solution.
    work: Work,
    /// The board that the solver is working on.
    trial: Work,
    solver: Solver,
    plan: Plan,
    /// The pupil's entries that the present plan has yet to try.
    untried: Vec<Spot>,
}

/// The stage that a rescue has reached.
enum Plan {
    /// Each of the pupil's entries is left out in turn.
    LeaveOneOut,
    /// The task is solved with none of the pupil's entries.
    TaskAlone,
    /// The entries are put back one by one, and each stays if a solution still has it.
    BringBack { kept: Work, solution: Box<Work> },
}

impl Rescue {
    /// Starts the search for a board that is known to have no solution.
    pub fn new(work: Work) -> Self {
        let solver = Solver::hopeless(&work);
        Self {
            untried: work.cells.own_spots(),
            trial: work.clone(),
            work,
            solver,
            plan: Plan::LeaveOneOut,
        }
    }

    /// Does a little work. Returns the result, or `None` while there is more to do.
    pub fn advance(&mut self) -> Option<JobResult> {
        let (count, found) = self.solver.advance()?;
        let result =
            |work, task_count| Some(JobResult { task_count, ..JobResult::new(Count::None, work) });
        match (&self.plan, found) {
            (Plan::LeaveOneOut, Some(solution)) => return result(Some(solution), None),
            (Plan::TaskAlone, None) => return result(None, Some(count)),
            (Plan::TaskAlone | Plan::BringBack { .. }, Some(solution)) => {
                if matches!(self.plan, Plan::TaskAlone) {
                    self.untried = self.work.cells.own_spots().into_iter().rev().collect();
                }
                self.plan = Plan::BringBack { kept: self.trial.clone(), solution: solution.into() };
            }
            (_, None) => {}
        }

        // All the small trials together take no longer than one full search.
        let mut patience = PATIENCE / 10 / self.work.cells.layout().cell_count() as i64;
        match (&self.plan, self.untried.pop()) {
            (Plan::BringBack { solution, .. }, None) => {
                return result(Some(Work::clone(solution)), None);
            }
            (Plan::BringBack { kept, .. }, Some(spot)) => {
                self.trial = kept.clone();
                self.trial.cells.set(spot, self.work.cells.at(spot));
            }
            (_, Some(spot)) => {
                self.trial = self.work.clone();
                self.trial.cells.put(spot, None);
            }
            (_, None) => {
                (self.plan, self.trial, patience) =
                    (Plan::TaskAlone, self.work.with_cells(self.work.cells.givens()), PATIENCE)
            }
        }
        self.solver = Solver::new(&self.trial, SEED, patience);
        None
    }
}
