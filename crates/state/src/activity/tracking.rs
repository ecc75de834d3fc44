//! Takes what a pupil does on a page into his record.

use zongheng_core::task::key_value;

use super::goal::Goal;
use super::{PageRecord, Progress, Record};
use crate::saved::Item;
use crate::{Effect, State, View};

use super::Purpose;

impl State {
    /// Takes what the last action did into the record, and stores that if it has changed.
    pub(crate) fn follow_run(&mut self) {
        let (view, work) = (self.view(), self.play().map(|play| play.work().clone()));
        let (step, last) = (self.step(), self.range().1);
        let Some(run) = self.run.as_mut().filter(|run| run.purpose != Purpose::Review) else {
            return;
        };
        let (Some(goal), Some(record)) =
            (run.goals.get(run.page), run.record.pages.get_mut(run.page))
        else {
            return;
        };

        // An offer may lead to another board, whose success is not this page's.
        let is_on_its_board = match goal {
            Goal::Task(task) => work.as_ref().is_some_and(|work| work.as_set() == task.as_set()),
            Goal::Moves => {
                view == View::Try && run.activity.pages[run.page].spec().subject == self.subject
            }
            Goal::Answer(_) | Goal::Look => true,
        };
        if is_on_its_board && !record.is_done {
            record.board = match &work {
                Some(work) => key_value(&work.to_keys(), "board").unwrap_or_default().into(),
                None => step.to_string(),
            };
            if let (Goal::Task(_), Some(work)) = (goal, &work) {
                record.answer = work.task_key("answer").unwrap_or_default();
            }
        }
        for effect in self.effects.extract_if(.., |effect| matches!(effect, Effect::Progressed(_)))
        {
            match (effect, goal) {
                // On the board beside a question, only the help counts.
                (
                    Effect::Progressed(Progress::Finished | Progress::Refuted | Progress::Miss),
                    Goal::Answer(_),
                ) => {}
                (Effect::Progressed(progress), _) if is_on_its_board => record.note(progress),
                _ => {}
            }
        }
        if matches!(goal, Goal::Look) && (step == last || !run.activity.pages[run.page].has_board())
        {
            record.note(Progress::Finished);
        }
        self.store_record();
    }

    fn store_record(&mut self) {
        let Some(run) = self.run.as_ref().filter(|run| run.purpose == Purpose::Doing) else {
            return;
        };
        let (id, text) = (run.record.activity.clone(), run.record.to_text());
        let summary = |page: &PageRecord| (page.outcome(), page.hints, page.misses);
        let mut stored =
            self.saved.get(Item::Record(&id)).and_then(Record::from_text).unwrap_or_default().pages;
        stored.resize(run.record.pages.len(), PageRecord::default());
        let is_news = !stored.iter().map(summary).eq(run.record.pages.iter().map(summary));
        self.save(Item::Record(&id), Some(text));
        self.effects.extend(is_news.then_some(Effect::Reported));
    }
}
