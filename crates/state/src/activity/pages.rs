//! Opening an activity and turning its pages. Each page's board takes the place of the reader's own, which waits.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::Refusal;

use super::goal::{Goal, with_entries};
use super::run::{LONGEST_ANSWER, identify, open_alone};
use super::{
    Activity, ActivityPage, LONGEST_NAME, PageOutcome, PageRecord, PupilEvent, Purpose, Record,
    Run, RunAction, StudioAction, StudioView,
};
use crate::storage::keys::{AttemptKey, TextKey};
use crate::{Controls, Help, Mode, Origin, Play, Settings, State, View, read_link};

/// The keys of a link that open an activity.
#[derive(Debug, Default)]
pub(crate) struct ActivityLink {
    /// The value of `activity`.
    pub source: String,
    /// The page, counted from 0. Without one, the pupil goes on where he has got to.
    pub page: Option<usize>,
    /// The attempt that was open when the link was written, so that a reload returns to it.
    pub attempt: Option<String>,
    /// A packed record. The link holds one when the browser is not keeping it.
    pub progress: Option<String>,
}

impl State {
    /// Opens an activity that the pupil has chosen within the app.
    pub(crate) fn start_activity(&mut self, source: &str) {
        let link = ActivityLink { source: source.into(), ..ActivityLink::default() };
        let refusal = self.open_activity(&link, Origin::Script).err();
        self.notices.extend(refusal.map(Into::into));
    }

    /// Opens an activity for a pupil, and asks who he is if that is not evident.
    pub(crate) fn open_activity(
        &mut self,
        link: &ActivityLink,
        origin: Origin,
    ) -> Result<(), Refusal> {
        if let Some(run) = self.run.as_ref().filter(|run| run.is_continued_by(link, origin)) {
            self.turn_to(link.page.unwrap_or(if origin == Origin::History { 0 } else { run.page }));
            return Ok(());
        }
        let activity = Activity::read(&link.source)?;
        let (id, source) = identify(&activity, &link.source);
        if id != source && self.delivery.is_none() {
            self.save(&TextKey::Homework(&id), Some(&source));
        }
        for slot in self.slots(&id) {
            self.load(&AttemptKey { activity: id.clone(), slot });
        }
        let carried = link.progress.as_deref().map(Record::unpacked);
        let flaw = carried.as_ref().and_then(|record| record.as_ref().err().copied());
        let carried = carried.and_then(Result::ok).filter(|record| record.activity == id);
        let attempt = carried.as_ref().map(|record| &record.attempt).or(link.attempt.as_ref());
        let mut attempts = self.attempts(&id).into_iter();
        let slot = match attempts.find(|(_, record)| Some(&record.attempt) == attempt) {
            Some((slot, _)) => Some(slot),
            None if carried.is_some() && self.delivery.is_none() => Some(self.free_slot(&id)),
            None => self.evident_slot(&id, link.page.is_none() && origin != Origin::Script),
        };
        self.begin_run(
            activity.into(),
            &source,
            Purpose::Doing,
            Record { activity: id, ..Record::default() },
        );
        match slot {
            Some(slot) => self.work_in(slot, carried, link.page),
            None => self.ask_who(link.page),
        }
        self.notices.extend(flaw.map(|flaw| flaw.message().into()));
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
        self.run = Some(Run {
            goals: activity.pages.iter().map(ActivityPage::goal).collect(),
            outside: Rc::new(self.clone()),
            activity,
            source: source.into(),
            purpose,
            page: 0,
            record,
            slot: 0,
            awaited_page: None,
            opening_view: String::new(),
            query: None,
            has_picker: false,
        });
    }

    fn ask_who(&mut self, page: Option<usize>) {
        if let Some(run) = &mut self.run {
            run.awaited_page = Some(page);
            run.record = Record { activity: run.record.activity.clone(), ..Record::default() };
            run.record.pages.resize(run.activity.pages.len(), PageRecord::default());
        }
        self.turn_to(0);
    }

    /// Takes up the attempt in a slot, or begins one there. `carried` is a further copy of it.
    pub(super) fn work_in(&mut self, slot: u32, carried: Option<Record>, page: Option<usize>) {
        let (language, new_id) = (self.language(), self.new_attempt_id());
        let Some(run) = &mut self.run else { return };
        (run.slot, run.awaited_page) = (slot, None);
        let mut record = self.records.value(&run.key()).unwrap_or_default();
        record.merge(carried.unwrap_or_default());
        record.pages.resize(run.activity.pages.len(), PageRecord::default());
        if record.attempt.is_empty() {
            record.attempt = new_id;
        }
        if self.delivery.is_some() {
            record.name = self.records.value(&TextKey::PupilName).unwrap_or_default();
        }
        if record.title.is_empty() {
            record.title = run.activity.name(language).chars().take(LONGEST_NAME).collect();
        }
        let reached =
            record.pages.iter().take_while(|page| page.outcome() != PageOutcome::Open).count();
        run.record = Record { activity: run.record.activity.clone(), ..record };
        self.turn_to(page.unwrap_or(reached));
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

    /// Shows a page as the pupil left it.
    pub(super) fn turn_to(&mut self, page: usize) {
        let Some(run) = &mut self.run else { return };
        (run.page, run.query) = (page.min(run.activity.pages.len()), None);
        let (page, record) =
            run.current().map(|(page, record)| (page.clone(), record.clone())).unwrap_or_default();
        let fresh = page.resumed(&PageRecord::default());
        run.has_picker = fresh.settings.controls == Controls::Full;
        run.opening_view = fresh.board_fragment();
        self.take_board(if record == PageRecord::default() {
            fresh
        } else {
            page.resumed(&record)
        });
    }

    /// Shows the page as the record now has it. In Play, Undo returns to the board that was on show.
    pub(super) fn refresh_page(&mut self, record: &PageRecord) {
        let Some((page, _)) = self.run.as_ref().and_then(Run::current) else { return };
        let board = page.resumed(record);
        match (&mut self.mode, board.play()) {
            (Mode::Play(play), Some(other)) if play.work().topic == other.work().topic => {
                play.replace(other.work().clone(), &mut self.effects);
            }
            _ => {
                let dialog = self.dialog.take();
                self.take_board(board);
                self.dialog = dialog;
            }
        }
    }

    pub(crate) fn act_in_run(&mut self, action: RunAction) {
        let may_be_shown = self.settings.help == Help::All;
        match (action, &mut self.run) {
            (RunAction::Start(source), _) => self.start_activity(&source),
            (RunAction::SetDelivery(delivery), _) => self.delivery = Some(delivery),
            (_, None) => {}
            (RunAction::Leave, Some(run)) => {
                let view = match run.purpose {
                    Purpose::Doing => None,
                    Purpose::Preview => Some(StudioView::Editor),
                    Purpose::Review => Some(StudioView::Results),
                };
                self.leave_run();
                view.into_iter().for_each(|view| self.act_in_studio(StudioAction::Show(view)));
            }
            (RunAction::ContinueAs(slot), Some(run)) => {
                if let Some(page) = run.awaited_page {
                    self.work_in(slot, None, page);
                    self.remember_name();
                }
            }
            (RunAction::StartAs(name), Some(run)) => {
                if let Some(page) = run.awaited_page {
                    // A link to the hand-in page would give a newcomer nothing to do.
                    let page = page.filter(|&page| page < run.activity.pages.len());
                    let (activity, name) = (run.record.activity.clone(), clean_name(name.trim()));
                    self.work_in(
                        self.free_slot(&activity),
                        Some(Record { name, ..Record::default() }),
                        page,
                    );
                    self.remember_name();
                }
            }
            (_, Some(run)) if run.is_asking_who() => {}
            (RunAction::AskWho, Some(run)) if run.purpose == Purpose::Doing => self.ask_who(None),
            (RunAction::AskWho, _) => {}
            (RunAction::Resume(name, held), Some(run)) => {
                let page = run.record.has_work().then_some(run.page);
                self.save(&TextKey::PupilName, Some(&clean_name(&name)));
                self.work_in(0, held, page);
            }
            (RunAction::Turn(page), _) => self.turn_to(page),
            (RunAction::SetName(name), Some(run)) => {
                run.record.name = clean_name(&name);
                self.remember_name();
            }
            (RunAction::Restart, _) => self.refresh_page(&PageRecord::default()),
            (RunAction::Type(text), Some(run)) => {
                if let Some(record) = run.record.pages.get_mut(run.page) {
                    record.set_typed(text.chars().take(LONGEST_ANSWER).collect());
                }
            }
            (RunAction::Answer(given), Some(run)) => run.answer(given.trim()),
            (RunAction::ShowAnswer, Some(run)) => {
                let is_question = matches!(run.goals.get(run.page), Some(Goal::Answer(_)));
                if is_question && may_be_shown && run.purpose != Purpose::Review {
                    run.query = None;
                    run.record.pages[run.page].note(PupilEvent::Shown);
                    run.record.pages[run.page].note(PupilEvent::Finished);
                }
            }
        }
    }

    /// Stores the pupil's name, so that the next activity can ask whether it is he again.
    fn remember_name(&mut self) {
        if let Some(run) = self.run.as_ref().filter(|run| run.purpose == Purpose::Doing) {
            self.save(&TextKey::PupilName, Some(&run.record.name.clone()));
        }
    }
}

impl Run {
    /// Returns whether a link only turns a page of this run.
    fn is_continued_by(&self, link: &ActivityLink, origin: Origin) -> bool {
        let is_same_pupil = match &link.attempt {
            Some(attempt) => *attempt == self.record.attempt,
            None => origin == Origin::History || origin != Origin::Visit && link.page.is_some(),
        };
        let brings_nothing = link.progress.is_none() || origin == Origin::History;
        self.purpose == Purpose::Doing
            && *self.source == link.source
            && !self.is_asking_who()
            && is_same_pupil
            && brings_nothing
    }
}

impl ActivityPage {
    /// Returns the page's board as a record has it.
    fn resumed(&self, record: &PageRecord) -> State {
        let mut board = self.opened();
        // A record from this release holds its view whenever that differs from the opening one.
        let holds_only_board = record.revision == 0;
        let mut work = self.task();
        if !record.view.is_empty() {
            let controls = board.settings.controls;
            board = open_alone(&read_link(&record.view));
            board.settings.controls = controls;
            work = board.play().map(|play| play.work().clone());
        } else if holds_only_board && let Some(task) = &work {
            let mut recorded = with_entries(task, record);
            if let (Some(recorded), Some(_)) = (&mut recorded, &self.question) {
                recorded.answer.clear();
            }
            work = recorded.or(work);
        } else if holds_only_board && let Ok(step) = record.board.parse() {
            board.mode.seek(step);
            if board.view() == View::Try && record.outcome() == PageOutcome::Open {
                board.mode.rewind_finished_try();
            }
        }
        if let Some(work) = work {
            let is_unjudged = |answer| self.question.is_none() && !record.answers.contains(&answer);
            let is_answer_new = work.task_key(Key::Answer).is_some_and(is_unjudged);
            board.mode = Mode::Play(Play::in_activity(work, is_answer_new));
        } else if let Mode::Try(attempt) = &mut board.mode {
            attempt.contribution = record.moves.clone();
        }
        board
    }
}

fn clean_name(name: &str) -> String {
    name.chars().filter(|character| !character.is_control()).take(LONGEST_NAME).collect()
}
