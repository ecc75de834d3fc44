//! Opening an activity and turning its pages. Each page's board takes the place of the reader's own, which waits.

use std::rc::Rc;

use zongheng_core::Refusal;

use super::goal::{Goal, with_entries};
use super::{
    Activity, ActivityPage, LONGEST_NAME, PageOutcome, PageRecord, Progress, Record, StudioView,
};
use crate::saved::{Item, Saved};
use crate::{Controls, Dialog, Help, Mode, Play, Settings, State, UndoHistory};

use super::run::identify;
use super::{Purpose, Run, RunAction};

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
        (self.playback.is_hidden, self.previous_step, self.previous_lesson) =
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
}
