//! The pupil's queries about her board. A query is answered at once if it can be, and otherwise
//! starts a job in the worker, whose result becomes a remark or a finished board.

use std::rc::Rc;

use zongheng_core::choice::Choice;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::search::Count;
use zongheng_core::task::{Provenance, Values, Work};
use zongheng_core::text::{Message, MessageId, id, message};

use super::Remark;
use super::edit::put_by;
use crate::solving::{advise, lead, mend, pattern};
use crate::storage::attempt::PupilEvent;
use crate::storage::contribution::{Contribution, Mover};
use crate::{Action, Edit, Event, Help, Job, JobResult, Offer, Play, Recipe, SessionAction};

/// A `Query` is something that the pupil asks the solver about the board in Play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// Asks whether the board can still be finished.
    CanFinish,
    /// Asks for one next move, with its reason.
    Hint,
    /// Asks the app to finish the board, or to give the answer to the task's question.
    Finish,
    /// Claims that the task has no solution.
    ClaimNone,
    /// Claims that the board has the most pieces possible, or the fewest that guard it.
    ClaimBest,
}

impl Query {
    /// Returns whether the help setting lets the pupil ask this.
    pub const fn is_allowed_by(self, help: Help) -> bool {
        match self {
            Self::ClaimNone | Self::ClaimBest => true,
            Self::Hint => !matches!(help, Help::None),
            Self::CanFinish | Self::Finish => matches!(help, Help::All),
        }
    }
}

/// A job under way, and the query that it answers. A job that makes a puzzle, or that
/// finds an answer key, answers no query.
#[derive(Debug)]
pub(super) struct Inquiry {
    job: Job,
    query: Option<Query>,
}

impl Play {
    /// Returns the job that Play is waiting for.
    pub(crate) fn job(&self) -> Option<&Job> {
        self.inquiry.as_ref().map(|inquiry| &inquiry.job)
    }

    /// Answers a query at once if no search is needed, and otherwise starts the job for it.
    pub(super) fn ask(&mut self, query: Query, events: &mut Vec<Event>) {
        let work = self.work().clone();
        self.settle();
        (self.chosen, self.property) = (None, None);
        if matches!(query, Query::Hint | Query::CanFinish) {
            events.push(Event::PupilDid(PupilEvent::Hint));
        }
        let (asked, lead) = (Some(query), lead(&work));
        match (query, work.check(), mend(&work)) {
            (_, Err(refusal), _) => self.say(refusal.message()),
            (Query::ClaimNone, ..) => {
                let task = if work.has_task() {
                    work.with_cells(work.cells.givens()).as_set()
                } else {
                    work
                };
                self.start(Job::Solve(task), asked);
            }
            (Query::ClaimBest, ..) if work.rules.meets_goal(&work.cells) => {
                self.start(Job::Improve(work), asked);
            }
            (Query::ClaimBest, ..) => {}
            (Query::Finish, ..) if work.question.is_some() && work.has_task() => {
                self.start(Job::Analyse(work.as_set()), asked);
            }
            (Query::Hint, ..) if lead.is_some() => {
                lead.into_iter().for_each(|lead| self.give(lead))
            }
            _ if work.is_solved() => self.say(message!("hint-done")),
            (Query::Hint, _, Some((hint, _))) => self.give(hint),
            (Query::Finish, _, Some((_, mended))) => {
                self.finish(mended, id!("finished-changed"), events)
            }
            (Query::Hint | Query::Finish, _, None) => self.start(Job::Rescue(work), asked),
            (Query::CanFinish, ..) => self.start(Job::Solve(work), asked),
        }
    }

    /// Starts making a puzzle. A puzzle on a figure uses the figure on show.
    pub(crate) fn generate(&mut self, recipe: Recipe) {
        self.generate_on(recipe, &self.work().clone());
    }

    /// Starts making a puzzle. A puzzle on a figure uses the figure of `board`.
    pub(crate) fn generate_on(&mut self, recipe: Recipe, board: &Work) {
        self.start(Job::Generate(recipe, pattern(board, recipe.topic)), None);
    }

    /// Starts the search for all the answers to a task's question.
    pub(super) fn find_answer_key(&mut self, task: Work) {
        self.start(Job::Analyse(task), None);
    }

    fn start(&mut self, job: Job, query: Option<Query>) {
        self.inquiry = Some(Rc::new(Inquiry { job, query }));
    }

    /// Takes the result of the job under way, and responds to the query that started the job.
    pub(crate) fn take_job_result(&mut self, result: &JobResult, events: &mut Vec<Event>) {
        let Some(inquiry) = self.inquiry.take() else { return };
        let work = self.work().clone();
        let assumed = if result.other_numbers_would_do {
            work.assumed_last().or_else(|| work.as_set().assumed_last())
        } else {
            None
        };
        if let Job::Improve(_) = inquiry.job {
            return self.judge_claim(result.count, events);
        }
        if let Job::Analyse(task) = &inquiry.job {
            // A task that fails only for its assumed numbers gets no verdict.
            let analysis = result.analysis.as_ref().filter(|_| assumed.is_none());
            let answers = analysis.map_or(Values::Unknown, |analysis| analysis.answers.clone());
            self.remember_answer_key(task, answers.clone());
            match (inquiry.query, assumed) {
                (Some(_), None) => return self.show_answer(&answers, events),
                (None, None) => return,
                (_, Some(_)) => {}
            }
        }
        match (inquiry.query, result.work.clone(), result.count, assumed) {
            (None, None, _, None) => self.say(message!("puzzle-impossible")),
            (None, Some(puzzle), ..) => {
                if let Job::Generate(recipe, _) = inquiry.job {
                    let provenance = Provenance::Generated(recipe.level);
                    self.open(Work { provenance, ..puzzle.as_set() }, events);
                }
            }
            (_, None, _, Some(last)) => self.say(message!("found-none-assumed", last)),
            (Some(Query::Hint), ..) => self.give(advise(&work, result)),
            (Some(Query::Finish), Some(solution), count, _) => {
                let remark = match count {
                    Count::None => id!("finished-changed"),
                    Count::One => id!("finished-only"),
                    _ => id!("finished"),
                };
                self.finish(solution, remark, events);
            }
            (Some(Query::ClaimNone), Some(_), ..) => {
                events.push(Event::PupilDid(PupilEvent::Miss));
                self.say(message!("claim-wrong"));
            }
            (Some(Query::ClaimNone), None, Count::None, _) => {
                events.push(Event::PupilDid(PupilEvent::Refuted));
                self.credit(&work.as_set(), events);
                self.say(message!("claim-right"));
            }
            (query, _, Count::None, _) => {
                // For an impossible task, saying so gives the answer away.
                if query == Some(Query::Finish) {
                    events.push(Event::PupilDid(PupilEvent::Shown));
                }
                let by_search = || Reasoning::new(message!("found-by-search"), []);
                self.give(
                    work.contradiction().unwrap_or_else(by_search).after(message!("found-none")),
                );
            }
            (.., Count::One, _) => self.say(message!("found-one")),
            (.., Count::Many, _) => self.say(message!("found-many")),
            (.., Count::AtLeastOne, _) => self.say(message!("found-at-least-one")),
            (.., Count::GaveUp, _) => self.say(message!("found-gave-up")),
        }
        if let (Some(remark), Count::GaveUp | Count::AtLeastOne) = (&mut self.remark, result.count)
        {
            remark.text.extend(work.bound_note());
        }
        if let (Some(remark), Some(last)) = (&mut self.remark, assumed) {
            remark.text.push(message!("other-numbers-would-do", last));
            remark.offers.push(Offer::any_numbers());
        }
    }

    /// Gives the verdict on a claim to have the best number, from the count of better boards.
    fn judge_claim(&mut self, better: Count, events: &mut Vec<Event>) {
        let work = self.work().clone();
        let Some(goal) = work.rules.open_goal() else { return };
        let verdict = match better {
            Count::None => {
                events.push(Event::PupilDid(PupilEvent::Finished));
                if Contribution::of(&work).is_pupils_own() {
                    self.credit(&work, events);
                }
                id!("pieces-best")
            }
            Count::GaveUp => id!("claim-best-unproved"),
            Count::One | Count::Many | Count::AtLeastOne => {
                events.push(Event::PupilDid(PupilEvent::Miss));
                id!("claim-best-wrong")
            }
        };
        self.say(message!(verdict, goal = goal.id(), count = work.cells.entries().count()));
    }

    /// Shows a hint, with a button that makes its moves.
    fn give(&mut self, Reasoning { text, evidence, moves }: Reasoning) {
        let targets = moves.iter().map(|&(spot, _)| spot).collect();
        let offer = (!moves.is_empty()).then(|| Offer {
            label: message!("do-it"),
            action: Action::Session(SessionAction::Edit(Edit::Follow(moves))),
        });
        self.remark = Some(Remark { text, evidence, targets, offers: offer.into_iter().collect() });
    }

    /// Fills the board from a solution, and records the changed cells as the app's moves.
    fn finish(&mut self, solution: Work, remark: MessageId, events: &mut Vec<Event>) {
        let mut work = self.work().clone();
        for spot in solution.cells.spots() {
            put_by(Mover::App, &mut work, spot, solution.cells.token_at(spot));
        }
        events.extend([PupilEvent::Shown, PupilEvent::Finished].map(Event::PupilDid));
        self.replace(self.edited(work), events);
        self.say(Message::new(remark));
    }
}
