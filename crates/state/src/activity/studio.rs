//! The teacher's side: her drafts, giving one out, and taking the results in.

use std::rc::Rc;

use zongheng_core::choice::Choice;
use zongheng_core::text::{Message, message};

use super::marking::results_in;
use super::run::identify;
use super::{Activity, ActivityPage, Class, MOST_PAGES, PageQuestion, Purpose, Record};
use crate::saved::Item;
use crate::solving::pattern;
use crate::{Answer, Dialog, Effect, Help, Job, Mode, Order, State};

/// Small boards have few puzzles, so after this many tries a repeat is let through.
const MOST_RETRIES: u32 = 40;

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
    pub order: Option<Order>,
    pub class: Class,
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
    AddPuzzles(Order),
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

#[derive(Clone, Debug, PartialEq)]
pub enum DraftEdit {
    Title(String),
    AddPage,
    Text(usize, String),
    Question(usize, Option<PageQuestion>),
    Help(usize, Help),
    Lacks(usize, bool),
    /// Trades a page with the one after it.
    Swap(usize),
    Remove(usize),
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
    /// Each stored draft with its number, newest first.
    pub fn drafts(&self) -> Vec<(u32, Activity)> {
        let numbers = self.saved.draft_numbers().into_iter().rev();
        numbers
            .filter_map(|number| {
                Some((number, Activity::read_draft(self.saved.get(Item::Draft(number))?).ok()?))
            })
            .collect()
    }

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
                    self.studio.class = Class::of(draft.clone(), &draft.packed());
                }
                StudioView::Results
            }
            StudioAction::AddResults(text) => {
                let request = self.studio.class.add(&text, &self.saved);
                self.start_in_studio(request.map(Job::Mark));
                StudioView::Results
            }
            StudioAction::ClearResults => {
                (self.studio.class, self.studio.job) = (Class::default(), None);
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

    fn open_draft(&mut self, draft: Option<(u32, Activity)>) {
        self.studio.draft = draft.map(|(number, draft)| (number, draft.into()));
        (self.studio.removed, self.studio.order) = (None, None);
        self.studio.generation += 1;
    }

    fn new_draft(&mut self, activity: Activity) -> StudioView {
        let number = self.saved.draft_numbers().last().map_or(1, |last| last.saturating_add(1));
        self.open_draft(Some((number, activity)));
        self.change_draft(|_| {});
        StudioView::Editor
    }

    fn change_draft(&mut self, change: impl FnOnce(&mut Activity)) {
        if let Some((number, draft)) = &mut self.studio.draft {
            change(Rc::make_mut(draft));
            let (number, text) = (*number, draft.to_file());
            self.save(Item::Draft(number), Some(text));
        }
    }

    /// With no draft open, it goes into the newest.
    fn add_page(&mut self, page: ActivityPage) -> StudioView {
        if self.studio.draft.is_none() {
            self.open_draft(self.drafts().into_iter().next());
        }
        match &self.studio.draft {
            None => drop(self.new_draft(Activity { pages: vec![page], ..Activity::default() })),
            Some((_, draft)) if draft.pages.len() < MOST_PAGES => {
                self.change_draft(|draft| draft.pages.push(page))
            }
            Some(_) => {
                (self.studio.problem, self.studio.order) =
                    (Some(message!("activity-many-pages", limit = MOST_PAGES)), None)
            }
        }
        self.studio.removed = None;
        StudioView::Editor
    }

    fn edit_draft(&mut self, edit: DraftEdit) -> StudioView {
        self.studio.removed =
            self.studio.draft.clone().filter(|_| matches!(edit, DraftEdit::Remove(_)));
        self.studio.generation +=
            u32::from(matches!(edit, DraftEdit::Swap(_) | DraftEdit::Remove(_)));
        if edit == DraftEdit::AddPage {
            return self.add_page(ActivityPage::default());
        }
        self.change_draft(|Activity { title, pages }| match edit {
            DraftEdit::Title(text) => *title = text.as_str().into(),
            DraftEdit::Text(page, text) if page < pages.len() => {
                pages[page].text = text.as_str().into()
            }
            DraftEdit::Question(page, question) if page < pages.len() => {
                pages[page].question = question
            }
            DraftEdit::Help(page, help) if page < pages.len() => {
                pages[page].set_key("help", if help == Help::All { "" } else { help.id() })
            }
            DraftEdit::Lacks(page, shows) if page < pages.len() => {
                pages[page].set_key("lacks", if shows { "" } else { "0" })
            }
            DraftEdit::Swap(page) if page + 1 < pages.len() => pages.swap(page, page + 1),
            DraftEdit::Remove(page) if page < pages.len() => drop(pages.remove(page)),
            _ => {}
        });
        StudioView::Editor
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
        let Class { activity, marks, .. } = &self.studio.class;
        let record = marks.as_ref().and_then(|marks| Some(marks.pupils.get(pupil)?.record.clone()));
        if let Some(((activity, source), record)) = activity.clone().zip(record) {
            self.begin_run(activity, &source, Purpose::Review, record);
            self.turn_to(page);
        }
    }

    fn order_next_puzzle(&mut self) {
        let on_show = |order: Order| pattern(self.play()?.work(), order.recipe.topic);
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

    pub(crate) fn take_studio_answer(&mut self, answer: Answer) {
        self.studio.job = None;
        let Some(mut order) = self.studio.order.take().filter(|_| answer.marks.is_none()) else {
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
        order.recipe.seed = order.recipe.seed.wrapping_add(1);
        let is_taken = !is_repeat || order.retries >= MOST_RETRIES;
        (order.total, order.retries) =
            (order.total.saturating_sub(is_taken.into()), order.retries + u32::from(is_repeat));
        self.studio.order = (order.total > 0).then_some(order);
        if is_taken {
            self.add_page(ActivityPage { link, ..ActivityPage::default() });
        }
        self.order_next_puzzle();
    }
}
