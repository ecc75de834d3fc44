//! The teacher's dialog: what each of its buttons does, and the jobs that it waits for.

use std::rc::Rc;

use zongheng_core::text::{Message, message};

use super::DraftEdit;
use super::marking::results_in;
use super::run::identify;
use super::{Activity, ActivityPage, ClassResults, Purpose, Record};
use crate::saved::Item;
use crate::solving::pattern;
use crate::{Dialog, Effect, Job, JobResult, Mode, PendingExercises, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudioView {
    Home,
    Editor,
    GiveOut,
    Results,
}

#[derive(Clone, Debug, Default)]
pub struct Studio {
    /// The one that is open, with its number in storage.
    pub draft: Option<(u32, Rc<Activity>)>,
    /// Counts the changes that move or replace text, after which the boxes must be filled anew.
    pub generation: u32,
    /// As it was before the last removal.
    pub removed: Option<(u32, Rc<Activity>)>,
    /// The puzzles that are still to be added.
    pub order: Option<PendingExercises>,
    pub class: ClassResults,
    pub problem: Option<Message>,
    pub(crate) job: Option<Job>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StudioAction {
    Show(StudioView),
    New,
    Open(u32),
    /// A copy of a built-in activity, a file's text or a link, as a new draft.
    Import(String),
    Delete(u32),
    UndoRemoval,
    Edit(DraftEdit),
    /// Adds the board on show to the open draft.
    AddBoard,
    AddPuzzles(PendingExercises),
    Preview(usize),
    /// Starts a table for the open draft's results.
    Collect,
    AddResults(String),
    ClearResults,
    /// Opens a pupil's page.
    Review {
        pupil: usize,
        page: usize,
    },
}

impl StudioAction {
    /// What to do with text that was pasted or dropped anywhere, if it is results or an activity's file.
    pub fn for_text(text: &str) -> Option<Self> {
        if results_in(text).next().is_some() {
            return Some(Self::AddResults(text.into()));
        }
        (text.contains("\"zongheng\"") || text.contains("&activity="))
            .then(|| Self::Import(text.into()))
    }
}

impl State {
    pub(crate) fn act_in_studio(&mut self, action: StudioAction) {
        self.studio.problem = None;
        let view = match action {
            StudioAction::Show(view) => view,
            StudioAction::New => self.new_draft(Activity::default()),
            StudioAction::Open(number) => {
                self.open_draft(self.drafts().into_iter().find(|(own, _)| *own == number));
                StudioView::Editor
            }
            StudioAction::Import(text) => match Activity::read_draft(&text) {
                Ok(activity) => self.new_draft(activity.in_language(self.language())),
                Err(refusal) => self.refuse_in_studio(refusal.message(), StudioView::Home),
            },
            StudioAction::Delete(number) => {
                self.studio.removed = self
                    .drafts()
                    .into_iter()
                    .find(|(own, _)| *own == number)
                    .map(|(number, draft)| (number, draft.into()));
                self.studio.draft.take_if(|(own, _)| *own == number);
                self.save(Item::Draft(number), None);
                StudioView::Home
            }
            StudioAction::UndoRemoval => {
                self.studio.draft = self.studio.removed.take().or(self.studio.draft.take());
                self.change_draft(|_| {});
                self.studio.generation += 1;
                StudioView::Editor
            }
            StudioAction::Edit(edit) => self.edit_draft(edit),
            StudioAction::AddBoard => {
                let mut page = ActivityPage {
                    link: self.for_sharing().with_task_alone().fragment(),
                    ..ActivityPage::default()
                };
                page.set_key("controls", "");
                self.add_page(page)
            }
            StudioAction::AddPuzzles(order) => {
                self.studio.order = Some(order);
                self.order_next_puzzle();
                StudioView::Editor
            }
            StudioAction::Preview(page) => return self.preview(page),
            StudioAction::Collect => {
                if let Some((_, draft)) = &self.studio.draft {
                    self.studio.class = ClassResults::of(draft.clone(), &draft.packed());
                }
                StudioView::Results
            }
            StudioAction::AddResults(text) => {
                let request = self.studio.class.add(&text, &self.saved);
                self.start_in_studio(request.map(Job::Mark));
                StudioView::Results
            }
            StudioAction::ClearResults => {
                (self.studio.class, self.studio.job) = (ClassResults::default(), None);
                StudioView::Results
            }
            StudioAction::Review { pupil, page } => return self.review(pupil, page),
        };
        self.show_studio(view);
    }

    fn show_studio(&mut self, mut view: StudioView) {
        self.playback.pause();
        match (view, self.studio.draft.clone()) {
            (StudioView::Editor | StudioView::GiveOut, None) => view = StudioView::Home,
            // This very version is kept, so that its results can be checked after the draft has changed.
            (StudioView::GiveOut, Some((_, draft))) => match draft.check() {
                Ok(()) => self.save(Item::GivenOut(&draft.fingerprint()), Some(draft.packed())),
                Err(refusal) => view = self.refuse_in_studio(refusal.message(), StudioView::Editor),
            },
            (StudioView::Results, _)
                if self.studio.class.marks.is_none() && self.studio.job.is_none() =>
            {
                let request = self.studio.class.request(&self.saved);
                self.start_in_studio(request.map(Job::Mark));
            }
            _ => {}
        }
        self.dialog = Some(Dialog::Studio(view));
    }

    fn refuse_in_studio(&mut self, problem: Message, view: StudioView) -> StudioView {
        self.studio.problem = Some(problem);
        view
    }

    fn preview(&mut self, page: usize) {
        let Some((_, draft)) = self.studio.draft.clone() else { return };
        match draft.check() {
            Ok(()) => {
                let (id, source) = identify(&draft, "");
                self.begin_run(
                    draft,
                    &source,
                    Purpose::Preview,
                    Record { activity: id, ..Record::default() },
                );
                self.turn_to(page);
            }
            Err(refusal) => self.studio.problem = Some(refusal.message()),
        }
    }

    fn review(&mut self, pupil: usize, page: usize) {
        let ClassResults { activity, marks, .. } = &self.studio.class;
        let record = marks.as_ref().and_then(|marks| Some(marks.pupils.get(pupil)?.record.clone()));
        if let Some(((activity, source), record)) = activity.clone().zip(record) {
            self.begin_run(activity, &source, Purpose::Review, record);
            self.turn_to(page);
        }
    }

    fn order_next_puzzle(&mut self) {
        let on_show = |order: PendingExercises| pattern(self.play()?.work(), order.recipe.topic);
        self.start_in_studio(
            self.studio.order.map(|order| Job::Generate(order.recipe, on_show(order))),
        );
    }

    /// One job runs at a time, so Play's gives way.
    fn start_in_studio(&mut self, job: Option<Job>) {
        if let (Some(_), Mode::Play(play)) = (&job, &mut self.mode) {
            play.settle();
        }
        self.effects.extend(job.clone().map(Effect::RunJob));
        self.studio.job = job;
    }

    /// Its jobs end with its dialog.
    pub(crate) fn close_studio(&mut self) {
        if matches!(self.studio.job.take(), Some(Job::Mark(_))) {
            self.studio.class.marks = None;
        }
        self.studio.order = None;
    }

    pub(crate) fn take_studio_answer(&mut self, answer: JobResult) {
        self.studio.job = None;
        let (Some(mut order), None) = (self.studio.order.take(), &answer.marks) else {
            self.studio.class.marks = answer.marks.map(Rc::new);
            return;
        };
        let Some(work) = answer.work else {
            self.studio.problem = Some(message!("puzzle-impossible"));
            return;
        };
        let link = format!("topic={}&{}", work.topic.id(), work.as_set().to_keys());
        let is_repeat = self
            .studio
            .draft
            .iter()
            .flat_map(|(_, draft)| &draft.pages)
            .any(|page| page.link == link);
        let is_taken = order.accepts(is_repeat);
        order.total = order.total.saturating_sub(is_taken.into());
        self.studio.order = (order.total > 0).then_some(order);
        if is_taken {
            self.add_page(ActivityPage { link, ..ActivityPage::default() });
        }
        self.order_next_puzzle();
    }
}
