//! Questions for the solver, and what is made of its answers.

use std::rc::Rc;

use zongheng_core::reasoning::Reasoning;
use zongheng_core::search::Count;
use zongheng_core::text::{Message, MessageId, id, message};

use super::{Edit, Remark};
use crate::state::{Action, Offer, State, View};
use crate::task::{Answer, Job, Puzzle, Recipe, Work, advise, mend};
use crate::topic::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    CanFinish,
    Hint,
    Finish,
    /// The pupil's answer is that the task has no solution.
    ClaimNone,
}

/// A job under way. Whoever holds the state runs it, and replies with [`Edit::Found`].
#[derive(Debug)]
pub(crate) struct Inquiry {
    pub job: Job,
    question: Option<Question>,
}

impl State {
    pub(super) fn ask(&mut self, question: Question) {
        let work = self.work().clone();
        self.play.settle();
        (self.chosen, self.play.property) = (None, None);
        if let Some(refusal) = (work.topic == Topic::Magic).then(|| work.square().err()).flatten() {
            return self.remark(refusal.message());
        }
        let job = match (question, mend(&work)) {
            (Question::Hint | Question::Finish | Question::CanFinish, _) if work.is_solved() => {
                return self.remark(message!("hint-done"));
            }
            (Question::Hint, Some((hint, _))) => return self.give(hint),
            (Question::Finish, Some((_, mended))) => {
                return self.finish(mended, id!("finished-changed"));
            }
            (Question::Hint | Question::Finish, None) => Job::Rescue(work),
            (Question::CanFinish, _) => Job::Solve(work),
            (Question::ClaimNone, _) => {
                Job::Solve(if work.is_task() { work.cleared() } else { work })
            }
        };
        self.play.inquiry = Some(Rc::new(Inquiry { job, question: Some(question) }));
    }

    pub(super) fn generate(&mut self, recipe: Recipe) {
        self.set_view(View::Play);
        self.dialog = None;
        self.order_puzzle(recipe);
    }

    pub(in crate::state) fn order_puzzle(&mut self, recipe: Recipe) {
        self.play.inquiry = Some(Rc::new(Inquiry { job: Job::Generate(recipe), question: None }));
    }

    /// Finds the answer key to the task on the desk.
    pub(in crate::state) fn solve_for_sheet(&mut self) {
        let task = self.work().as_set();
        if task.is_mending {
            self.add_to_sheet(Puzzle { work: task, count: Count::One });
        } else {
            self.play.inquiry = Some(Rc::new(Inquiry { job: Job::Solve(task), question: None }));
        }
    }

    pub(super) fn found(&mut self, answer: &Answer) {
        let Some(inquiry) = self.play.inquiry.take() else { return };
        let work = self.work().clone();
        if self.sheet.is_some() {
            return self.add_to_sheet(Puzzle::of(&work, answer));
        }
        let is_task_impossible = answer.work.is_none() && answer.other_numbers_would_do;
        match (inquiry.question, &answer.work, answer.count) {
            (None, Some(puzzle), _) => self.open_work(puzzle.as_set()),
            _ if is_task_impossible => {
                self.remark(message!("found-none-assumed", last = work.n * work.n))
            }
            (Some(Question::Hint), ..) => self.give(advise(&work, answer)),
            (Some(Question::Finish), Some(solution), Count::None) => {
                self.finish(solution.clone(), id!("finished-changed"))
            }
            (Some(Question::Finish), Some(solution), Count::One) => {
                self.finish(solution.clone(), id!("finished-only"))
            }
            (Some(Question::Finish), Some(solution), _) => {
                self.finish(solution.clone(), id!("finished"))
            }
            (Some(Question::ClaimNone), Some(_), _) => self.remark(message!("claim-wrong")),
            (Some(Question::ClaimNone), None, Count::None) => {
                self.credit(&work.as_set());
                self.remark(message!("claim-right"));
            }
            (.., Count::None) => {
                let mut reasoning = work
                    .contradiction()
                    .unwrap_or_else(|| Reasoning::new(message!("found-by-search"), []));
                reasoning.text.insert(0, message!("found-none"));
                self.give(reasoning);
            }
            (.., Count::One) => self.remark(message!("found-one")),
            (.., Count::Many) => self.remark(message!("found-many")),
            (.., Count::AtLeastOne) => self.remark(message!("found-at-least-one")),
            (.., Count::GaveUp) => self.remark(message!("found-gave-up")),
        }
        if let Some(remark) = self.play.remark.as_mut().filter(|_| answer.other_numbers_would_do) {
            remark.text.push(message!("other-numbers-would-do", last = work.n * work.n));
            remark.offers.push(Offer::any_numbers(work));
        }
    }

    fn give(&mut self, Reasoning { text, evidence, moves }: Reasoning) {
        let targets = moves.iter().map(|&(spot, _)| spot).collect();
        let offer = (!moves.is_empty())
            .then(|| Offer { label: message!("do-it"), action: Action::Edit(Edit::Follow(moves)) });
        self.play.remark =
            Some(Remark { text, evidence, targets, offers: offer.into_iter().collect() });
    }

    fn finish(&mut self, solution: Work, remark: MessageId) {
        let changed =
            solution.entries().filter(|&(spot, entry)| self.work().at(spot) != Some(entry));
        self.play.contribution.by_app += changed.count();
        self.replace_work(solution);
        self.remark(Message::new(remark));
    }
}
