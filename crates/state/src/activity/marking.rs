//! Finds the results in a pasted chat, and checks each answer again. It runs away from the page.

use serde::{Deserialize, Serialize};
use zongheng_core::search::{Count, PATIENCE};
use zongheng_core::task::{Analyser, Values, Work};
use zongheng_core::text::{Message, message};

use super::goal::{Goal, with_entries};
use super::pack::{Flaw, leading_word};
use super::{Activity, PageOutcome, PageRecord, Record};

pub const MOST_RESULTS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkRequest {
    /// The value of `activity`, and what its results name it by.
    pub source: String,
    pub id: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub pupils: Vec<MarkedPupil>,
    /// For each page, whether it asks something.
    pub is_scored: Vec<bool>,
    problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedPupil {
    pub record: Record,
    /// 2 for the second with this name.
    pub hand_in: usize,
    pub pages: Vec<MarkedPage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkedPage {
    Confirmed(PageOutcome),
    /// It is said to be done, but the board or the answer is wrong.
    Wrong,
    /// The app could not prove the answer.
    Unchecked,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Problem {
    /// On a line of the text, from 1.
    Unreadable(usize, Flaw),
    OtherActivity(String),
    Again {
        name: String,
        is_same: bool,
    },
    TooMany,
}

impl Marks {
    pub fn problems(&self) -> impl Iterator<Item = Message> {
        self.problems.iter().map(|problem| match problem {
            Problem::Unreadable(line, flaw) => {
                message!("results-unreadable", line = *line, cause = flaw.message())
            }
            Problem::OtherActivity(name) => message!("results-other", name = name.as_str()),
            Problem::Again { name, is_same: true } => {
                message!("results-same", name = name.as_str())
            }
            Problem::Again { name, .. } => message!("results-again", name = name.as_str()),
            Problem::TooMany => message!("results-too-many", limit = MOST_RESULTS),
        })
    }

    /// The pages that a pupil did himself, of those that ask something.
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

/// Each packed result in a text, with its line.
pub(super) fn results_in(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().zip(1..);
    lines.flat_map(|(line, number)| {
        line.split("hand-in=").skip(1).map(move |rest| (number, leading_word(rest)))
    })
}

/// What a page's answers are checked against.
struct AnswerKey {
    goal: Goal,
    /// Of a replay.
    last_step: usize,
    /// For a task, once some answer has needed them: its solutions, and the answers to its question.
    proved: Option<(Count, Values)>,
}

pub struct Marking {
    id: String,
    keys: Vec<AnswerKey>,
    /// Those not yet read, last first.
    words: Vec<(usize, String)>,
    /// The page whose key is being proved.
    proving: Option<(usize, Analyser)>,
    marks: Marks,
}

impl Marking {
    pub fn new(MarkRequest { source, id, text }: MarkRequest) -> Self {
        let key = |page: &super::ActivityPage| {
            let goal = page.goal();
            let last_step = if matches!(goal, Goal::Moves) { page.opened().range().1 } else { 0 };
            AnswerKey { goal, last_step, proved: None }
        };
        let keys: Vec<_> =
            Activity::read(&source).iter().flat_map(|activity| &activity.pages).map(key).collect();
        let mut words: Vec<_> = results_in(&text).map(|(line, word)| (line, word.into())).collect();
        words.reverse();
        let marks = Marks {
            is_scored: keys.iter().map(|key| key.goal.is_scored()).collect(),
            ..Marks::default()
        };
        Self { id, keys, words, proving: None, marks }
    }

    /// Does a little work. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<Marks> {
        if let Some((page, analyser)) = &mut self.proving {
            let (analysis, count, _) = analyser.advance()?;
            self.keys[*page].proved = Some((count, analysis.answers));
            self.proving = None;
        }
        let Some((line, word)) = self.words.last() else {
            return Some(std::mem::take(&mut self.marks));
        };
        let problem = match Record::unpacked(word) {
            Err(flaw) => Some(Problem::Unreadable(*line, flaw)),
            Ok(record) if record.activity != self.id => Some(Problem::OtherActivity(record.name)),
            Ok(record) if record.pages.len() != self.keys.len() => {
                Some(Problem::Unreadable(*line, Flaw::Damaged))
            }
            Ok(record) => {
                let unproved = self
                    .keys
                    .iter()
                    .zip(&record.pages)
                    .enumerate()
                    .find_map(|(page, (key, own))| Some((page, key.to_prove(own)?)));
                if let Some((page, task)) = unproved {
                    self.proving = Some((page, Analyser::new(&task, PATIENCE)));
                    return None;
                }
                self.add(record)
            }
        };
        self.words.pop();
        if problem == Some(Problem::TooMany) {
            self.words.clear();
        }
        self.marks.problems.extend(problem);
        None
    }

    fn add(&mut self, record: Record) -> Option<Problem> {
        let plain = |name: &str| name.split_whitespace().collect::<String>().to_lowercase();
        let (name, pupils) = (plain(&record.name), &mut self.marks.pupils);
        let earlier: Vec<_> =
            pupils.iter().filter(|pupil| plain(&pupil.record.name) == name).collect();
        let (hand_in, is_same) =
            (earlier.len() + 1, earlier.iter().any(|pupil| pupil.record == record));
        let problem = (hand_in > 1).then(|| Problem::Again { name: record.name.clone(), is_same });
        if pupils.len() == MOST_RESULTS && !is_same {
            return Some(Problem::TooMany);
        } else if !is_same {
            let pages =
                self.keys.iter().zip(&record.pages).map(|(key, page)| key.mark(page)).collect();
            pupils.push(MarkedPupil { record, hand_in, pages });
        }
        problem
    }
}

impl AnswerKey {
    /// The task, if an answer can be checked only by going through its solutions.
    fn to_prove(&self, page: &PageRecord) -> Option<Work> {
        let Goal::Task(task) = &self.goal else { return None };
        let is_needed = page.is_done && (page.is_called_impossible || task.question.is_some());
        (is_needed && self.proved.is_none())
            .then(|| Work { answer: Vec::new(), ..task.with_cells(task.cells.givens()) })
    }

    fn mark(&self, page: &PageRecord) -> MarkedPage {
        let work = |task| with_entries(task, &page.board, &page.answer);
        let is_right = match (&self.goal, &self.proved) {
            _ if !page.is_done || page.is_shown => true,
            (Goal::Look, _) => true,
            (Goal::Answer(question), _) => question.accepts(&page.answer) == Ok(true),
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
