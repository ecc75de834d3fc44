//! An activity that is being done. Each page's board takes the place of the reader's own, which waits.

use std::rc::Rc;

use zongheng_core::Refusal;
use zongheng_core::judgement::Mood;
use zongheng_core::task::key_value;
use zongheng_core::text::{Language, Message, message};

use super::goal::{Goal, with_entries};
use super::{
    Activity, ActivityPage, LONGEST_NAME, PageOutcome, PageRecord, Progress, Record, StudioView,
    built_in,
};
use crate::saved::{Item, Saved};
use crate::{
    Controls, Dialog, Effect, Help, Keys, Mode, Play, Settings, State, Surroundings, UndoHistory,
    View,
};

/// Longer than any number.
const LONGEST_ANSWER: usize = 60;

#[derive(Clone, Debug)]
pub struct Run {
    pub activity: Rc<Activity>,
    /// The value of the key `activity`.
    pub source: Rc<str>,
    pub purpose: Purpose,
    /// From 0. After the last page comes the one for handing in.
    pub page: usize,
    pub record: Record,
    /// What is said of the last answer to the page's question.
    pub verdict: Option<(Mood, Message)>,
    /// Whether the page's link lets the pupil choose the method and the size.
    pub has_picker: bool,
    goals: Rc<[Goal]>,
    /// The reader's own boards.
    pub(crate) outside: Rc<State>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Only this one is stored and reported.
    Doing,
    Preview,
    /// The teacher looks at what a pupil handed in.
    Review,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RunAction {
    /// A built-in activity, at its first page that is not done.
    Start(&'static str),
    Turn(usize),
    Answer(String),
    ShowAnswer,
    /// Puts the page's board back as it was set.
    Restart,
    SetName(String),
    Leave,
}

impl Run {
    pub fn current(&self) -> Option<(&ActivityPage, &PageRecord)> {
        self.activity.pages.get(self.page).zip(self.record.pages.get(self.page))
    }

    pub fn is_scored(&self, page: usize) -> bool {
        self.goals.get(page).is_some_and(Goal::is_scored)
    }

    /// Of the pages that ask something: how many he did himself, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        let scored = self.record.pages.iter().enumerate().filter(|&(page, _)| self.is_scored(page));
        let own = scored
            .clone()
            .filter(|(_, page)| matches!(page.outcome(), PageOutcome::Alone | PageOutcome::Hinted));
        (own.count(), scored.count())
    }

    pub fn is_finished(&self) -> bool {
        self.record
            .pages
            .iter()
            .enumerate()
            .all(|(place, page)| !self.is_scored(place) || page.outcome() != PageOutcome::Open)
    }

    /// Whether a board is on show.
    pub fn has_board(&self) -> bool {
        self.current().is_some_and(|(page, _)| page.has_board())
    }
}

impl State {
    /// Of an activity that has been begun here: the pages that are done, and how many it has.
    pub fn pages_done(&self, id: &str) -> Option<(usize, usize)> {
        let Record { pages, .. } = Record::from_text(self.saved.get(Item::Record(id))?)?;
        Some((pages.iter().filter(|page| page.outcome() != PageOutcome::Open).count(), pages.len()))
    }

    /// `page` is `None` to go on where the pupil has got to.
    pub(crate) fn open_activity(
        &mut self,
        source: &str,
        page: Option<usize>,
    ) -> Result<(), Refusal> {
        if self
            .run
            .as_ref()
            .is_none_or(|run| &*run.source != source || run.purpose != Purpose::Doing)
        {
            let activity = Activity::read(source)?;
            let (id, source) = identify(&activity, source);
            let stored = self.saved.get(Item::Record(&id)).and_then(Record::from_text);
            let name = self.saved.get(Item::Name).unwrap_or_default().into();
            self.begin_run(
                activity.into(),
                &source,
                Purpose::Doing,
                Record { activity: id, name, ..stored.unwrap_or_default() },
            );
        }
        let pages = self.run.iter().flat_map(|run| &run.record.pages);
        let reached = pages.take_while(|page| page.outcome() != PageOutcome::Open).count();
        self.turn_to(page.unwrap_or(reached));
        Ok(())
    }

    pub(super) fn begin_run(
        &mut self,
        activity: Rc<Activity>,
        source: &str,
        purpose: Purpose,
        mut record: Record,
    ) {
        self.leave_run();
        record.pages.resize(activity.pages.len(), PageRecord::default());
        let (goals, outside) =
            (activity.pages.iter().map(ActivityPage::goal).collect(), Rc::new(self.clone()));
        self.run = Some(Run {
            activity,
            source: source.into(),
            purpose,
            page: 0,
            record,
            verdict: None,
            has_picker: false,
            goals,
            outside,
        });
    }

    /// Another tab may have done more of the same activity, or changed the open draft.
    pub(crate) fn reread(&mut self, saved: Saved) {
        let before = std::mem::replace(&mut self.saved, saved);
        let changed = |item| self.saved.get(item).filter(|&text| before.get(item) != Some(text));
        if let Some((number, draft)) = &mut self.studio.draft
            && let Some(Ok(newer)) = changed(Item::Draft(*number)).map(Activity::read_draft)
        {
            *draft = newer.into();
            self.studio.generation += 1;
        }
        let Some(run) = self.run.as_mut().filter(|run| run.purpose == Purpose::Doing) else {
            return;
        };
        let id = run.record.activity.clone();
        if let Some(newer) = changed(Item::Record(&id))
            .and_then(Record::from_text)
            .filter(|newer| newer.pages.len() == run.record.pages.len())
        {
            run.record = newer;
        }
    }

    pub(crate) fn leave_run(&mut self) {
        if let Some(run) = self.run.take() {
            self.take_board(Rc::unwrap_or_clone(run.outside));
        }
    }

    /// Shows another state's boards, under this one's reader.
    fn take_board(&mut self, other: Self) {
        let Settings { language, theme, is_presenting, controls, .. } = self.settings;
        self.settings = Settings { language, theme, is_presenting, controls, ..other.settings };
        (self.subject, self.mode, self.parked, self.parked_subjects) =
            (other.subject, other.mode, other.parked, other.parked_subjects);
        (self.notebook, self.last_good, self.notices) =
            (other.notebook, other.last_good, other.notices);
        let is_hidden = self.playback.is_hidden;
        (self.playback, self.printout, self.dialog) = (other.playback, None, None);
        self.close_studio();
        (self.playback.is_hidden, self.previous_step, self.previous_course) =
            (is_hidden, self.step(), None);
        if let Mode::Play(play) = &mut self.mode {
            play.settle();
        }
    }

    pub(super) fn turn_to(&mut self, page: usize) {
        let Some(run) = &mut self.run else { return };
        (run.page, run.verdict) = (page.min(run.activity.pages.len()), None);
        let (page, record) =
            run.current().map(|(page, record)| (page.clone(), record.clone())).unwrap_or_default();
        let mut board = page.opened();
        run.has_picker = board.settings.controls == Controls::Full;
        match page.task() {
            Some(task) => {
                let answer = if page.question.is_some() { "" } else { &record.answer };
                let work = with_entries(&task, &record.board, answer).unwrap_or(task);
                board.mode =
                    Mode::Play(Play::with_history(UndoHistory::new(work)).keeping_its_task());
            }
            None => record.board.parse().into_iter().for_each(|step| board.mode.seek(step)),
        }
        self.take_board(board);
        self.follow_run();
    }

    pub(crate) fn act_in_run(&mut self, action: RunAction) {
        let may_be_shown = self.settings.help == Help::All;
        match (action, &mut self.run) {
            (RunAction::Start(id), _) => {
                let refusal = self.open_activity(id, None).err();
                self.notices.extend(refusal.map(Into::into));
            }
            (RunAction::Turn(page), _) => self.turn_to(page),
            (_, None) => {}
            (RunAction::Leave, Some(run)) => {
                let view = match run.purpose {
                    Purpose::Doing => None,
                    Purpose::Preview => Some(StudioView::Editor),
                    Purpose::Review => Some(StudioView::Results),
                };
                self.leave_run();
                self.dialog = view.map(Dialog::Studio);
            }
            (RunAction::SetName(name), Some(run)) => {
                run.record.name =
                    name.chars().filter(|sign| !sign.is_control()).take(LONGEST_NAME).collect();
                let name = run.record.name.clone();
                if run.purpose == Purpose::Doing {
                    self.save(Item::Name, Some(name));
                }
            }
            (RunAction::Restart, Some(run)) => {
                let page = run.page;
                let kept = run
                    .record
                    .pages
                    .get_mut(page)
                    .map(|record| (std::mem::take(&mut record.board), record.is_done));
                self.turn_to(page);
                if let (Some(run), Some((board, true))) = (&mut self.run, kept) {
                    run.record.pages[page].board = board;
                }
            }
            (RunAction::Answer(given), Some(run)) => run.answer(given.trim()),
            (RunAction::ShowAnswer, Some(run)) => {
                if let (Some(Goal::Answer(question)), true) =
                    (run.goals.get(run.page), may_be_shown)
                {
                    let right = question.right_answer();
                    run.record.pages[run.page].note(Progress::Shown);
                    run.answer(&right);
                }
            }
        }
    }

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

impl Run {
    /// Judges an answer to the page's question.
    fn answer(&mut self, given: &str) {
        let (Some(Goal::Answer(question)), Some(record)) =
            (self.goals.get(self.page), self.record.pages.get_mut(self.page))
        else {
            return;
        };
        if record.is_done || self.purpose == Purpose::Review {
            return;
        }
        let given: String = given.chars().take(LONGEST_ANSWER).collect();
        self.verdict = match question.accepts(&given) {
            Err(_) if given.is_empty() => Some((Mood::Noting, message!("answer-nothing"))),
            Err(refusal) => Some((Mood::Noting, refusal.message())),
            Ok(is_right) => {
                record.answer = given;
                record.note(if is_right { Progress::Finished } else { Progress::Miss });
                (!is_right).then(|| (Mood::Bad, message!("answer-again")))
            }
        };
    }
}

impl ActivityPage {
    /// Its board by itself, as an element would show it.
    pub fn opened(&self) -> State {
        let keys = if self.has_board() { self.keys() } else { Keys::default() };
        State::new(Surroundings { is_page: false, language: Language::ENGLISH }, Vec::new(), &keys)
    }
}

/// What results name an activity by, and the value of `activity` that opens it.
pub(super) fn identify(activity: &Activity, source: &str) -> (String, String) {
    match built_in::find(source.trim()) {
        Some((id, _)) => (id.into(), id.into()),
        None => (activity.fingerprint(), activity.packed()),
    }
}
