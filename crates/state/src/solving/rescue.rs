//! For a board that cannot be finished: a solution that keeps as much of the pupil's work as it can.

use zongheng_core::board::Spot;
use zongheng_core::search::{Count, PATIENCE};
use zongheng_core::task::{SEED, Solver, Work};

use super::JobResult;

pub(super) struct Rescue {
    work: Work,
    /// The board that the solver is working on.
    trial: Work,
    solver: Solver,
    plan: Plan,
    /// The pupil's entries that the present plan has yet to try.
    untried: Vec<Spot>,
}

enum Plan {
    /// One slip is the likeliest, so each entry is first left out alone.
    LeaveOneOut,
    TaskAlone,
    /// The entries come back one by one, and each stays if a solution still has it.
    BringBack {
        kept: Work,
        solution: Box<Work>,
    },
}

impl Rescue {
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

    /// Does a little work. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<JobResult> {
        let (count, found) = self.solver.advance()?;
        let answer =
            |work, task_count| Some(JobResult { task_count, ..JobResult::new(Count::None, work) });
        match (&self.plan, found) {
            (Plan::LeaveOneOut, Some(solution)) => return answer(Some(solution), None),
            (Plan::TaskAlone, None) => return answer(None, Some(count)),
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
                return answer(Some(Work::clone(solution)), None);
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
