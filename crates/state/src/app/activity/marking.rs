//! Marks hand-ins by checking each claimed answer again against the activity. Marking runs in the
//! worker, because checking an answer may need a search.

use serde::{Deserialize, Serialize};
use zongheng_core::search::{Count, PATIENCE};
use zongheng_core::task::{Analyser, Values, Work};

use super::goal::{Goal, with_entries};
use super::{Activity, AttemptRecord, Grade, PageOutcome, PageRecord, built_in};

/// The hand-ins of one activity, to be marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkRequest {
    /// The value of the key `activity`.
    pub source: String,
    /// The pupils' records, in the order of their table.
    pub hand_ins: Vec<AttemptRecord>,
}

/// The marked hand-ins of one activity, in the order of the request.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// One row for each hand-in.
    pub pupils: Vec<MarkedPupil>,
    /// For each page, whether the app marks it.
    pub is_scored: Vec<bool>,
}

/// A `MarkedPupil` is one hand-in with its marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedPupil {
    /// The record as it was handed in, with one entry for each page of the activity.
    pub record: AttemptRecord,
    /// The number of this hand-in among those of the same attempt, from 1. Format 1 names no
    /// attempt, so there the name stands in for it.
    pub hand_in: usize,
    /// Whether the table has a later hand-in from the same pupil.
    pub is_replaced: bool,
    /// Whether another attempt in the table has the same name.
    pub has_namesake: bool,
    /// Another name under which the same attempt has been handed in.
    pub other_name: Option<String>,
    /// The mark for each page.
    pub pages: Vec<MarkedPage>,
}

/// The result of checking one page of a hand-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkedPage {
    /// The check agrees with the record, whose outcome this is.
    Confirmed(PageOutcome),
    /// The record says that the page is done, but the board or the answer is wrong.
    Wrong,
    /// The app could not prove the answer.
    Unchecked,
    /// The pupil has written an answer, which has this mark from the teacher or none yet.
    Written(Option<Grade>),
    /// The page was added to a built-in activity after the pupil handed it in.
    NotSet,
}

impl MarkedPage {
    /// Returns the teacher's mark, if this is a written answer that has one.
    pub const fn grade(self) -> Option<Grade> {
        if let Self::Written(grade) = self { grade } else { None }
    }
}

impl Marks {
    /// Returns a pupil's score together with the teacher's marks for his written answers.
    pub fn total(&self, pupil: &MarkedPupil) -> f32 {
        let grades = pupil.pages.iter().filter_map(|page| page.grade());
        grades.map(Grade::points).fold(self.score(pupil) as f32, |total, points| total + points)
    }

    /// Returns the number of scored pages that a pupil did himself, with or without hints.
    pub fn score(&self, pupil: &MarkedPupil) -> usize {
        let is_own = |page: &MarkedPage| {
            matches!(page, MarkedPage::Confirmed(PageOutcome::Alone | PageOutcome::Hinted))
        };
        pupil
            .pages
            .iter()
            .zip(&self.is_scored)
            .filter(|(page, is_scored)| **is_scored && is_own(page))
            .count()
    }
}

/// What a page's answers are checked against.
struct AnswerKey {
    goal: Goal,
    /// The index of the replay's final step, on a page in Try.
    last_step: usize,
    /// A task's count of solutions and the answers to its question. They are worked out only when a
    /// hand-in needs them.
    proved: Option<(Count, Values)>,
}

/// The marking of one request, which is done a little at a time.
pub struct Marking {
    keys: Vec<AnswerKey>,
    hand_ins: Vec<AttemptRecord>,
    /// The page whose key is being proved.
    proving: Option<(usize, Analyser)>,
    marks: Marks,
}

impl Marking {
    /// Prepares to mark a request. An activity that cannot be read is treated as having no pages.
    pub fn new(MarkRequest { source, hand_ins }: MarkRequest) -> Self {
        let key = |page: &super::ActivityPage| {
            let goal = page.goal();
            let last_step = if matches!(goal, Goal::Moves) { page.opened().range().1 } else { 0 };
            AnswerKey { goal, last_step, proved: None }
        };
        let keys: Vec<_> =
            Activity::read(&source).iter().flat_map(|activity| &activity.pages).map(key).collect();
        let is_scored = keys.iter().map(|key| key.goal.is_scored()).collect();
        Self { keys, hand_ins, proving: None, marks: Marks { is_scored, pupils: Vec::new() } }
    }

    /// Does a little work. Returns the marks, or `None` while there is more to do.
    pub fn advance(&mut self) -> Option<Marks> {
        if let Some((page, analyser)) = &mut self.proving {
            let (analysis, count, _) = analyser.advance()?;
            self.keys[*page].proved = Some((count, analysis.answers));
            self.proving = None;
        }
        let row = self.marks.pupils.len();
        let Some(mut record) = self.hand_ins.get(row).cloned() else {
            return Some(std::mem::take(&mut self.marks));
        };
        let is_built_in = built_in::find(&record.activity).is_some();
        let pages_set = if is_built_in { record.pages.len() } else { self.keys.len() };
        record.pages.resize(self.keys.len(), PageRecord::default());
        let pages = || self.keys.iter().zip(&record.pages);
        if let Some((page, task)) =
            pages().enumerate().find_map(|(page, (key, own))| Some((page, key.to_prove(own)?)))
        {
            self.proving = Some((page, Analyser::new(&task, PATIENCE)));
            return None;
        }
        let plain = |record: &AttemptRecord| {
            record.name.split_whitespace().collect::<String>().to_lowercase()
        };
        let name = plain(&record);
        let is_same_pupil = |other: &AttemptRecord| match (&*record.attempt, &*other.attempt) {
            ("", _) | (_, "") => plain(other) == name,
            (own, others) => own == others,
        };
        let same_pupil = self.hand_ins.iter().enumerate().filter(|(_, other)| is_same_pupil(other));
        // The facts of an attempt only grow, so their number orders its hand-ins whichever is
        // pasted first.
        let is_earlier = |&(index, other): &(usize, &AttemptRecord)| {
            if other.attempt.is_empty() || record.attempt.is_empty() {
                index < row
            } else {
                (other.fact_count(), index) < (record.fact_count(), row)
            }
        };
        let hand_in = 1 + same_pupil.clone().filter(is_earlier).count();
        self.marks.pupils.push(MarkedPupil {
            hand_in,
            is_replaced: hand_in < same_pupil.clone().count(),
            other_name: same_pupil
                .map(|(_, other)| other)
                .find(|other| plain(other) != name)
                .map(|other| other.name.clone()),
            has_namesake: self
                .hand_ins
                .iter()
                .any(|other| !is_same_pupil(other) && plain(other) == name),
            pages: pages()
                .enumerate()
                .map(
                    |(index, (key, page))| {
                        if index < pages_set { key.mark(page) } else { MarkedPage::NotSet }
                    },
                )
                .collect(),
            record,
        });
        None
    }
}

impl AnswerKey {
    /// Returns the task, if the page can be checked only by going through solutions that are not
    /// known yet.
    fn to_prove(&self, page: &PageRecord) -> Option<Work> {
        let Goal::Task(task) = &self.goal else { return None };
        let is_needed = page.is_done && (page.is_called_impossible || task.question.is_some());
        (is_needed && self.proved.is_none()).then(|| task.with_cells(task.cells.givens()).as_set())
    }

    fn mark(&self, page: &PageRecord) -> MarkedPage {
        let work = |task| with_entries(task, page);
        let is_right = match (&self.goal, &self.proved) {
            (goal, _) if goal.is_written() && !page.answer().trim().is_empty() => {
                return MarkedPage::Written(None);
            }
            _ if !page.is_done || page.is_shown => true,
            (Goal::Look, _) => true,
            (Goal::Answer(question), _) => question.accepts(page.answer()) == Ok(true),
            (Goal::Moves, _) => page.board.parse() == Ok(self.last_step),
            (Goal::Task(_), Some((Count::GaveUp, _))) if page.is_called_impossible => {
                return MarkedPage::Unchecked;
            }
            (Goal::Task(_), Some((count, _))) if page.is_called_impossible => *count == Count::None,
            (Goal::Task(task), Some((_, answers))) if task.question.is_some() => match answers {
                Values::These(all) => work(task).is_some_and(|work| {
                    !all.is_empty() && *all == work.answer.into_iter().collect()
                }),
                Values::Endless => false,
                Values::Unknown => return MarkedPage::Unchecked,
            },
            (Goal::Task(task), _) => work(task).is_some_and(|work| work.is_solved()),
        };
        if is_right { MarkedPage::Confirmed(page.outcome()) } else { MarkedPage::Wrong }
    }
}
